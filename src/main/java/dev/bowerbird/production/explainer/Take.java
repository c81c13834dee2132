package dev.bowerbird.production.explainer;

import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.readers.Readers;
import java.util.List;
import java.util.function.Function;

/**
 * One way to tell a prospect.
 *
 * @param hook the first line without its stock lead, which readers would otherwise choose alike for every video
 * @param merit how good it is, before its length and the openings of other videos are counted
 * @param title worked out only for the take that is chosen
 */
record Take(List<Line> lines, String hook, String shape, Function<Readers, String> title, double merit) {
    String opening() {
        return Draft.openingOf(lines.getFirst().text());
    }

    int words() {
        return lines.stream().mapToInt(line -> Lexicon.wordCount(line.text())).sum();
    }

    Draft draft(Readers readers) {
        return new Draft(title.apply(readers), shape, lines);
    }
}
