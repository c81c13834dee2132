package dev.bowerbird.production.formats.countdown;

import dev.bowerbird.core.Words;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.Tidbits.Tidbit;
import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.Blank;
import dev.bowerbird.production.formats.trivia.Blanks;
import dev.bowerbird.production.formats.trivia.Lists;
import dev.bowerbird.production.formats.trivia.Selections;
import dev.bowerbird.production.writing.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes countdowns of an article's own sentences: a question, then facts of rising appeal, and last the one that answers it. */
final class BuiltInCountdowns {
    private static final int MOST_WORDS = 22;
    private static final int MOST_TEASER_WORDS = 16;
    private static final int MOST_LABEL_WORDS = 4;
    private static final double LEAST_APPEAL = -0.1;
    private static final int FEWEST_TO_BEGIN = 4;
    private static final int MOST_TO_CHOOSE_FROM = 20;

    private static final List<String> OPEN_TEASERS = List.of(
            "%s: which fact takes the top spot?",
            "%s: can you guess what comes first?",
            "%s: how many of these do you already know?",
            "%s: which fact will surprise you most?",
            "%s: what beats all the rest?",
            "%s: would your top pick be ours?");

    private final Tidbits tidbits = new Tidbits();

    /** No two share a fact. */
    List<Prospect> prospects(Article article) {
        List<Tidbit> left = new ArrayList<>(bestFirst(tidbits.in(article, _ -> true)));
        List<Prospect> prospects = new ArrayList<>();
        for (Tidbit top : List.copyOf(left)) {
            List<Tidbit> facts =
                    left.contains(top) && teaser(top).isPresent() ? ledBy(top, left, Entry.MOST) : List.of();
            if (facts.size() >= FEWEST_TO_BEGIN) {
                left.removeAll(facts);
                prospects.add(Lists.prospect(
                        Selections.topic(
                                Category.COUNTDOWN, article, teaser(top).orElseThrow()),
                        facts));
            }
        }
        // One more at most, since an opening that promises no particular answer is weaker, and soon wears out.
        List<Tidbit> rest = left.isEmpty() ? List.of() : ledBy(left.getFirst(), left, Entry.MOST);
        if (rest.size() == Entry.MOST && Tidbits.subjectOf(article).isPresent()) {
            prospects.add(Lists.prospect(
                    Selections.topic(
                            Category.COUNTDOWN, article, rest.getFirst().text()),
                    rest));
        }
        return prospects;
    }

    /** With each fact that can be asked for as number one in turn; then, for a tweak, the same with fewer places. */
    List<Draft> scripts(Writer.Order order) {
        List<Tidbit> facts = bestFirst(Lists.factsOf(order.assignment(), tidbits));
        String subject = Selections.subjectOf(Lists.articleOf(order.assignment()));
        OptionalDouble seconds = order.brief().askedSeconds();
        List<Tidbit> spare = seconds.isPresent() ? bestFirst(Lists.spareFacts(order.assignment(), tidbits)) : List.of();
        Stock stock = new Stock(facts, spare, seconds);
        List<Draft> scripts = new ArrayList<>();
        for (Tidbit top : facts) {
            teaser(top).ifPresent(question -> {
                List<Entry> entries = stock.entries(top, question);
                int fewest = seconds.isPresent() ? Entry.FEWEST_FOR_A_LENGTH : Entry.FEWEST;
                // As rivals, short ones would only win by being short.
                int last = order.tweak() == null ? Math.max(fewest, entries.size()) : fewest;
                for (int places = entries.size(); places >= last; places--) {
                    String title = Lists.title("%d facts about %s".formatted(places, subject), question);
                    scripts.add(Entry.countdown(
                            title, question, entries.subList(0, places).reversed()));
                }
            });
        }
        // After a failed attempt too, since the question may be too like that of another video.
        if ((scripts.isEmpty() || order.retake() != null) && facts.size() >= Entry.FEWEST) {
            return unasked(stock, subject, order.brief().seed());
        }
        scripts.sort(Comparator.comparingInt(script -> -script.lines().size()));
        return order.tweak() != null || scripts.isEmpty()
                ? scripts
                : scripts.stream()
                        .filter(script -> script.lines().size()
                                == scripts.getFirst().lines().size())
                        .toList();
    }

    /** The item's own facts, and the article's others for a length that those cannot fill. */
    private record Stock(List<Tidbit> own, List<Tidbit> spare, OptionalDouble seconds) {
        /** Number one first. */
        List<Entry> entries(Tidbit top, String teaser) {
            if (seconds.isEmpty()) {
                return ledBy(top, own, Entry.MOST).stream()
                        .map(BuiltInCountdowns::entry)
                        .toList();
            }
            List<Tidbit> all =
                    ledBy(top, Stream.concat(own.stream(), spare.stream()).toList(), MOST_TO_CHOOSE_FROM);
            List<Entry> ownFirst = all.stream()
                    .sorted(Comparator.comparing(fact -> !own.contains(fact)))
                    .map(BuiltInCountdowns::entry)
                    .toList();
            return Entry.filling(seconds.getAsDouble(), teaser, ownFirst);
        }
    }

    /** For facts of which none can be asked for. */
    private static List<Draft> unasked(Stock stock, String subject, long seed) {
        List<String> teasers = new ArrayList<>(OPEN_TEASERS);
        Collections.shuffle(teasers, new SplittableRandom(seed));
        return teasers.stream()
                .map(teaser -> teaser.formatted(Lexicon.capitalised(subject)))
                .map(teaser -> {
                    List<Entry> entries = stock.entries(stock.own().getFirst(), teaser);
                    return Entry.countdown(
                            "%d facts about %s".formatted(entries.size(), subject), teaser, entries.reversed());
                })
                .toList();
    }

    /** A chart of the best has no place for deaths. */
    private static List<Tidbit> bestFirst(List<Tidbit> facts) {
        return facts.stream()
                .filter(fact ->
                        !fact.grave() && fact.appeal() >= LEAST_APPEAL && Words.count(fact.text()) <= MOST_WORDS)
                .sorted(Comparator.comparingDouble(Tidbit::appeal).reversed())
                .toList();
    }

    /** Number one first. Facts that could lead a countdown of their own are taken last. */
    private static List<Tidbit> ledBy(Tidbit top, List<Tidbit> others, int most) {
        String answer = Blanks.in(top).map(Blank::answer).orElse(top.text());
        List<Tidbit> rest = new ArrayList<>();
        for (Tidbit fact : others.stream()
                .sorted(Comparator.comparing(
                        fact -> most <= Entry.MOST && teaser(fact).isPresent()))
                .toList()) {
            boolean fresh = !Lists.echoes(top, fact) && rest.stream().noneMatch(taken -> Lists.echoes(taken, fact));
            if (rest.size() < most - 1 && fresh && !ModelDrafts.says(fact.text(), answer)) {
                rest.add(fact);
            }
        }
        return Stream.concat(Stream.of(top), bestFirst(rest).stream()).toList();
    }

    private static Optional<String> teaser(Tidbit fact) {
        return Blanks.in(fact)
                .map(blank -> Lists.question(fact, blank))
                .filter(question -> Words.count(question) <= MOST_TEASER_WORDS);
    }

    private static Entry entry(Tidbit fact) {
        return new Entry(Lists.announced(fact, fact.text()) + ".", label(fact), fact.citation());
    }

    /** What could be asked of it, with its hedge; or else its subject. */
    private static String label(Tidbit fact) {
        Optional<String> asked = Blanks.in(fact)
                .flatMap(blank -> Pattern.compile("(?i)(?:(?:about|around|roughly|nearly|almost|approximately|some) )?"
                                + Pattern.quote(blank.answer()) + "(?: ago)?")
                        .matcher(fact.text())
                        .results()
                        .map(MatchResult::group)
                        .findFirst());
        Phrase subject = Grammar.subject(fact.sentence());
        return asked.orElse(
                subject.words() <= MOST_LABEL_WORDS && subject.last().isNoun() ? subject.text() : "");
    }
}
