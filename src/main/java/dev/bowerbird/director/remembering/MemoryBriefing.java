package dev.bowerbird.director.remembering;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Tells every identity all of system/, and what is open in the ledger. */
@Singleton
class MemoryBriefing implements Briefing {

    private static final int MOST_OF_A_KIND = 8;
    private static final int LONGEST_ENTRY = 240;

    private final Agents agents;

    MemoryBriefing(Agents agents) {
        this.agents = agents;
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        return Workers.blocking(() -> sections(agents.memory(caller.agent()), caller.channel()));
    }

    static List<Section> sections(Memory memory, String channel) {
        List<Section> sections = new ArrayList<>();
        String system = memory.trusted(Domain.SYSTEM.folder()).stream()
                .filter(note -> note.appliesTo(channel))
                .map(note -> "- " + note.text())
                .collect(Collectors.joining("\n"));
        sections.add(new Section("system", 0, system));
        for (Ledger.Kind kind : Ledger.Kind.values()) {
            List<MemoryNote> open = new Ledger(memory)
                    .open(kind).stream().filter(note -> note.appliesTo(channel)).toList();
            sections.add(new Section("open " + kind.label() + "s", 10, lines(open)));
        }
        return sections.stream().filter(section -> !section.text().isEmpty()).toList();
    }

    private static String lines(List<MemoryNote> open) {
        String lines = open.stream()
                .limit(MOST_OF_A_KIND)
                .map(note -> "- " + Excerpts.head(note.text(), LONGEST_ENTRY))
                .collect(Collectors.joining("\n"));
        return open.size() > MOST_OF_A_KIND
                ? "%s%n%d older ones can be searched.".formatted(lines, open.size() - MOST_OF_A_KIND)
                : lines;
    }
}
