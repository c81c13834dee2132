package dev.bowerbird.production.formats.countdown;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.formats.trivia.Runtimes;
import java.util.ArrayList;
import java.util.List;

/**
 * One place in a countdown.
 *
 * @param label the few of its words that are shown large, or empty
 */
record Entry(String text, String label, Citation citation) {
    static final int FEWEST = 3;
    static final int MOST = 5;

    /** A length that was asked for may take fewer or more. */
    static final int FEWEST_FOR_A_LENGTH = 2;

    static final int MOST_FOR_A_LENGTH = 10;

    /**
     * The entries that come nearest to a length after the teaser.
     *
     * @param bestFirst number one, which always stays, and then the others
     */
    static List<Entry> filling(double seconds, String teaser, List<Entry> bestFirst) {
        List<Entry> kept =
                Runtimes.filling(seconds - Runtimes.toSay(teaser), bestFirst, Entry::seconds, FEWEST_FOR_A_LENGTH);
        return kept.subList(0, Math.min(kept.size(), MOST_FOR_A_LENGTH));
    }

    /** With its number, which is a sentence of its own. */
    double seconds() {
        return Runtimes.toSay("Number five") + Runtimes.toSay(text);
    }

    /**
     * The numbers are no part of the lines, so they are not taken for claims, and an edit cannot leave a gap in them.
     *
     * @param teaser a question that the last entry answers
     */
    static Draft countdown(String title, String teaser, List<Entry> entries) {
        int places = entries.size();
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(
                Line.Role.HOOK, teaser, List.of(entries.getLast().citation), new Drawing.Countdown(0, places, null)));
        for (Entry entry : entries) {
            int rank = places + 1 - lines.size();
            lines.add(new Line(
                    rank == 1 ? Line.Role.PAYOFF : Line.Role.BEAT,
                    entry.text,
                    List.of(entry.citation),
                    new Drawing.Countdown(rank, places, entry.label)));
        }
        return new Draft(title, Category.COUNTDOWN.label(), lines);
    }
}
