package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Page;
import dev.bowerbird.director.agents.AgentRoll;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.MemoryBrowser;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemorySearch;
import dev.bowerbird.director.memory.RemoteStatus;
import dev.bowerbird.director.memory.SystemRoom;
import java.util.List;
import java.util.stream.Stream;

/**
 * One folder of a memory, or what a search found, beside its latest changes, its remote and the studio's agents.
 *
 * @param query empty unless the owner searched
 * @param systemBytes how much of system/ is taken
 */
public record MemoryPage(
        Domain domain,
        Page<MemoryBrowser.MemoryFile> files,
        String query,
        List<MemorySearch.MemoryHit> hits,
        int systemBytes,
        List<MemoryBrowser.MemoryChange> held,
        List<MemoryCommit> latest,
        RemoteStatus remote,
        AgentRoll roll) {

    private static final int LONGEST_GIST = 320;

    public boolean showsSystem() {
        return domain == Domain.SYSTEM;
    }

    public boolean overfull() {
        return systemBytes > SystemRoom.MOST_BYTES;
    }

    public int mostBytes() {
        return SystemRoom.MOST_BYTES;
    }

    /** Where a new note of this folder usually goes; empty where the owner writes none. */
    public String usualPlace() {
        return switch (domain) {
            case SYSTEM -> "system/preferences/";
            case LEDGER -> "ledger/lessons/";
            case SKILLS -> domain.folder();
            case JOURNAL, ARCHIVE, INBOX, STATE -> "";
        };
    }

    public String gist(MemoryBrowser.MemoryFile file) {
        return Excerpts.head(
                file.text().isEmpty() ? file.fields().getOrDefault("description", file.path()) : file.text(),
                LONGEST_GIST);
    }

    public List<String> labels(MemoryBrowser.MemoryFile file) {
        return Stream.of("status", "channel")
                .map(name -> file.fields().getOrDefault(name, ""))
                .filter(value -> !value.isBlank())
                .toList();
    }
}
