package dev.bowerbird.judging.rules;

import dev.bowerbird.item.Line;
import java.util.List;
import java.util.stream.Stream;

/** What the rules hold against an English opening or title, however well it would draw readers. */
public final class Bait {
    private static final int FEWEST_HOOK_WORDS = 3;

    private Bait() {}

    /** The objections of the tone judge, and a stock opening or a bare label. */
    public static boolean isIn(String line, Posture posture) {
        Spoken alone = new Spoken(
                List.of(new Spoken.Said(1, new Line(Line.Role.HOOK, line, List.of(), null), Spoken.words(line))));
        return new ToneJudge("", alone, true, posture).objects()
                || Diction.WARM_UPS.occurIn(Clauses.of(line))
                || Spoken.words(line).size() < FEWEST_HOOK_WORDS;
    }

    public static boolean inventsAFigure(String line, String evidence) {
        return !Figures.missing(line, evidence, true).isEmpty();
    }

    /** What the diction judge would mark down anywhere in a script. */
    public static boolean isStale(String line) {
        Clauses clauses = Clauses.of(line);
        return Stream.of(Diction.CLICHES, Diction.CALLS_TO_ACTION, Diction.ASSISTANT_TALK)
                .anyMatch(phrases -> phrases.occurIn(clauses));
    }
}
