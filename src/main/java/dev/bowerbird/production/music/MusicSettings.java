package dev.bowerbird.production.music;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.production.stock.Choices;
import dev.bowerbird.production.stock.Openverse;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A channel's {@code music} setting: where tracks come from, in turn.
 *
 * @param style the owner's words for what to search for or compose, in place of the mood's
 * @param paidPlan the owner's word that the ElevenLabs plan allows commercial use, which the free one does not
 * @param price in US dollars for a minute of composed music
 */
public record MusicSettings(
        List<Origin> from,
        @Nullable String style,
        boolean paidPlan,
        @Nullable Double price) {
    private static final int LONGEST_STYLE = 140;

    public enum Origin implements Labelled {
        LIBRARY,
        OPENVERSE,
        ELEVENLABS
    }

    @RegisterForReflection
    record Typed(
            @Nullable JsonNode from,
            @Nullable String style,
            @JsonProperty("paid_plan") @Nullable Boolean paidPlan,
            @Nullable Double price) {}

    /** Blocks. */
    public static MusicSettings of(Settings settings, Channel channel) {
        JsonNode section = settings.section(channel, Settings.Section.MUSIC, JsonNode.class)
                .orElse(null);
        Typed typed = section != null && section.isObject()
                ? settings.section(channel, Settings.Section.MUSIC, Typed.class).orElseThrow()
                : new Typed(section, null, null, null);
        if ((typed.price() != null && typed.price() < 0)
                || (typed.style() != null && typed.style().length() > LONGEST_STYLE)) {
            throw new BadInputException(
                    "The setting music takes a price of 0 or more, and a style of at most %d characters."
                            .formatted(LONGEST_STYLE));
        }
        return new MusicSettings(
                Optional.ofNullable(typed.from())
                        .flatMap(from -> Choices.of(from, Origin.class, "music"))
                        .orElse(List.of(Origin.LIBRARY)),
                typed.style() == null || typed.style().isBlank()
                        ? null
                        : typed.style().strip(),
                Objects.equals(typed.paidPlan(), true),
                typed.price());
    }

    /** Why no track can come from there, with the next step. Blocks. */
    Optional<String> obstacle(Origin origin, Settings settings, Channel channel) {
        return switch (origin) {
            case LIBRARY -> Optional.empty();
            case OPENVERSE ->
                Openverse.music(settings, channel, 0).isEmpty() ? Optional.of("not asked offline") : Optional.empty();
            case ELEVENLABS ->
                paidPlan
                        ? ElevenMusic.obstacle(settings)
                        : Optional.of(
                                "its free plan forbids commercial use; with a paid one, set music.paid_plan to true");
        };
    }

    /** For the owner. Blocks. */
    public String describe(Settings settings, Channel channel) {
        return from.isEmpty()
                ? "It is off."
                : from.stream()
                        .map(origin -> origin.label()
                                + obstacle(origin, settings, channel)
                                        .map(" (%s)"::formatted)
                                        .orElse(""))
                        .collect(Collectors.joining(", "));
    }
}
