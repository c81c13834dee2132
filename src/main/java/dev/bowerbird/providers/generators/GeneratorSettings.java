package dev.bowerbird.providers.generators;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Generation.Medium;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The generators that a channel has bound.
 *
 * @param check null when the owner looks for themselves
 * @param style words that end each prompt of the studio's own
 * @param label shown on each scene with something generated
 * @param patience how long a run waits for a job before it goes on to other videos
 * @param giveUp how long a video waits for a job before it is made without it
 * @param lacks a sentence about each thing that is set up but cannot be used
 */
public record GeneratorSettings(
        List<MediaGenerator> generators,
        @Nullable SafetyCheck check,
        String style,
        String label,
        Duration patience,
        Duration giveUp,
        List<String> lacks) {
    /** Blocks. Fails with a {@link BadInputException}. */
    public static GeneratorSettings read(Settings settings, Channel channel) {
        return new GeneratorReader(settings)
                .read(settings.section(channel, Settings.Section.GENERATORS, GeneratorsSection.class)
                        .orElse(GeneratorsSection.EMPTY));
    }

    public Optional<MediaGenerator> of(Medium medium) {
        return generators.stream()
                .filter(generator -> generator.medium() == medium)
                .findFirst();
    }

    /** Lines for the owner. They hold no secret. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        for (MediaGenerator generator : generators) {
            lines.add("Generated %ss: %s (%s), %d a video at most, at %s."
                    .formatted(
                            generator.medium().noun(),
                            generator.service().name(),
                            generator.model(),
                            generator.perVideo(),
                            generator.price() == null
                                    ? "an unknown price"
                                    : String.format(Locale.ROOT, "$%.2f each", generator.price())));
        }
        if (!generators.isEmpty()) {
            lines.add(
                    check == null
                            ? "There is no safety check, so a video with anything generated is blocked until you vouch for it."
                            : "The safety check is the " + check.name() + ".");
        }
        lines.addAll(lacks);
        return lines;
    }
}
