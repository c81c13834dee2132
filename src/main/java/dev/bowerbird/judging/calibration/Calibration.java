package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Category;
import dev.bowerbird.judging.Tuning;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a channel's ratings and decisions mean for its next videos, at one moment. */
public final class Calibration {
    private final Map<Category, Tuning> tunings = new EnumMap<>(Category.class);
    private final Map<Category, Trust> trusts = new EnumMap<>(Category.class);

    /** Takes the gold set newest first. */
    public Calibration(List<GoldItem> gold, List<Revision> revisions, Instant now) {
        for (Category category : Category.values()) {
            Evidence evidence = Evidence.of(category, gold, revisions);
            tunings.put(category, evidence.tuning());
            trusts.put(category, Trust.of(evidence, now));
        }
    }

    public Tuning tuning(Category category) {
        return Objects.requireNonNull(tunings.get(category));
    }

    public Trust trust(Category category) {
        return Objects.requireNonNull(trusts.get(category));
    }
}
