package dev.bowerbird.production.explainer;

import dev.bowerbird.production.explainer.Script.Placed;
import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Token;
import dev.bowerbird.production.explainer.statements.Link;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.explainer.statements.Statement.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the statements that can be taken out of their paragraph and still be understood. */
final class Facts {
    private static final int MIN_WORDS = 6;
    private static final int MAX_WORDS = 28;
    private static final int WORDS_BEFORE_TRIMMING = 20;
    private static final double MAX_STRANGENESS = 0.5;
    private static final Pattern WHEN = Lexicon.anyOf("\\d{3,4}s?|centur(y|ies)|years ago|before|after|ages");
    private static final Pattern SCENE = Lexicon.anyOf("(at|near|on|inside|within|beyond|under|during) [^,]{1,40},");
    private static final int MAX_LINES = 3;
    /** Lines duller than this are not worth a place. */
    private static final double MIN_APPEAL = -0.35;

    private final Material material;

    private Facts(Material material) {
        this.material = material;
    }

    /** In the article's order. */
    static List<Fact> in(Reading reading, List<Integer> places, Predicate<Statement> allowed) {
        return places.stream()
                .flatMap(place -> reading.material(List.of(place), allowed).stream())
                .flatMap(material -> new Facts(material).all().stream())
                .toList();
    }

    /** Every line that is clear by itself under a headline with the article's subject, however dull. */
    static List<Fact> eachIn(Reading reading, List<Integer> places) {
        return places.stream()
                .flatMap(place -> reading.material(List.of(place), _ -> true).stream())
                .map(Facts::new)
                .flatMap(facts -> IntStream.range(0, facts.material.size())
                        .mapToObj(facts::lineAt)
                        .flatMap(Optional::stream))
                .toList();
    }

    private Optional<Fact> lineAt(int index) {
        Statement line = material.alone(index).core();
        Set<String> themes = Themes.namedIn(line.phrase(), material.subject());
        boolean named = !themes.isEmpty() || line.phrase().from(1).count(Token::isCapitalised) > 0;
        boolean clear = !line.leansOn()
                && line.phrase().words() >= MIN_WORDS
                && standsAlone(line)
                && (named || needsOnlyASetting(index, List.of(line)));
        return clear
                ? Optional.of(new Fact(material, List.of(line), themes, settingsOf(themes), appealOf(line)))
                : Optional.empty();
    }

    private List<Fact> all() {
        List<Fact> facts = new ArrayList<>();
        int index = 0;
        while (index < material.size()) {
            Optional<Fact> fact = startingAt(index);
            fact.ifPresent(facts::add);
            index += fact.map(found -> found.lines().size()).orElse(1);
        }
        return facts;
    }

    private Optional<Fact> startingAt(int index) {
        Statement whole = material.alone(index);
        Statement lead = whole.phrase().words() > WORDS_BEFORE_TRIMMING && !whole.leansOn() ? whole.core() : whole;
        if (!standsAlone(lead)) {
            return Optional.empty();
        }
        List<Statement> lines = withWhatFollows(index, lead);
        double appeal = lines.stream().mapToDouble(Facts::appealOf).max().orElseThrow();
        Set<String> themes = Themes.namedIn(lead.phrase(), material.subject());
        Set<String> settings = !themes.isEmpty() || needsOnlyASetting(index, lines) ? settingsOf(themes) : Set.of();
        return Optional.of(new Fact(material, lines, themes, settings, appeal))
                .filter(fact -> !lines.getLast().leansOn()
                        && !material.leadsToItsPoint(index + lines.size() - 1)
                        && fact.words() >= MIN_WORDS
                        && appeal >= MIN_APPEAL);
    }

    /** A line that names something else is not about its heading's name, but is still about the article's subject. */
    private Set<String> settingsOf(Set<String> themes) {
        Setting setting = material.setting();
        boolean underAName = setting.ownName().isPresent();
        return Stream.of(
                        setting.name().filter(_ -> !underAName || themes.isEmpty()),
                        material.subject().topics().ofArticle().filter(_ -> !underAName || !themes.isEmpty()))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    private static double appealOf(Statement line) {
        return Appeal.asAFact(line.phrase()) - 0.2 * line.terms().size();
    }

    private boolean standsAlone(Statement line) {
        return line.kind() == Kind.FACT
                && line.phrase().words() <= MAX_WORDS
                && material.isClearInItsSetting(line)
                && !material.takesUpANoun(line);
    }

    /** An event without a date or a name, or a line that takes up a noun of its paragraph, needs more than a subject. */
    private boolean needsOnlyASetting(int index, List<Statement> lines) {
        Statement line = lines.getFirst();
        Phrase actor = Grammar.subject(line.phrase());
        boolean placed = !Grammar.isPast(line.phrase())
                || lines.stream().anyMatch(any -> any.phrase().has(WHEN))
                || actor.count(material.subject().names()::isName) > 0;
        Predicate<Token> takenUp = word ->
                word.tagged("NOUN") && !material.isNew(line, word.stem()) && !material.isTheSubject(word.stem());
        return placed
                && !followsAScene(index)
                && (index == 0 || actor.count(Token::isCapitalised) > 1 || actor.count(takenUp) == 0);
    }

    /** After "Near the equator, ...", the next line may hold only there. */
    private boolean followsAScene(int index) {
        return index > 0
                && material.at(index - 1).phrase().startsWith(SCENE)
                && !Grammar.isPast(material.at(index - 1).phrase())
                && Grammar.subjectStart(material.at(index).phrase()) == 0;
    }

    private boolean isTakenBack(int index) {
        return index + 1 < material.size() && material.at(index + 1).link() == Link.CONTRAST;
    }

    /** A line such as "That is less than a grape" belongs with the one before it. */
    private List<Statement> withWhatFollows(int index, Statement lead) {
        Placed first = new Placed(index, lead);
        Script script = Script.openedBy(new Hook(Hook.Form.CLAIM, lead.text(), first, Set.of(), 0));
        for (int next = index + 1; next < Math.min(material.size(), index + MAX_LINES); next++) {
            Statement line = material.at(next);
            boolean belongs = script.awaitsNext() || (!material.standsFree(line) && appealOf(line) >= MIN_APPEAL);
            if (line.kind() != Kind.FACT
                    || !belongs
                    || !material.canFollow(script, next)
                    || material.strangeness(script, next) > MAX_STRANGENESS) {
                break;
            }
            script = script.then(new Placed(next, line), 0, 0);
        }
        List<Statement> lines =
                new ArrayList<>(script.lines().stream().map(Placed::statement).toList());
        while (lines.size() > 1 && (lines.getLast().leansOn() || isTakenBack(index + lines.size() - 1))) {
            lines.removeLast();
        }
        return lines;
    }
}
