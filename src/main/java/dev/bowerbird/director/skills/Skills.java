package dev.bowerbird.director.skills;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds an agent's skills. A prompt has their names and descriptions, and a tool loads one. */
@Singleton
public class Skills implements Briefing, ToolSource {
    private static final int RANK = 20;
    private static final int LONGEST_BRIEFED = 140;
    private static final Set<AgentKind> USERS = Set.of(AgentKind.DIRECTOR, AgentKind.THINKER, AgentKind.SUBAGENT);

    private final Agents agents;
    private final StudioFolder studio;
    private final Settings settings;

    Skills(Agents agents, StudioFolder studio, Settings settings) {
        this.agents = agents;
        this.studio = studio;
        this.settings = settings;
    }

    /** Read afresh each time, so an edit counts at once. */
    public Uni<SkillShelf> of(Agent agent) {
        return Workers.blocking(() -> SkillSearch.through(
                userFolder(settings),
                agents.memory(agent).trusted(Domain.SKILLS.folder()),
                studio.root().resolve("skills")));
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        if (!USERS.contains(caller.kind())) {
            return Uni.createFrom().item(List.of());
        }
        return of(caller.agent())
                .map(shelf -> List.of(new Section(
                        "skills",
                        RANK,
                        shelf.skills().stream()
                                .map(skill -> skill.name() + ": " + Excerpts.head(skill.description(), LONGEST_BRIEFED))
                                .collect(Collectors.joining("\n")))));
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.reading(
                        "skill(name)",
                        "Loads the steps of a skill from your briefing. Use them for what the owner asked.",
                        use -> of(use.caller().agent())
                                .map(shelf -> shelf.named(use.text("name")))
                                .map(skill -> ToolResult.done(
                                        "The %s skill %s."
                                                .formatted(skill.tier().label(), skill.name()),
                                        skill.text())))
                .usedBy(USERS.toArray(AgentKind[]::new)));
    }

    static Path userFolder(Settings settings) {
        return settings.variable("BOWERBIRD_SKILLS")
                .map(Path::of)
                .orElseGet(() -> settings.variable("XDG_CONFIG_HOME")
                        .map(Path::of)
                        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".config"))
                        .resolve("bowerbird", "skills"));
    }
}
