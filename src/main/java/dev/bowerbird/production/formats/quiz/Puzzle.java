package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.formats.trivia.Runtimes;
import java.util.ArrayList;
import java.util.List;

/**
 * One question of a quiz.
 *
 * @param right the place of the right option, from 0
 * @param claim the question with its answer, as one statement; this is what is checked against the source
 * @param remark said after the answer, or empty
 */
record Puzzle(String question, List<String> options, int right, String claim, String remark, Citation citation) {
    static final int FEWEST = 3;
    static final int MOST = 4;
    static final int OPTIONS = 3;

    /** Time to see which option lit up. */
    static final double REVEAL_SECONDS = 2.4;

    /** One question cannot be drawn out further, while two can be hurried to this. */
    private static final double LONGEST_ALONE_SECONDS = 13.5;

    /** About how long it takes, from the question to the end of the answer. */
    double seconds() {
        double answer = Runtimes.toSay(options.get(right) + " " + remark);
        return Runtimes.toSay(question) + Drawing.Quiz.THINKING_SECONDS + Math.max(REVEAL_SECONDS, answer);
    }

    /** Those that come nearest to a length. */
    static List<Puzzle> filling(double seconds, List<Puzzle> puzzles) {
        return Runtimes.filling(seconds, puzzles, Puzzle::seconds, seconds > LONGEST_ALONE_SECONDS ? 2 : 1);
    }

    Puzzle withoutRemark() {
        return new Puzzle(question, options, right, claim, "", citation);
    }

    /** Two lines for each: the question, and its answer. The wrong options are shown, and never said. */
    static Draft quiz(String title, List<Puzzle> puzzles) {
        List<Line> lines = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            int number = lines.size() / 2 + 1;
            List<Citation> cited = List.of(puzzle.citation);
            Drawing.Quiz asked = new Drawing.Quiz(
                    number, puzzles.size(), puzzle.question, puzzle.options, puzzle.right + 1, false, null);
            lines.add(new Line(number == 1 ? Line.Role.HOOK : Line.Role.BEAT, puzzle.question, cited, asked));
            lines.add(new Line(
                    number == puzzles.size() ? Line.Role.PAYOFF : Line.Role.BEAT,
                    (asked.spokenAnswer() + " " + puzzle.remark).strip(),
                    cited,
                    asked.revealing(puzzle.claim)));
        }
        return new Draft(title, Category.QUIZ.label(), lines);
    }
}
