package dev.bowerbird.ideas;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Standing;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.sky.SkyEvent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the idea that an item stores from a pitch that has found its source. */
public final class Ideas {
    private Ideas() {}

    public static Idea ofTheSky(Pitch pitch, SkyEvent event, Standing standing, @Nullable String requested) {
        return new Idea(
                pitch.topic(),
                Category.SKY_BRIEF,
                pitch.angle(),
                pitch.signal().source(),
                Citation.EPHEMERIS,
                List.of(),
                pitch.covers(),
                standing,
                event.utc(),
                requested);
    }

    public static Idea ofAnOffer(Signal.Offer offer, Standing standing, @Nullable String requested) {
        Prospect prospect = offer.prospect();
        return new Idea(
                Topics.admit(prospect.topic()),
                offer.category(),
                prospect.angle(),
                offer.source(),
                offer.file(),
                prospect.passages(),
                prospect.covers(),
                standing,
                null,
                requested);
    }

    /** The built-in writer can say only what its passages say, so without a model they set the topic and the angle. */
    public static Idea ofPassages(
            Pitch pitch, Signal.Uncovered source, Standing standing, boolean modelWrites, @Nullable String requested) {
        Prospect prospect = source.prospect();
        return new Idea(
                modelWrites ? pitch.topic() : Topics.admit(prospect.topic()),
                Category.EXPLAINER,
                modelWrites ? pitch.angle() : prospect.angle(),
                pitch.signal().source(),
                source.file(),
                prospect.passages(),
                Stream.concat(pitch.covers().stream(), prospect.covers().stream())
                        .distinct()
                        .toList(),
                standing,
                pitch.signal() instanceof Signal.Lead lead ? lead.expires() : null,
                requested);
    }
}
