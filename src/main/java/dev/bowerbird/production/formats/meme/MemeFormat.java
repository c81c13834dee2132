package dev.bowerbird.production.formats.meme;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.MemeFolder;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.formats.Boards;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.scenes.ScreenCredit;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.signals.Signal;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A joke on a picture from the owner's folder, read aloud as its texts appear. */
@Singleton
public class MemeFormat implements Format {
    public static final String NEEDS_A_MODEL =
            "Only a language model can write a joke. Set a model's key: see docs/models.md.";

    private static final String SOURCE = "bowerbird:memes";

    /** A model sees only some of a large folder, so that it does not settle on one favourite. */
    private static final int MOST_TEMPLATES = 12;

    private static final int MOST_OFFERS = 12;
    private static final double STRENGTH = 0.6;
    private static final double SHORTEST_SECONDS = 6;
    private static final double SET_UP_SECONDS = 1.5;
    private static final double PUNCHLINE_SECONDS = 3;

    /** Where to look for a joke. With a subject, each is one topic. */
    private static final List<String> SITUATIONS = List.of(
            "Expectation and reality",
            "The beginner's first day",
            "Explaining it to friends",
            "The one thing that always goes wrong",
            "Small victories",
            "Buying more gear",
            "What outsiders get wrong",
            "Knowing too much",
            "Plans against the weather",
            "Two kinds of people",
            "Just five more minutes",
            "The jargon",
            "Then and now",
            "Waiting",
            "False confidence",
            "The family's patience",
            "Hard choices",
            "The morning after",
            "Doing it the hard way",
            "Advice nobody follows");

    record Templates(String subject, List<Template> offered) implements Dossier.Original {
        /** The chosen template is credited among the video's media. */
        @Override
        public List<Credit> credits() {
            return List.of();
        }
    }

    @Override
    public Category category() {
        return Category.MEME;
    }

    @Override
    public Optional<String> obstacle(Surroundings surroundings) {
        if (!surroundings.modelWrites()) {
            return Optional.of(NEEDS_A_MODEL);
        }
        return Template.on(surroundings.shelf()).isEmpty()
                ? Optional.of(needsATemplate(surroundings.shelf().path(MemeFolder.NAME)))
                : Optional.empty();
    }

    public static String needsATemplate(Path folder) {
        return "It needs a template. Put pictures that you may use in %s: see docs/formats.md.".formatted(folder);
    }

    /** A situation comes back for a subject in another month. */
    @Override
    public List<Signal.Offer> offers(Surroundings surroundings, Demand demand) {
        List<String> topics = new ArrayList<>();
        for (String subject : subjects(surroundings, demand)) {
            SITUATIONS.forEach(situation -> topics.add("%s (%s)".formatted(situation, subject)));
        }
        Collections.shuffle(
                topics, new SplittableRandom(Hashes.seed(surroundings.channel().id(), surroundings.date())));
        Set<String> recent = demand.recent().stream()
                .filter(item -> item.slot().date().isAfter(surroundings.date().minusMonths(1)))
                .map(item -> item.idea().topic())
                .collect(Collectors.toSet());
        return Stream.concat(Stream.ofNullable(demand.topic()), topics.stream())
                .filter(topic -> !recent.contains(topic))
                .limit(MOST_OFFERS)
                .map(topic -> offer(topic, topic.equals(demand.topic()) ? 1 : STRENGTH, surroundings.date()))
                .toList();
    }

    private static List<String> subjects(Surroundings surroundings, Demand demand) {
        if (demand.topic() != null) {
            return List.of(demand.topic());
        }
        Shelf shelf = surroundings.shelf();
        List<String> subjects = Stream.concat(
                        Stream.of(surroundings.channel().niche()),
                        shelf.documents().stream()
                                .map(shelf::article)
                                .filter(article -> !Tidbits.isGrave(article))
                                .map(Article::title))
                .filter(subject -> !subject.isBlank())
                .distinct()
                .toList();
        if (subjects.isEmpty()) {
            throw new WorkFailedException(
                    "It needs a subject. Give the channel a niche with \"bowerbird init\", or name one with --topic.");
        }
        return subjects;
    }

    private static Signal.Offer offer(String topic, double strength, LocalDate date) {
        String key = "meme:%s:%.20s".formatted(YearMonth.from(date), Hashes.of(topic));
        return new Signal.Offer(
                Category.MEME, SOURCE, new Prospect(topic, Angle.QUICK_TAKE, List.of(), List.of(key), strength));
    }

    @Override
    public Dossier dossier(Item item, Surroundings surroundings, Supplier<Dossier.Text> document) {
        List<Template> templates = new ArrayList<>(Template.on(surroundings.shelf()));
        if (templates.isEmpty()) {
            throw new WorkFailedException("The meme templates are gone. Put them back and run again, or reject it.");
        }
        Collections.shuffle(templates, new SplittableRandom(item.commission().seed()));
        String inUse = item.written() ? memeOf(item.draft().lines().getFirst()).template() : null;
        templates.sort(Comparator.comparing(template -> !template.file().equals(inUse)));
        return new Templates(
                item.idea().topic(), templates.stream().limit(MOST_TEMPLATES).toList());
    }

    @Override
    public Writer writer(Models models) {
        return new MemeWriter(models);
    }

    @Override
    public Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        String file = memeOf(draft.lines().getFirst()).template();
        Template template = ((Templates) assignment.dossier())
                .offered().stream()
                        .filter(each -> each.file().equals(file))
                        .findFirst()
                        .orElseThrow(() -> new WorkFailedException(
                                "The template %s is gone. Put it back and run again, or ask for a tweak."
                                        .formatted(file)));
        List<Drawing.MemeText> texts = new ArrayList<>();
        List<Scene> scenes = new ArrayList<>();
        for (Line line : draft.lines()) {
            texts.add(new Drawing.MemeText(
                    line.text(), memeOf(line).texts().getFirst().box()));
            double seconds = texts.size() < draft.lines().size()
                    ? SET_UP_SECONDS
                    : Math.max(PUNCHLINE_SECONDS, SHORTEST_SECONDS - SET_UP_SECONDS * scenes.size());
            Motion motion = scenes.size() % 2 == 0 ? Motion.ZOOM_IN : Motion.ZOOM_OUT;
            scenes.add(new Scene(
                            line.text(), file, motion, seconds, new Drawing.Meme(texts, null, null), overlays(template))
                    .showing(template.about()));
        }
        return Boards.steady(usual).withScenes(scenes);
    }

    private static List<Overlay> overlays(Template template) {
        return template.credit().author().isBlank()
                ? List.of()
                : List.of(ScreenCredit.of("Picture", template.credit()));
    }

    @Override
    public Optional<String> refusal(Edit edit, Draft before) {
        if (!edit.pictures().isEmpty()) {
            return Optional.of("A meme's texts are placed for its template. Ask for another template in a tweak.");
        }
        return edit.lines().stream().anyMatch(line -> line.text().length() > MemeWriter.LONGEST_TEXT)
                ? Optional.of(
                        "A meme's text must fit its box. Keep it to %d characters.".formatted(MemeWriter.LONGEST_TEXT))
                : Optional.empty();
    }

    private static Drawing.Meme memeOf(Line line) {
        return (Drawing.Meme) Objects.requireNonNull(line.drawing());
    }
}
