package dev.bowerbird.production.explainer;

import dev.bowerbird.item.Citation;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Tagger;
import dev.bowerbird.production.explainer.statements.Names;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.explainer.statements.Subject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lends an article's free-standing facts to the formats that make lists of them. Safe to share between threads. */
public final class Tidbits {
    /**
     * A fact that is clear without its paragraph.
     *
     * @param sentence without asides or a final stop
     * @param key what a video that says it covers
     * @param setting what must be announced first, because the sentence does not name it; or empty
     * @param grave it tells of death or disaster
     * @param appeal how much it would hold a viewer; zero is ordinary
     * @param names those of its article
     */
    public record Tidbit(
            Phrase sentence,
            String text,
            Citation citation,
            String key,
            String setting,
            boolean grave,
            double appeal,
            Names names) {}

    private final Tagger tagger = new Tagger();

    /** In the article's order. None is about a solar eclipse, since a list has no place for the warning. */
    public List<Tidbit> in(Article article, Predicate<Passage> wanted) {
        Reading reading = new Reading(article, tagger);
        List<Integer> places = IntStream.range(0, reading.size())
                .filter(place -> wanted.test(article.passages().get(place)))
                .boxed()
                .toList();
        return Facts.eachIn(reading, places).stream()
                .filter(fact -> !EyeSafety.isNeededFor(
                        fact.lead().text(), fact.passage().text()))
                .map(Tidbits::of)
                .toList();
    }

    /** What the article is about, as it is said in a sentence: "the Moon", "comets". */
    public static Optional<String> subjectOf(Article article) {
        return new Subject(article).topics().ofArticle();
    }

    /** Whether a game made of it would be in bad taste. */
    public static boolean isGrave(Article article) {
        return Gravity.isGrave(article);
    }

    public static boolean isGrave(Passage passage) {
        return Gravity.isGrave(passage);
    }

    private static Tidbit of(Fact fact) {
        Statement lead = fact.lead();
        Material source = fact.source();

        String setting = fact.themes().isEmpty() ? source.setting().ownName().orElse("") : "";
        return new Tidbit(
                lead.phrase(),
                lead.text(),
                lead.citation(),
                lead.key(),
                setting,
                source.setting().grave(),
                fact.appeal(),
                source.subject().names());
    }
}
