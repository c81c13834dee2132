package dev.bowerbird.production.explainer;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.readers.Readers;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Names a roundup by its subject and its best fact, which no other video has. */
final class RoundupTitles {
    /** In deviations of pull: a title should promise what comes first, unless another fact is far better. */
    private static final double HEAD_START_OF_THE_OPENER = 1;

    private RoundupTitles() {}

    static String topic(Roundup roundup) {
        return "Facts about " + roundup.theme() + ": "
                + lineOf(roundup.openers().getFirst());
    }

    /** A whole fact if one fits, else one that trails off. */
    static String title(Roundup roundup, Fact opener, Readers readers) {
        List<Fact> openers = Stream.concat(Stream.of(opener), roundup.openers().stream())
                .sorted(Comparator.comparingDouble(fact -> -readers.pull(withSubject(roundup, lineOf(fact)))
                        - (fact.equals(opener) ? HEAD_START_OF_THE_OPENER : 0)))
                .toList();
        List<Fact> facts = Stream.of(openers, roundup.facts())
                .flatMap(List::stream)
                .filter(fact -> !fact.lead().leansOn())
                .toList();
        List<String> tails = List.of("", ", and more", ", and other facts");
        String tail = tails.get(Math.floorMod(Hashes.seed(opener.lead().text()), tails.size()));
        Function<Fact, Stream<String>> wordings = fact -> Stream.concat(
                Stream.of(lineOf(fact) + tail, lineOf(fact)),
                Titles.trailingOff(fact.asHook().phrase()));
        return facts.stream()
                .flatMap(wordings)
                .map(line -> withSubject(roundup, line))
                .filter(title -> title.length() <= Titles.MAX_LENGTH)
                .findFirst()
                .orElseGet(() -> Titles.cut(Lexicon.capitalised(roundup.theme()) + ": " + lineOf(opener)));
    }

    private static String withSubject(Roundup roundup, String line) {
        return roundup.isNamedIn(line) ? line : Lexicon.capitalised(roundup.theme()) + ": " + line;
    }

    private static String lineOf(Fact fact) {
        return fact.source()
                .subject()
                .names()
                .introduced(List.of(fact.asHook().text()))
                .getFirst();
    }
}
