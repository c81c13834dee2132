package dev.bowerbird.studio;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.ideas.Suppression;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.VideoSpec;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Chooses the ideas for a day's empty slots. It stores no item. */
@Singleton
class DayPlanner {
    private final StudioFolder studio;
    private final Senses senses;
    private final SourceFinder finder;
    private final Likenesses likenesses;
    private final MediaStore media;
    private final Clock clock;

    DayPlanner(
            StudioFolder studio,
            Senses senses,
            SourceFinder finder,
            Likenesses likenesses,
            MediaStore media,
            Clock clock) {
        this.likenesses = likenesses;
        this.studio = studio;
        this.senses = senses;
        this.finder = finder;
        this.media = media;
        this.clock = clock;
    }

    Uni<DayPlan> plan(Day day, ChannelHistory history) {
        Likeness likeness = likenesses.of(day);
        Suppression suppression =
                new Suppression(history.turnedDown(), day.date(), day.channel().zone(), likeness);
        int budget = day.request().budgetFor(day.channel(), history.earlierThisWeek());
        int missing = Math.max(0, budget - day.request().begunOf(history.today()));
        Optional<String> pause = day.review()
                .pause(history.waiting(), day.date())
                .filter(_ -> day.request().routine() && missing > 0);
        int wanted = pause.isPresent() || !day.request().topics().isEmpty() ? 0 : missing;
        boolean asked = day.request().namesASubject();
        return senses.sense(day, history, suppression, wanted > 0 && !asked).chain(sensing -> {
            Slate slate = new Slate(day, history, sensing, suppression, likeness, wanted, clock.instant());
            pause.ifPresent(slate::note);
            if (missing == 0 && !day.request().spec().equals(VideoSpec.USUAL)) {
                slate.note("No new video is due, and those that are made keep their shape and length.");
            }
            return fill(slate).chain(() -> Workers.blocking(() -> explained(slate, budget)));
        });
    }

    private Uni<Void> fill(Slate slate) {
        RunRequest request = slate.day().request();
        if (slate.empty() == 0) {
            return Uni.createFrom().voidItem();
        }
        if (request.script() != null) {
            return ScriptChoice.fill(slate, request.script(), media);
        }
        return request.namesASubject() ? new AskedChoice(slate, finder).fill() : new RankedChoice(slate, finder).fill();
    }

    private DayPlan explained(Slate slate, int budget) {
        Day day = slate.day();
        List<String> notes = new ArrayList<>(day.problems());
        notes.addAll(slate.sensing().notes());
        notes.addAll(slate.notes());
        if (!day.modelWrites() && !day.channel().inEnglish() && day.request().script() == null) {
            notes.add("The built-in writer writes English only. Set a model's key to write in the channel's language.");
        }
        if (budget == 0 && day.channel().pace() instanceof Pace.Weekly weekly) {
            notes.add("At %s, none is due today. Ask for a topic to get one more.".formatted(weekly.inWords()));
        }
        int left = slate.sensing().library().passagesLeft(slate.covered());
        boolean refused = day.request().asked() && budget > 0 && slate.empty() == budget;
        if (slate.empty() > 0) {
            notes.removeIf(note -> slate.sensing().offers().obstacles().contains(note)
                    && whyFewer(slate, left).contains(note));
        }
        if (slate.empty() > 0 && !refused) {
            notes.add("The day has %d of the %d videos asked for. %s"
                    .formatted(budget - slate.empty(), budget, whyFewer(slate, left)));
        }
        return new DayPlan(slate.items(), notes, left, refused ? whyFewer(slate, left) : null, slate.report());
    }

    private static String whyNoOffer(Offers offers, RunRequest request) {
        if (offers.obstacles().size() == offers.wanted().size()) {
            return String.join(" ", offers.obstacles());
        }
        String formats = offers.wanted().stream().map(Category::label).collect(Collectors.joining(" or "));
        return "Nothing is left for a new %s%s. See docs/formats.md for what each format is made from."
                .formatted(formats, request.topic() == null ? "" : " on \"%s\"".formatted(request.topic()));
    }

    private String whyFewer(Slate slate, int passagesLeft) {
        String addDocuments = "Add documents to the library, in %s.".formatted(studio.library());
        RunRequest request = slate.day().request();
        if (request.script() != null) {
            return slate.whyNoSource();
        }
        if (request.source() != null) {
            return "The source gives no new video. " + slate.whyNoSource();
        }
        Offers offers = slate.sensing().offers();
        if (!offers.wants(Category.EXPLAINER)) {
            return whyNoOffer(offers, request);
        }
        if (request.topic() != null) {
            return "No source covers \"%s\" well enough for a new video. %s Add documents to the library, in %s, or name a page with: bowerbird run --source URL"
                    .formatted(request.topic(), slate.whyNoSource(), studio.library());
        }
        if (!slate.sensing().hasDocuments()) {
            return "The library has no documents, and nothing else is left to cover today. " + addDocuments;
        }
        return passagesLeft == 0
                ? "Every passage that can make a video has one. " + addDocuments
                : "The remaining passages are suppressed, or would repeat a recent topic. " + addDocuments;
    }
}
