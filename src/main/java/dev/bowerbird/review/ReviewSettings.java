package dev.bowerbird.review;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.calibration.Trust;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A channel's {@code review} section.
 *
 * @param pauseDays routine runs make nothing new while this many days have videos in review; 0 never pauses
 * @param auto the categories that publish without a person, while their calibration holds
 */
public record ReviewSettings(int pauseDays, Map<Category, Bar> auto) {
    public static final ReviewSettings DEFAULT = new ReviewSettings(3, Map.of());

    /** The least score and confidence. */
    public record Bar(double score, double confidence) {}

    @RegisterForReflection
    record Section(
            @JsonProperty("pause_days") @Nullable Integer pauseDays,
            @Nullable Map<String, @Nullable BarEntry> auto) {}

    @RegisterForReflection
    record BarEntry(@Nullable Double score, @Nullable Double confidence) {}

    public ReviewSettings {
        auto = Map.copyOf(auto);
        if (pauseDays < 0) {
            throw new BadInputException("The setting review.pause_days is %d. Give a number of days, or 0 for no pause."
                    .formatted(pauseDays));
        }
    }

    public static ReviewSettings read(Settings settings, Channel channel) {
        return settings.section(channel, Settings.Section.REVIEW, Section.class)
                .map(ReviewSettings::of)
                .orElse(DEFAULT);
    }

    /** Why nothing new is made, given the dates of the videos in review. A day may always be finished. */
    public Optional<String> pause(List<LocalDate> waiting, LocalDate today) {
        long days =
                waiting.stream().filter(date -> !date.equals(today)).distinct().count();
        return pauseDays > 0 && days >= pauseDays
                ? Optional.of(
                        "Creation is paused: %d videos of %d days wait for review. Decide on them to go on, or ask for a topic."
                                .formatted(waiting.size(), days))
                : Optional.empty();
    }

    /**
     * Approves a released item that clears its category's bar, while the category's calibration holds. What the owner has
     * changed, or must vouch for, waits for them.
     */
    public Item approveIfTrusted(Item item, Trust trust, Instant now) {
        Bar bar = auto.get(item.idea().category());
        Scorecard card = item.work().best().map(Attempt.Entry::scorecard).orElse(null);
        if (bar == null
                || card == null
                || item.disposition() != Disposition.IN_REVIEW
                || needsAPerson(item)
                || card.mean() < bar.score()
                || card.confidence() < bar.confidence()) {
            return item;
        }
        List<String> doubts = trust.doubtsAbout(card);
        if (!doubts.isEmpty()) {
            return item.noting(
                    "It reached your bar for publishing by itself, but was left to you because its category's calibration did not hold. "
                            + String.join(" ", doubts));
        }
        String why = "Its score of %.2f and confidence of %.2f reach the %.2f and %.2f that you set."
                .formatted(card.mean(), card.confidence(), bar.score(), bar.confidence());
        return item.decided(Decision.of(Decision.Kind.APPROVE, why, Item.STUDIO, now, item.revision()));
    }

    private static boolean needsAPerson(Item item) {
        return !item.decisions().isEmpty()
                || item.idea().isRemake()
                || !item.doubts().isEmpty()
                || item.provenance().sources().stream().anyMatch(source -> source.rights() == Credit.Rights.CITED);
    }

    private static ReviewSettings of(Section section) {
        Map<Category, Bar> auto = new EnumMap<>(Category.class);
        if (section.auto() != null) {
            section.auto().forEach((name, entry) -> auto.put(category(name), bar(name, entry)));
        }
        return new ReviewSettings(Objects.requireNonNullElse(section.pauseDays(), DEFAULT.pauseDays), auto);
    }

    private static Category category(String typed) {
        return Labelled.parse(Category.class, typed)
                .orElseThrow(() -> new BadInputException("The setting review.auto has \"%s\". Choose from %s."
                        .formatted(typed, String.join(", ", Labelled.labels(Category.class)))));
    }

    private static Bar bar(String category, @Nullable BarEntry entry) {
        if (entry == null
                || entry.score() == null
                || entry.confidence() == null
                || !isShare(entry.score())
                || !isShare(entry.confidence())) {
            throw new BadInputException(
                    "The setting review.auto.%s needs two numbers from 0 to 1, as in {score: 0.85, confidence: 0.7}."
                            .formatted(category));
        }
        return new Bar(entry.score(), entry.confidence());
    }

    private static boolean isShare(double value) {
        return value >= 0 && value <= 1;
    }
}
