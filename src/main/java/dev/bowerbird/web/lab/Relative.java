package dev.bowerbird.web.lab;

import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.harness.lab.Survey;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A variant, in the words of the family tree. */
@RegisterForReflection
public record Relative(Survey.Rated variant, Survey.@Nullable Rated parent, boolean leader) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

    public String id() {
        return variant.id();
    }

    public boolean lives() {
        return variant.fate() == Fate.LIVING;
    }

    /** As a class. */
    public String standing() {
        return switch (variant.fate()) {
            case LIVING -> leader ? "leader" : "living";
            case WAITING -> "waiting";
            case EXTINCT, DISPLACED, NEVER_AIRED, REVERTED, MISSING -> "retired";
        };
    }

    public String badge() {
        return switch (variant.fate()) {
            case LIVING -> leader ? "Leader" : "Living";
            case WAITING -> "Waiting";
            case REVERTED -> "Reverted";
            case MISSING -> "Missing";
            case EXTINCT, DISPLACED, NEVER_AIRED -> "Retired";
        };
    }

    public List<Change> changes() {
        return parent == null ? List.of() : Change.between(parent.genes(), variant.genes());
    }

    public String descent() {
        if (variant.parent() == null) {
            return variant.genes().isEmpty() ? "Its parent is unknown" : "A founder";
        }
        boolean alike = parent != null
                && !parent.genes().isEmpty()
                && !variant.genes().isEmpty()
                && changes().isEmpty();
        return "Child of " + variant.parent() + (alike ? ", and airs just like it" : "");
    }

    public String life() {
        String born = variant.born() == null ? "" : "Born %s. ".formatted(DATE.format(variant.born()));
        String retired = variant.ended() == null ? "Retired" : "Retired " + DATE.format(variant.ended());
        return born
                + switch (variant.fate()) {
                    case LIVING -> "";
                    case WAITING -> "It waits for room among the living, or for evolution to be resumed.";
                    case EXTINCT -> retired + ": too many days without a video.";
                    case DISPLACED -> retired + ": the weakest when another was born.";
                    case NEVER_AIRED -> retired + ": none of its videos was published.";
                    case REVERTED -> retired + ". You reverted its merge.";
                    case MISSING -> "Its folder is gone or unreadable. It comes back with the folder.";
                };
    }

    /** Nothing while it has no result. */
    public String points() {
        return variant.fitness() == null ? "" : Points.of(variant.fitness().value());
    }

    public String range() {
        return variant.fitness() == null ? "" : Points.range(variant.fitness());
    }

    public String results() {
        return variant.results() == 0 ? "No result" : Points.count(variant.results(), "result");
    }
}
