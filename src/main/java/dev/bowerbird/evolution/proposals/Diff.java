package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.DiffAlgorithm;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** How a file differs from the parent's, line by line. Prompts are short, so no line is left out. */
@RegisterForReflection
public record Diff(String file, List<Line> lines) {
    @RegisterForReflection
    public record Line(Kind kind, String text) {}

    @RegisterForReflection
    public enum Kind implements Labelled {
        SAME,
        REMOVED,
        ADDED
    }

    /** Empty when they are the same. */
    public static Optional<Diff> between(String file, String before, String after) {
        RawText old = raw(before);
        RawText fresh = raw(after);
        List<Edit> edits = DiffAlgorithm.getAlgorithm(DiffAlgorithm.SupportedAlgorithm.HISTOGRAM)
                .diff(RawTextComparator.DEFAULT, old, fresh);
        List<Line> lines = new ArrayList<>();
        int reached = 0;
        for (Edit edit : edits) {
            lines.addAll(lines(Kind.SAME, old, reached, edit.getBeginA()));
            lines.addAll(lines(Kind.REMOVED, old, edit.getBeginA(), edit.getEndA()));
            lines.addAll(lines(Kind.ADDED, fresh, edit.getBeginB(), edit.getEndB()));
            reached = edit.getEndA();
        }
        lines.addAll(lines(Kind.SAME, old, reached, old.size()));
        return edits.isEmpty() ? Optional.empty() : Optional.of(new Diff(file, lines));
    }

    private static List<Line> lines(Kind kind, RawText text, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(index -> new Line(kind, text.getString(index)))
                .toList();
    }

    private static RawText raw(String text) {
        String lines = text.lines().map(line -> line + "\n").collect(Collectors.joining());
        return new RawText(lines.getBytes(StandardCharsets.UTF_8));
    }
}
