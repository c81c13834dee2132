package dev.bowerbird.ideas;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Terms;
import dev.bowerbird.signals.Signal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An idea before it is ranked and has a source.
 *
 * @param audience how well it should suit the channel's viewers, from 0 to 1; null when nothing estimated it
 * @param synthesized whether a model worded it
 */
public record Pitch(
        Signal signal, String topic, Angle angle, @Nullable Double audience, boolean synthesized) {
    private static final double NAMES_THE_NICHE = 1;
    private static final double FROM_THE_OWNERS_SOURCES = 0.8;
    private static final double FROM_THE_WIDE_WORLD = 0.3;

    public Pitch {
        topic = Topics.admit(topic);
    }

    /** The signal taken at its word. */
    public static Pitch of(Signal signal, String niche) {
        Angle angle = switch (signal) {
            case Signal.Uncovered passages -> passages.prospect().angle();
            case Signal.Offer offer -> offer.prospect().angle();
            case Signal.Sky _, Signal.Lead _ -> Angle.QUICK_TAKE;
        };
        return new Pitch(signal, signal.topic(), angle, niche.isBlank() ? null : audience(signal, niche), false);
    }

    public Category category() {
        return switch (signal) {
            case Signal.Sky _ -> Category.SKY_BRIEF;
            case Signal.Offer offer -> offer.category();
            case Signal.Uncovered _, Signal.Lead _ -> Category.EXPLAINER;
        };
    }

    /** What a video of it would use up, as far as is known before any research. */
    public List<String> covers() {
        return switch (signal) {
            case Signal.Sky sky -> List.of(sky.event().key());
            case Signal.Uncovered passages -> passages.prospect().covers();
            case Signal.Offer offer -> offer.prospect().covers();
            case Signal.Lead lead -> List.of(lead.key());
        };
    }

    private static double audience(Signal signal, String niche) {
        String text = signal instanceof Signal.Lead lead ? lead.topic() + " " + lead.summary() : signal.topic();
        if (!Collections.disjoint(Terms.of(niche), Terms.of(text))) {
            return NAMES_THE_NICHE;
        }
        boolean anyonesNews = signal instanceof Signal.Lead lead
                && (lead.kind() == Signal.Lead.Kind.ON_THIS_DAY || lead.kind() == Signal.Lead.Kind.PAGE_VIEWS);
        return anyonesNews ? FROM_THE_WIDE_WORLD : FROM_THE_OWNERS_SOURCES;
    }
}
