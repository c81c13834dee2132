package dev.bowerbird.web.director.memory;

import dev.bowerbird.director.agents.AgentSettings;
import dev.bowerbird.director.agents.Agents;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** The forms of the memory page that make and change agents. */
@Path(MemoryLinks.ROOT + "/agents")
public class AgentsResource {

    private final Visits visits;
    private final Agents agents;

    AgentsResource(Visits visits, Agents agents) {
        this.visits = visits;
        this.agents = agents;
    }

    @POST
    @Operation(hidden = true)
    public Uni<Response> create(@RestForm @Nullable String name) {
        return visits.form(_ -> "%s is ready."
                .formatted(agents.create(Objects.requireNonNullElse(name, "")).name()));
    }

    @POST
    @Path("/settings")
    @Operation(hidden = true)
    public Uni<Response> change(
            @RestForm @Nullable String name,
            @RestForm @Nullable String reflectEvery,
            @RestForm @Nullable String reflectAfterHours,
            @RestForm @Nullable String archiveEvery,
            @RestForm boolean autoPush) {
        return visits.form(visit -> {
            AgentSettings wanted = new AgentSettings(
                    name,
                    number("reflect_every", reflectEvery),
                    number("reflect_after_hours", reflectAfterHours),
                    number("archive_every", archiveEvery),
                    autoPush);
            return "Saved the settings of %s."
                    .formatted(agents.change(visit.agent(), wanted).name());
        });
    }

    @POST
    @Path("/appointment")
    @Operation(hidden = true)
    public Uni<Response> appoint() {
        return visits.form(visit -> "%s is the studio's director now."
                .formatted(agents.appoint(visit.agent()).name()));
    }

    private static @Nullable Integer number(String setting, @Nullable String typed) {
        return typed == null || typed.isBlank() ? null : AgentSettings.number(setting, typed);
    }
}
