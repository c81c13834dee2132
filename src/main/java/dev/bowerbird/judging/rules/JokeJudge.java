package dev.bowerbird.judging.rules;

import dev.bowerbird.item.Line;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes the pace judge's place for a meme, which is read at a glance and may well open on a mere label. */
final class JokeJudge {
    private static final int WORDS_AT_A_GLANCE = 10;
    private static final double EXTRA_WORD = 0.08;
    private static final double SECOND_OVER = 0.1;
    private static final double WORDS_A_SECOND = 3;
    private static final Pattern EXPLAINS =
            Pattern.compile("(?i)\\b(?:get it|just kidding|lol|lmao|haha\\w*|the joke is|funny because|am i right)\\b");

    private JokeJudge() {}

    static Opinion opinion(Spoken script, Proportions proportions) {
        Tally hook = new Tally(Dimension.HOOK);
        Tally clarity = new Tally(Dimension.CLARITY);
        Tally structure = new Tally(Dimension.STRUCTURE);
        Set<List<String>> said = new HashSet<>();
        int words = 0;
        for (Spoken.Said line : script.lines()) {
            words += line.words().size();
            (said.isEmpty() ? hook : clarity)
                    .deduct(
                            EXTRA_WORD * (line.words().size() - WORDS_AT_A_GLANCE),
                            "Text %d has %d words. Cut it to %d."
                                    .formatted(line.number(), line.words().size(), WORDS_AT_A_GLANCE));
            if (!said.add(line.words()) && line.is(Line.Role.PAYOFF)) {
                structure.deduct(Tally.FATAL, "The punchline only repeats an earlier text. Give it a turn.");
            }
            if (EXPLAINS.matcher(line.text()).find()) {
                structure.deduct(
                        Tally.FATAL,
                        "Text %d laughs at the joke or explains it. Land it, then stop.".formatted(line.number()));
            }
        }
        structure.deduct(
                SECOND_OVER * (words / WORDS_A_SECOND - proportions.mostSeconds()),
                "It takes too long to read. Cut it.");
        return Tally.opinion("pace", hook, clarity, structure);
    }
}
