package dev.bowerbird.production.formats.countdown;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.formats.Boards;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.ByRules;
import dev.bowerbird.production.formats.trivia.Selections;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import dev.bowerbird.signals.Signal;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Facts from the library, numbered down to the one that answers the opening question. */
@Singleton
public class CountdownFormat implements Format {
    private static final double TEASER_SECONDS = 2.5;
    private static final double SHORTEST_SECONDS = 16;

    private final BuiltInCountdowns builtIn = new BuiltInCountdowns();
    private final Selections selections;

    public CountdownFormat(StudioFolder studio, ExplainerWriter explainers) {
        this.selections = new Selections(Category.COUNTDOWN, studio, explainers, builtIn::prospects);
    }

    @Override
    public Category category() {
        return Category.COUNTDOWN;
    }

    @Override
    public Optional<String> obstacle(Surroundings surroundings) {
        return Selections.obstacle(surroundings);
    }

    @Override
    public List<Signal.Offer> offers(Surroundings surroundings, Demand demand) {
        return selections.offers(surroundings, demand);
    }

    @Override
    public Writer writer(Models models) {
        return models.bound(Role.WRITER) ? new ModelCountdownWriter(models) : new ByRules(builtIn::scripts);
    }

    @Override
    public Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        int places = draft.lines().size() - 1;
        boolean english = usual.inEnglish();
        Line teaser = draft.lines().getFirst();
        List<Scene> scenes = new ArrayList<>();
        scenes.add(new Scene(
                teaser.text(),
                null,
                Motion.ZOOM_IN,
                TEASER_SECONDS,
                new Drawing.Countdown(0, places, null),
                Boards.overlays(assignment, teaser)));
        for (int index = 1; index <= places; index++) {
            Line line = draft.lines().get(index);
            Scene plain = usual.scenes().get(index);
            var place = new Drawing.Countdown(places + 1 - index, places, label(line));
            scenes.add(new Scene(
                    place.announcement(english) + line.text(),
                    plain.picture(),
                    plain.motion(),
                    Math.ceil((SHORTEST_SECONDS - TEASER_SECONDS) / places),
                    place,
                    overlays(plain, scenes.getFirst())));
        }
        return Boards.steady(usual).withScenes(scenes);
    }

    @Override
    public Optional<String> refusal(Edit edit, Draft before) {
        List<Line> lines = edit.applyTo(before).lines();
        boolean whole =
                lines.size() >= Math.min(Entry.FEWEST + 1, before.lines().size())
                        && rankOf(lines.getFirst()) == 0
                        && rankOf(lines.getLast()) == 1;
        return whole
                ? Optional.empty()
                : Optional.of("A countdown keeps its opening question, its number one and at least two more places.");
    }

    /** An explainer's headline names the subject of its opening, and a countdown's places are about other things too. */
    private static List<Overlay> overlays(Scene plain, Scene teaser) {
        return Stream.concat(
                        teaser.overlays().stream().filter(Overlay.Headline.class::isInstance),
                        plain.overlays().stream().filter(overlay -> !(overlay instanceof Overlay.Headline)))
                .toList();
    }

    /** Only words that the line still says, since those are what was checked. */
    private static @Nullable String label(Line line) {
        return line.drawing() instanceof Drawing.Countdown place
                        && place.label() != null
                        && !place.label().isBlank()
                        && ModelDrafts.says(line.text(), place.label())
                ? Lexicon.capitalised(place.label())
                : null;
    }

    private static int rankOf(Line line) {
        return line.drawing() instanceof Drawing.Countdown place ? place.rank() : -1;
    }
}
