package dev.bowerbird.studio;

import dev.bowerbird.core.Workers;
import dev.bowerbird.ideas.AskedTopic;
import dev.bowerbird.ideas.Ideas;
import dev.bowerbird.ideas.Novelty;
import dev.bowerbird.ideas.Pitch;
import dev.bowerbird.ideas.Taste;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Standing;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.SkySignals;
import io.smallrye.mutiny.Uni;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Fills a slate with videos on the topic or the page that the owner named. Rank and suppression do not apply. */
final class AskedChoice {
    /** Far enough to reach the next of every yearly event. */
    private static final Duration SKY_HORIZON = Duration.ofDays(370);

    private final Slate slate;
    private final Day day;
    private final SourceFinder finder;

    AskedChoice(Slate slate, SourceFinder finder) {
        this.slate = slate;
        this.day = slate.day();
        this.finder = finder;
    }

    Uni<Void> fill() {
        String topic = Objects.requireNonNullElse(day.request().topic(), "");
        URI source = day.request().source();
        if (source != null) {
            return finder.onPage(source, Trust.OWNER, topic, day, slate.covered())
                    .invoke(this::take)
                    .replaceWithVoid();
        }
        Offers offers = slate.sensing().offers();
        return Workers.blocking(() -> !offers.wants(Category.SKY_BRIEF)
                        ? List.<Signal.Sky>of()
                        : new AskedTopic(topic)
                                .events(SkySignals.within(
                                        SKY_HORIZON, day.now(), day.channel().zone(), slate.covered())))
                .chain(events -> fill(topic, events))
                .call(() -> Workers.blocking(() -> {
                    offers.open().forEach(this::take);
                    return offers;
                }));
    }

    /** Sky events of that name that are near, then the library, then events further off, then Wikipedia. */
    private Uni<Void> fill(String topic, List<Signal.Sky> events) {
        events.stream().filter(event -> event.strength() > 0).forEach(this::take);
        return unlessFull(() -> finder.inLibrary(topic, day, slate.shelved(), slate.empty()))
                .invoke(() ->
                        events.stream().filter(event -> event.strength() == 0).forEach(this::take))
                .chain(() -> unlessFull(() -> finder.inWikipedia(topic, day, slate.covered())));
    }

    private Uni<Void> unlessFull(Supplier<Uni<SourceFinder.Found>> search) {
        return slate.empty() == 0 || !slate.sensing().offers().wants(Category.EXPLAINER)
                ? Uni.createFrom().voidItem()
                : search.get().invoke(this::take).replaceWithVoid();
    }

    private void take(SourceFinder.Found found) {
        if (found.passages().isEmpty()) {
            slate.lacksSource(found.whyNone());
        }
        for (Signal.Uncovered passages : found.passages()) {
            Pitch pitch = pitch(passages);
            take(Ideas.ofPassages(
                    pitch,
                    passages,
                    standing(pitch),
                    day.modelWrites(),
                    day.request().wish()));
        }
    }

    private void take(Signal.Sky sky) {
        Pitch pitch = Pitch.of(sky, "");
        take(Ideas.ofTheSky(pitch, sky.event(), standing(pitch), day.request().wish()));
    }

    private void take(Signal.Offer offer) {
        if (slate.empty() > 0 && Collections.disjoint(offer.prospect().covers(), slate.covered())) {
            take(Ideas.ofAnOffer(
                    offer, standing(Pitch.of(offer, "")), day.request().wish()));
        }
    }

    private void take(Idea idea) {
        if (slate.empty() > 0 && !slate.hasTopic(idea.topic())) {
            slate.take(idea.askedFor(), "You asked for it.");
        }
    }

    /** A model's first video answers the owner's own words. Further ones take what the passages offer. */
    private Pitch pitch(Signal.Uncovered passages) {
        String topic = day.request().topic();
        return topic == null || slate.hasTopic(topic)
                ? Pitch.of(passages, "")
                : new Pitch(passages, topic, passages.prospect().angle(), null, false);
    }

    private Standing standing(Pitch pitch) {
        Taste.Draws draws = slate.draws();
        return new Standing(
                pitch.signal().strength(),
                null,
                new Novelty(slate.history().recentTopics()).of(pitch.topic()),
                draws.of(pitch.category(), null),
                draws.of(pitch.category(), pitch.angle()));
    }
}
