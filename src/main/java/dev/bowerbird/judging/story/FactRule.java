package dev.bowerbird.judging.story;

import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the plainest slips against an established sentence, in English: a colour, a count, an age, a side, or a "never". */
final class FactRule {
    private static final String COLOUR =
            "red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|silver|gold(?:en)?|amber";
    private static final List<String> NUMBERS = List.of(
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
                    .split(" "));
    private static final String NUMBER = "(?<![\\w,-])(?:\\d[\\d,]*|" + String.join("|", NUMBERS) + ")";
    private static final String DENIAL = "cannot|can['’]t|could not|couldn['’]t|never";
    private static final Pattern DENIED = Pattern.compile("\\b(?:" + DENIAL + ") (\\p{L}+)(?= ?(?:[.,;]|and\\b|$))");

    /** The past of the verbs that a canon is likely to deny to someone. */
    private static final Map<String, String> IRREGULAR = Stream.of("""
                    swam:swim spoke:speak said:speak flew:fly lied:lie cried:cry wept:cry slept:sleep sang:sing ran:run saw:see \
                    heard:hear left:leave wrote:write ate:eat drank:drink rode:ride drove:drive fought:fight forgot:forget died:die""".split(" "))
            .map(pair -> pair.split(":", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    /** A kind of detail. Its pattern has a group for the value, and one for the thing that has it. */
    private record Kind(String name, Pattern pattern) {
        Kind(String name, String pattern) {
            this(name, Pattern.compile(pattern));
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("colour", "\\b(?<value>" + COLOUR + ") (?<thing>\\p{L}+)"),
            new Kind("colour", "\\b(?<thing>\\p{L}+) (?:is|are|was|were) (?<value>" + COLOUR + ")\\b"),
            new Kind("side", "\\b(?<value>left|right) (?<thing>hand|arm|leg|eye|ear|foot|wing)\\b"),
            new Kind("age", "(?<value>" + NUMBER + ")[ -](?<thing>year)s?[ -]old"),
            new Kind(
                    "count",
                    "\\b(?:has|have|had|the|its|her|his|their|all) (?<value>" + NUMBER + ") (?<thing>\\p{L}+s)\\b"));

    private record Detail(String kind, String thing, String value) {}

    private final Cast cast;

    FactRule(Cast cast) {
        this.cast = cast;
    }

    /** Certain only where the line and the canon are both about one character, and no other. */
    Optional<Claim> check(int number, String line, Established fact) {
        Set<String> inFact = cast.namedIn(fact.text());
        Set<String> inLine = cast.namedIn(line);
        if (!inFact.isEmpty() && !inLine.isEmpty() && Collections.disjoint(inFact, inLine)) {
            return Optional.empty();
        }
        boolean alone = inFact.size() == 1 && inFact.equals(inLine);
        Verdict verdict = alone && fact.lasting() ? Verdict.CONTRADICTED : Verdict.UNSUPPORTED;
        return changed(line, fact.text(), alone)
                .or(() -> fact.lasting() && inFact.size() == 1
                        ? broken(line, fact.text(), inFact.iterator().next())
                        : Optional.empty())
                .map(reason -> fact.against(number, line, verdict, reason));
    }

    private static Optional<String> changed(String line, String fact, boolean sameCharacter) {
        List<Detail> known = details(fact);
        return details(line).stream()
                .filter(said ->
                        !known.contains(said) && (sameCharacter || !said.kind().matches("age|side")))
                .flatMap(said -> known.stream()
                        .filter(was ->
                                was.kind().equals(said.kind()) && was.thing().equals(said.thing()))
                        .map(was ->
                                "It changes the %s from %s to %s.".formatted(was.kind(), was.value(), said.value())))
                .findFirst();
    }

    /** The fact says that they cannot do it, and the line has their name and then that verb. */
    private Optional<String> broken(String line, String fact, String name) {
        List<String> words = Cast.words(line);
        List<String> parts = cast.parts(name);
        return DENIED.matcher(fact.toLowerCase(Locale.ROOT))
                .results()
                .map(denied -> denied.group(1))
                .filter(verb -> IntStream.range(1, words.size())
                        .anyMatch(at -> parts.contains(words.get(at - 1))
                                && root(words.get(at)).equals(root(verb))))
                .map(_ -> "%s does what the canon rules out.".formatted(name))
                .findFirst();
    }

    private static String root(String verb) {
        return Lexicon.stem(IRREGULAR.getOrDefault(verb, verb));
    }

    private static List<Detail> details(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return KINDS.stream()
                .flatMap(kind -> kind.pattern()
                        .matcher(lower)
                        .results()
                        .filter(found -> !Lexicon.isFunctionWord(found.group("thing")))
                        .map(found -> new Detail(
                                kind.name(), Lexicon.stem(found.group("thing")), value(found.group("value")))))
                .toList();
    }

    private static String value(String written) {
        return NUMBERS.contains(written)
                ? String.valueOf(NUMBERS.indexOf(written))
                : written.replace(",", "").replace("gray", "grey").replace("golden", "gold");
    }
}
