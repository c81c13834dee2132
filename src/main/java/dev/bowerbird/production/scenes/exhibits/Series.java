package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds amounts of one unit that a sentence sets side by side. Unless it can name every one, it finds nothing. */
final class Series {
    private static final String NAME = "(?:[Tt]he )?\\p{Lu}[\\p{L}'-]*(?: (?:of |the )?\\p{Lu}[\\p{L}'-]*){0,3}";
    private static final String JOIN =
            "(?:,? (?:and|but|while|whereas|to|against|versus|compared (?:to|with)|followed by)(?: then)?|[,;]) ";

    private static final Pattern BRACKETED = Pattern.compile("\\)" + JOIN + "([\\p{L}'-]+(?: [\\p{L}'-]+){0,3}) \\(");
    private static final Pattern AFTER = Pattern.compile(
            " (for|in|on|at|among) ((?:the )?[\\p{L}\\d'-]+(?: \\p{Lu}[\\p{L}'-]*){0,2})(?:" + JOIN + "|[.!]?$)");
    private static final Pattern BEFORE = Pattern.compile(
            "(?:^|" + JOIN + ")(" + NAME + ")(?:,? (?:with|at)| (?:has|had|is|was|holds|measures|weighs|reaches))? $");
    private static final Pattern LEADS = Pattern.compile("(" + NAME + "),? with $");
    private static final Pattern YEAR = Pattern.compile("(?:1\\d|20)\\d\\d");
    private static final Pattern CHANGE = Pattern.compile("\\b(?:by|up|down|rose|fell|grew|gained|lost|added) $");
    private static final Pattern DIFFERENCE =
            Pattern.compile(" (?:more|less|fewer|\\w+er|above|below|ago|before|after|east|west|north|south)\\b.*");

    private final String sentence;
    private final List<Quantity> amounts;

    private Series(String sentence, List<Quantity> amounts) {
        this.sentence = sentence;
        this.amounts = amounts;
    }

    /** The sentence may be the source of a shortened line, which must then say one of the amounts. */
    static Optional<Drawing> in(String source, String line) {
        String sentence = Quantity.withoutConversions(Wording.bare(source));
        return Quantity.in(sentence).stream()
                .collect(Collectors.groupingBy(Quantity::kind, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(amounts ->
                        amounts.size() >= 2 && amounts.stream().anyMatch(each -> Wording.says(line, each.digits())))
                .map(amounts -> new Series(sentence, amounts))
                .filter(Series::arePlainAmounts)
                .flatMap(series -> series.drawing(line).stream())
                .findFirst();
    }

    private boolean arePlainAmounts() {
        return IntStream.range(0, amounts.size())
                .noneMatch(i -> amounts.get(i).endsARange(sentence)
                        || amounts.get(i).extent().equals("ago")
                        || CHANGE.matcher(before(i)).find()
                        || DIFFERENCE
                                .matcher(after(i).replaceFirst("^ (?:per|over|under) ", ""))
                                .matches());
    }

    private Optional<Drawing> drawing(String line) {
        boolean alike = amounts.stream()
                        .map(Quantity::extent)
                        .filter(word -> !word.isEmpty())
                        .distinct()
                        .count()
                <= 1;
        Stream<IntFunction<Optional<String>>> namings =
                alike ? Stream.of(this::bracketed, this::following, this::preceding) : Stream.of(this::extent);
        return namings.map(naming -> IntStream.range(0, amounts.size())
                        .mapToObj(naming)
                        .flatMap(Optional::stream)
                        .map(Wording::name)
                        .filter(name -> !Wording.pointsBack(name))
                        .distinct()
                        .toList())
                .filter(names -> names.size() == amounts.size())
                .findFirst()
                .flatMap(names -> drawing(names, line));
    }

    private Optional<Drawing> drawing(List<String> names, String line) {
        boolean years = names.stream().allMatch(YEAR.asMatchPredicate());
        if (!years && (names.size() > Drawing.Chart.MOST_NAMED || names.stream().anyMatch(YEAR.asPredicate()))) {
            return Optional.empty();
        }
        if (!years && names.size() == 2) {
            List<Drawing.Amount> pair = List.of(
                    amounts.getFirst().named(names.getFirst()),
                    amounts.getLast().named(names.getLast()));
            return Optional.of(new Drawing.Comparison(pair, false, null));
        }
        List<Drawing.Point> points = new ArrayList<>();
        for (int i = 0; i < names.size() && i < Drawing.Chart.MOST; i++) {
            Quantity amount = amounts.get(i);
            String cue = Stream.of(names.get(i), amount.digits())
                    .filter(words -> Wording.says(line, words))
                    .findFirst()
                    .orElse(null);
            points.add(new Drawing.Point(
                    names.get(i), years ? Double.valueOf(names.get(i)) : null, amount.value(), amount.shown(), cue));
        }
        points.sort(Comparator.comparingDouble(point -> Objects.requireNonNullElse(point.at(), 0.0)));
        return Optional.of(new Drawing.Chart(points, false, null));
    }

    /** "meat (8.8%), wood and wood products (6.2%)" */
    private Optional<String> bracketed(int index) {
        if (!after(index).startsWith(")") || !before(index).endsWith(" (")) {
            return Optional.empty();
        }
        return index == 0
                ? Optional.of(Wording.nounsUpTo(sentence, amounts.getFirst().start() - 2))
                        .filter(name -> !name.isEmpty())
                : group(BRACKETED.matcher(before(index)), Matcher::matches, 1);
    }

    /** "84 years for females, and 80.2 years for males" */
    private Optional<String> following(int index) {
        Optional<String> preposition = group(AFTER.matcher(after(0)), Matcher::matches, 1);
        return group(AFTER.matcher(after(index)), Matcher::matches, 1).equals(preposition)
                ? group(AFTER.matcher(after(index)), Matcher::matches, 2)
                        .filter(name -> !name.matches("total|all|average|least|most|first|\\d{1,3}"))
                : Optional.empty();
    }

    /** "Brazil, with 60% of the rainforest, followed by Peru with 13%" */
    private Optional<String> preceding(int index) {
        boolean ofAnotherWhole = index > 0 && after(index).startsWith(" of ");
        boolean dated = YEAR.matcher(after(index)).find();
        Optional<String> name = group(BEFORE.matcher(before(index)), Matcher::find, 1);
        return (index == 0 ? name.or(() -> group(LEADS.matcher(before(0)), Matcher::find, 1)) : name)
                .filter(found -> !ofAnotherWhole && !dated && !Lexicon.isFunctionWord(found) && !found.endsWith("'s"));
    }

    /** "about 7 kilometres deep and up to 100 kilometres wide" */
    private Optional<String> extent(int index) {
        return index > 0 && !before(index).matches(JOIN)
                ? Optional.empty()
                : Dimension.of(amounts.get(index).extent()).map(Dimension::label);
    }

    private String before(int index) {
        return sentence.substring(
                index == 0 ? 0 : amounts.get(index - 1).end(),
                amounts.get(index).start());
    }

    private String after(int index) {
        return sentence.substring(
                amounts.get(index).end(),
                index + 1 < amounts.size() ? amounts.get(index + 1).start() : sentence.length());
    }

    private static Optional<String> group(Matcher matcher, Predicate<Matcher> search, int group) {
        return search.test(matcher) ? Optional.of(matcher.group(group)) : Optional.empty();
    }
}
