package dev.bowerbird.web.director.tools;

import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.skills.Skill;
import dev.bowerbird.director.skills.SkillShelf;
import dev.bowerbird.director.skills.Skills;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/agents/{agent}/skills")
@Tag(name = "Tools")
@Produces(MediaType.APPLICATION_JSON)
public class SkillsApi {
    private final Agents agents;
    private final Skills skills;

    SkillsApi(Agents agents, Skills skills) {
        this.agents = agents;
        this.skills = skills;
    }

    @GET
    @Operation(operationId = "listSkills", summary = "An agent's skills, and the files that could not be read")
    public Uni<SkillShelf> list(@RestPath String agent) {
        return agents.find(agent).chain(skills::of);
    }

    @GET
    @Path("{name}")
    @Operation(operationId = "getSkill", summary = "One skill, from the highest tier that has it")
    public Uni<Skill> get(@RestPath String agent, @RestPath String name) {
        return list(agent).map(shelf -> shelf.named(name));
    }
}
