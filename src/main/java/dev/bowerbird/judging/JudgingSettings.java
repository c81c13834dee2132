package dev.bowerbird.judging;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Category;
import dev.bowerbird.judging.rules.Posture;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A channel's {@code judging} section.
 *
 * @param mean the least mean score that passes the quality gate
 * @param floor the least score that any one dimension may have
 * @param samples how many times each model judge is asked
 * @param categories those whose standard is not the default
 * @param tuning not a setting: what calibration has learned of the category in hand
 */
public record JudgingSettings(
        double mean, double floor, int samples, Map<Category, Standard> categories, Tuning tuning) {
    public static final JudgingSettings DEFAULT = new JudgingSettings(0.6, 0.4, 2, Map.of());

    private static final int FEWEST_SAMPLES = 2;
    private static final int MOST_SAMPLES = 8;

    /**
     * What the rules ask of one category.
     *
     * @param exempt its scripts are fiction or jokes, so their claims are not checked
     */
    public record Standard(Posture posture, boolean citationsOptional, boolean exempt) {}

    @RegisterForReflection
    record Section(
            @Nullable Double mean,
            @Nullable Double floor,
            @Nullable Double samples,
            @Nullable Map<String, @Nullable CategoryEntry> categories) {}

    @RegisterForReflection
    record CategoryEntry(
            @Nullable String tone,
            @Nullable String citations,
            @Nullable String claims) {}

    private enum Citations implements Labelled {
        REQUIRED,
        OPTIONAL
    }

    private enum Claims implements Labelled {
        CHECKED,
        EXEMPT
    }

    public JudgingSettings {
        requireShare("mean", mean);
        requireShare("floor", floor);
        requireSamples(samples);
        categories = Map.copyOf(categories);
    }

    public JudgingSettings(double mean, double floor, int samples, Map<Category, Standard> categories) {
        this(mean, floor, samples, categories, Tuning.NONE);
    }

    public static JudgingSettings read(Settings settings, Channel channel) {
        return settings.section(channel, Settings.Section.JUDGING, Section.class)
                .map(JudgingSettings::of)
                .orElse(DEFAULT);
    }

    public JudgingSettings tuned(Tuning learned) {
        return new JudgingSettings(mean, floor, samples, categories, learned);
    }

    public Standard standard(Category category) {
        return categories.getOrDefault(category, defaultStandard(category));
    }

    private static Standard defaultStandard(Category category) {
        return switch (category) {
            case SKY_BRIEF -> new Standard(Posture.STRICT, true, false);
            case EXPLAINER, QUIZ, COUNTDOWN -> new Standard(Posture.BALANCED, false, false);
            case MEME, STORY -> new Standard(Posture.BALANCED, true, true);
            case OWN_SCRIPT -> new Standard(Posture.BALANCED, true, false);
        };
    }

    private static JudgingSettings of(Section section) {
        Map<Category, Standard> categories = new EnumMap<>(Category.class);
        if (section.categories() != null) {
            section.categories().forEach((name, entry) -> {
                Category category = choice(Category.class, "categories", name);
                if (entry != null) {
                    categories.put(category, standardOf(category, entry));
                }
            });
        }
        return new JudgingSettings(
                Objects.requireNonNullElse(section.mean(), DEFAULT.mean),
                Objects.requireNonNullElse(section.floor(), DEFAULT.floor),
                section.samples() == null ? DEFAULT.samples : requireSamples(section.samples()),
                categories);
    }

    private static Standard standardOf(Category category, CategoryEntry entry) {
        Standard usual = defaultStandard(category);
        String path = "categories." + category.label();
        return new Standard(
                entry.tone() == null ? usual.posture() : choice(Posture.class, path + ".tone", entry.tone()),
                entry.citations() == null
                        ? usual.citationsOptional()
                        : choice(Citations.class, path + ".citations", entry.citations()) == Citations.OPTIONAL,
                entry.claims() == null
                        ? usual.exempt()
                        : choice(Claims.class, path + ".claims", entry.claims()) == Claims.EXEMPT);
    }

    private static <E extends Enum<E> & Labelled> E choice(Class<E> type, String setting, String typed) {
        return Labelled.parse(type, typed)
                .orElseThrow(() -> new BadInputException("The setting judging.%s has \"%s\". Choose from %s."
                        .formatted(setting, typed, String.join(", ", Labelled.labels(type)))));
    }

    private static void requireShare(String setting, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new BadInputException(
                    "The setting judging.%s is %s. Give a number from 0 to 1, such as 0.6.".formatted(setting, value));
        }
    }

    private static int requireSamples(double samples) {
        if (samples != Math.rint(samples) || samples < FEWEST_SAMPLES || samples > MOST_SAMPLES) {
            throw new BadInputException("The setting judging.samples must be a whole number from %d to %d."
                    .formatted(FEWEST_SAMPLES, MOST_SAMPLES));
        }
        return (int) samples;
    }
}
