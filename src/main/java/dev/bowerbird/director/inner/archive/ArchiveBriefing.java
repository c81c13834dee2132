package dev.bowerbird.director.inner.archive;

import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.providers.Tokens;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** Puts the archivist's newest fragment in the prompt. Older ones are searched on demand. */
@Singleton
class ArchiveBriefing implements Briefing {
    private static final int MOST_TOKENS = 500;

    private final Agents agents;

    ArchiveBriefing(Agents agents) {
        this.agents = agents;
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        if (caller.kind() != AgentKind.DIRECTOR && caller.kind() != AgentKind.THINKER) {
            return Uni.createFrom().item(List.of());
        }
        return Workers.blocking(() -> ArchiveFiles.newest(agents.memory(caller.agent())).stream()
                .map(text -> new Section("archive", 20, Tokens.head(text, MOST_TOKENS)))
                .toList());
    }
}
