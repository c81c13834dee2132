package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.signals.LibrarySignals;
import dev.bowerbird.signals.Prospector;
import dev.bowerbird.signals.RememberedProspects;
import dev.bowerbird.signals.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Which facts or passages of the library could make one list, such as a quiz. */
public final class Selections {
    /** Raise it when the rules change what an article yields. */
    private static final int EDITION = 2;

    /** With instructions and reply, this fits a context of 4,096 tokens. */
    private static final int MOST_CHARACTERS = 4000;

    private static final int FEWEST_CHARACTERS = 900;
    private static final int LONGEST_TOPIC_LINE = 70;
    private static final double STRENGTH_FOR_A_MODEL = 0.6;

    private final Category category;
    private final ExplainerWriter explainers;
    private final Prospector forRules;
    private final Prospector forModels;

    /** @param byRules what the built-in writer can make of an article */
    public Selections(
            Category category,
            StudioFolder studio,
            ExplainerWriter explainers,
            Function<Article, List<Prospect>> byRules) {
        this.category = category;
        this.explainers = explainers;
        Path folder =
                studio.data().resolve("prospects-" + ExplainerWriter.EDITION).resolve(category.label() + "-" + EDITION);
        this.forRules = new RememberedProspects(quiet(byRules), folder);
        this.forModels = new RememberedProspects(quiet(this::runsOfPassages), folder.resolve("for-models"));
    }

    public static Optional<String> obstacle(Format.Surroundings surroundings) {
        return surroundings.shelf().documents().isEmpty()
                ? Optional.of("It is made from the library's documents, and there are none. Add some.")
                : Optional.empty();
    }

    /** The article's subject, to follow "about". */
    public static String subjectOf(Article article) {
        return Tidbits.subjectOf(article).orElse(article.title());
    }

    /** Names one list among the others on its article. */
    public static String topic(Category category, Article article, String line) {
        return "%s on %s: %s"
                .formatted(
                        Lexicon.capitalised(category.label()),
                        subjectOf(article),
                        Excerpts.head(line, LONGEST_TOPIC_LINE));
    }

    /** Blocks. */
    public List<Signal.Offer> offers(Format.Surroundings surroundings, Format.Demand demand) {
        Shelf shelf = surroundings.shelf();
        String topic = demand.topic();
        return LibrarySignals.of(shelf, surroundings.modelWrites() ? forModels : forRules, demand.covered())
                .uncovered()
                .stream()
                .filter(open -> topic == null || isAbout(topic, shelf.article(open.file()), open.prospect()))
                .map(open -> new Signal.Offer(category, open.file(), open.prospect()))
                .toList();
    }

    /** The title names the topic, or most of the passages do. */
    private static boolean isAbout(String topic, Article article, Prospect prospect) {
        List<String> asked = Terms.of(topic);
        long naming = article.passages().stream()
                .filter(passage -> prospect.passages().contains(passage.id()))
                .filter(passage -> Terms.of(article.title() + " " + passage.heading() + " " + passage.text())
                        .containsAll(asked))
                .count();
        return !asked.isEmpty() && 2 * naming > prospect.passages().size();
    }

    private List<Prospect> runsOfPassages(Article article) {
        boolean game = category == Category.QUIZ;
        if (game && Tidbits.isGrave(article)) {
            return List.of();
        }
        List<List<Passage>> runs = new ArrayList<>();
        for (Passage passage : explainers.quotable(article)) {
            if (EyeSafety.isNeededFor(passage.text(), passage.text())) {
                continue;
            }
            if (runs.isEmpty() || characters(runs.getLast()) + passage.text().length() > MOST_CHARACTERS) {
                runs.add(new ArrayList<>());
            }
            runs.getLast().add(passage);
        }
        return runs.stream()
                .filter(run -> characters(run) >= FEWEST_CHARACTERS)
                .map(run -> {
                    List<String> ids = run.stream().map(Passage::id).toList();
                    return new Prospect(
                            topic(category, article, run.getFirst().text()),
                            Angle.ROUNDUP,
                            ids,
                            ids,
                            STRENGTH_FOR_A_MODEL);
                })
                .toList();
    }

    private static int characters(List<Passage> passages) {
        return passages.stream().mapToInt(passage -> passage.text().length()).sum();
    }

    /** Most articles yield no list, which is not worth a note for each. */
    private static Prospector quiet(Function<Article, List<Prospect>> prospects) {
        return new Prospector() {
            @Override
            public List<Prospect> prospects(Article article) {
                return prospects.apply(article);
            }

            @Override
            public Optional<String> whyNothing(Article article) {
                return Optional.empty();
            }
        };
    }
}
