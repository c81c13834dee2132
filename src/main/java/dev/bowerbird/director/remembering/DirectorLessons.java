package dev.bowerbird.director.remembering;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.Preferences;
import dev.bowerbird.director.memory.SystemRoom;
import dev.bowerbird.item.Lesson;
import dev.bowerbird.item.Lessons;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Gives the synthesizer and the writer the owner's preferences and the open lessons of the studio's director. */
@Singleton
class DirectorLessons implements Lessons {

    private static final Logger LOG = Logger.getLogger(DirectorLessons.class);

    /** All the preferences that system/ has room for, and some lessons besides. */
    private static final int MOST_BYTES = SystemRoom.MOST_BYTES + 1000;

    private static final int MOST_LESSONS = 10;
    private static final int MOST_REMEMBERED = 5000;

    private record Kept(String agent, MemoryNote note) {}

    private final Agents agents;

    /** Finding a note's commit takes a walk through the history. */
    private final Map<Kept, String> commits = new ConcurrentHashMap<>();

    DirectorLessons(Agents agents) {
        this.agents = agents;
    }

    @Override
    public List<Lesson> of(String channel) {
        return agents.directorsMemory().map(memory -> of(memory, channel)).orElse(List.of());
    }

    private List<Lesson> of(Memory memory, String channel) {
        try {
            memory.takeHandEdits(false);
        } catch (WorkFailedException | BadInputException unwritable) {
            LOG.warn("Edits by hand to the director's memory were not taken. " + Failures.describe(unwritable));
        }
        Predicate<MemoryNote> wanted =
                note -> note.appliesTo(channel) && !note.text().isEmpty();
        List<MemoryNote> notes = fitting(Stream.concat(
                        memory.trusted(Preferences.FOLDER).stream()
                                .filter(wanted)
                                .sorted(MemoryNote.NEWEST_FIRST),
                        new Ledger(memory)
                                .open(Ledger.Kind.LESSON).stream()
                                        .filter(wanted)
                                        .limit(MOST_LESSONS))
                .toList());
        String agent = String.valueOf(memory.folder().getFileName());
        if (commits.size() > MOST_REMEMBERED) {
            commits.clear();
        }
        return notes.stream()
                .map(note -> new Lesson(
                        agent,
                        note.path(),
                        commits.computeIfAbsent(new Kept(agent, note), _ -> memory.originOf(note)),
                        note.text()))
                .toList();
    }

    /** None is cut, as half a rule may say the opposite. */
    private static List<MemoryNote> fitting(List<MemoryNote> notes) {
        List<MemoryNote> fitting = new ArrayList<>();
        int room = MOST_BYTES;
        for (MemoryNote note : notes) {
            int bytes = note.text().getBytes(StandardCharsets.UTF_8).length;
            if (bytes <= room) {
                fitting.add(note);
                room -= bytes;
            }
        }
        return fitting;
    }
}
