package dev.bowerbird.judging;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Compares scripts by meaning, line by line: as wholes, two scripts on one subject are as alike as a script and its
 * paraphrase. Sky briefs are left out, since one full Moon can only be told much like the last.
 */
final class Retellings {
    private static final double SAME_OPENING = 0.85;
    private static final double SAME_LINE = 0.72;
    private static final int FEWEST_LINES = 3;

    private Retellings() {}

    /** A roundup opens by naming its subject, which says nothing yet. */
    static boolean openAlike(Draft draft, Draft other, Likeness likeness) {
        List<String> lines = substance(draft);
        List<String> others = substance(other);
        return !draft.shape().equalsIgnoreCase(Angle.ROUNDUP.label())
                && !lines.isEmpty()
                && !others.isEmpty()
                && likeness.asRewording(lines.getFirst(), others.getFirst()) >= SAME_OPENING;
    }

    /** Over half of the shorter one's lines, each matched with a line of its own in the other. */
    static boolean tellTheSame(Draft draft, Draft other, Likeness likeness) {
        List<String> lines = substance(draft);
        List<String> unmatched = new ArrayList<>(substance(other));
        int shorter = Math.min(lines.size(), unmatched.size());
        int retold = 0;
        for (String line : lines) {
            Optional<String> twin = unmatched.stream()
                    .filter(earlier -> likeness.asRewording(line, earlier) >= SAME_LINE)
                    .max(Comparator.comparingDouble(earlier -> likeness.between(line, earlier)));
            twin.ifPresent(unmatched::remove);
            retold += twin.isPresent() ? 1 : 0;
        }
        return retold >= FEWEST_LINES && 2 * retold > shorter;
    }

    private static List<String> substance(Draft draft) {
        if (draft.citations().stream().anyMatch(citation -> citation.source().equals(Citation.EPHEMERIS))) {
            return List.of();
        }
        return draft.lines().stream()
                .filter(line -> line.role() != Line.Role.WARNING && line.role() != Line.Role.CLOSING)
                .map(Line::text)
                .toList();
    }
}
