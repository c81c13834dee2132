package dev.bowerbird.cli.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.director.memory.FileDifference;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** The command /memory. */
final class MemorySlash {
    private static final int COMMITS_LISTED = 15;
    private static final String USAGE = "Write /memory history, /memory diff ID or /memory revert ID.";

    private final Memory memory;

    MemorySlash(Sitting sitting) {
        memory = sitting.parts().agents().memory(sitting.agent());
    }

    List<String> run(String typed) {
        List<String> words = Slash.firstAndRest(typed);
        return switch (words.getFirst()) {
            case "", "history" -> history(words.getLast());
            case "diff" ->
                memory.difference(id(words)).stream().map(MemorySlash::diff).toList();
            case "revert" -> List.of(line(memory.revert(id(words))));
            default -> throw new BadInputException(USAGE);
        };
    }

    List<MemoryCommit> latest(String within) {
        return memory.history(within, 0, COMMITS_LISTED);
    }

    private List<String> history(String within) {
        List<String> lines = latest(within).stream().map(MemorySlash::line).toList();
        return lines.isEmpty() ? List.of("Nothing has been remembered there yet.") : lines;
    }

    private static String id(List<String> words) {
        if (words.getLast().isEmpty()) {
            throw new BadInputException(USAGE);
        }
        return words.getLast();
    }

    private static String line(MemoryCommit commit) {
        return "%.8s  %-12s  %s".formatted(commit.id(), commit.author(), commit.message());
    }

    private static String diff(FileDifference file) {
        RawText before = raw(file.before());
        RawText after = raw(file.after());
        ByteArrayOutputStream hunks = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(hunks)) {
            formatter.format(new HistogramDiff().diff(RawTextComparator.DEFAULT, before, after), before, after);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.path() + "\n" + hunks.toString(StandardCharsets.UTF_8).stripTrailing();
    }

    private static RawText raw(@Nullable String text) {
        return new RawText(Objects.requireNonNullElse(text, "").getBytes(StandardCharsets.UTF_8));
    }
}
