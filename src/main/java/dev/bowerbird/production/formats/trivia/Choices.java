package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Words;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.statements.Names;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks questions that bring their own options: which month, which of two opposites, yes or no. */
public final class Choices {
    public static final List<String> YES_OR_NO = List.of("Yes", "No");

    static final String MONTH =
            "(?:January|February|March|April|May|June|July|August|September|October|November|December)";

    private static final Pattern PEAK_MONTH =
            Pattern.compile("((?:\\w+ly )?(?:warm|hott|cold|cool|wett|dri)est) in (" + MONTH + ")");
    private static final Pattern MONTHS = Pattern.compile(MONTH + "(?: and " + MONTH + ")?");
    private static final int MONTHS_APART = 4;
    private static final int MOST_WORDS_FOR_YES_OR_NO = 15;

    private static final List<List<String>> OPPOSITES = Stream.of("""
                    north/south east/west more/less larger/smaller bigger/smaller warmer/colder hotter/cooler faster/slower older/younger
                    higher/lower longer/shorter heavier/lighter brighter/dimmer thicker/thinner deeper/shallower stronger/weaker""".split("\\s+"))
            .map(pair -> List.of(pair.split("/", 2)))
            .toList();

    /** Right after the verb, so that the opposite is ruled out: "is north of", "is more active than", "have larger radii". */
    private static final Pattern WAY = Pattern.compile(
            "(?:much |far |slightly )?(?<way>\\p{Ll}+)(?<ending>"
                    + "(?<=north|south|east|west) of .+|(?<=more|less) (?:\\p{Ll}+ly )?(?!than)\\p{Ll}+ than \\D+|(?<=er)(?: than \\D+| \\p{Ll}+))");

    /** With these a denial is only partial, or the question reads as a choice. */
    private static final Pattern NO_PLAIN_ANSWER = Lexicon.anyOf(
            "only|just|all|every|necessarily|yet|until|because|due|enough|but|or|known|understood|clear|simply|entirely|completely|very|so|like|officially|most|many|some|few|it|there");

    /** A plain statement asked back is too plainly true. With one of these, a viewer may doubt it. */
    private static final Pattern DOUBTED = Lexicon.anyOf("always|the same");

    private Choices() {}

    public static Optional<Blank> in(Tidbits.Tidbit tidbit) {
        return in(tidbit.sentence(), tidbit.names());
    }

    static Optional<Blank> in(Phrase sentence, Names names) {
        return MainClause.of(sentence, names)
                .filter(clause -> Blanks.standsAlone(clause)
                        && !clause.actor().matches("(?i)(?:no|neither|most|many|some|few) .*"))
                .flatMap(clause -> month(clause).or(() -> opposite(clause)).or(() -> yesOrNo(clause)))
                .filter(blank -> Blanks.isShort(blank)
                        && !Blanks.UNSURE.matcher(blank.question()).find());
    }

    private static Optional<Blank> month(MainClause clause) {
        String rest = clause.rest().text();
        Matcher peak = PEAK_MONTH.matcher(rest);
        if (clause.isCopula() && peak.matches()) {
            return Optional.of(amongMonths(clause.asked("in which month", peak.group(1)), peak.group(2)));
        }
        return clause.isCopula()
                        && clause.actor().matches(Records.RECORD)
                        && MONTHS.matcher(rest).matches()
                ? Optional.of(amongMonths(clause.asked("which", ""), rest))
                : Optional.empty();
    }

    /** The others are a third of a year away, and all are in the calendar's order. */
    private static Blank amongMonths(String question, String answer) {
        List<Month> months = Stream.of(answer.split(" and "))
                .map(name -> Month.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
        List<String> options = Stream.of(0, MONTHS_APART, 2 * MONTHS_APART)
                .sorted(Comparator.comparing(shift -> months.getFirst().plus(shift)))
                .map(shift -> months.stream()
                        .map(month -> month.plus(shift).getDisplayName(TextStyle.FULL, Locale.ENGLISH))
                        .collect(Collectors.joining(" and ")))
                .toList();
        return new Blank.Choice(question, answer, options);
    }

    private static Optional<Blank> opposite(MainClause clause) {
        Matcher way = WAY.matcher(clause.rest().text());
        if (!way.matches() || way.group("ending").matches(".*\\b(?:and|or|but|because|not|any|ever)\\b.*")) {
            return Optional.empty();
        }
        // "Cities have larger parks" does not deny that they have smaller ones, unless its subject compares too.
        boolean compares = way.group("ending").matches(".* (?:than|of) .*")
                || clause.actor().matches(".*\\b(?:more|less) .*");
        return OPPOSITES.stream()
                .filter(pair -> compares && pair.contains(way.group("way")))
                .findFirst()
                .map(pair -> new Blank.Choice(
                        clause.asked("", String.join(" or ", pair) + way.group("ending")),
                        Lexicon.capitalised(way.group("way")),
                        pair.stream().map(Lexicon::capitalised).toList()));
    }

    private static Optional<Blank> yesOrNo(MainClause clause) {
        boolean denied = clause.rest().at(0).is("not");
        String question = clause.asked("", clause.rest().from(denied ? 1 : 0).text());
        boolean plain = !clause.isPast()
                && clause.preface().size() == 0
                && Words.count(question) <= MOST_WORDS_FOR_YES_OR_NO
                && !NO_PLAIN_ANSWER.matcher(question).find()
                && !question.matches(".*\\b(?:not|no|never|and)\\b.*");
        return plain && denied != DOUBTED.matcher(question).find()
                ? Optional.of(new Blank.Choice(question, YES_OR_NO.get(denied ? 1 : 0), YES_OR_NO))
                : Optional.empty();
    }
}
