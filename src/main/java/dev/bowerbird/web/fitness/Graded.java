package dev.bowerbird.web.fitness;

import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.harness.refresh.Results;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One video's figures, in words. */
public record Graded(Results.Result result) {
    private static final String UNKNOWN = "unknown";

    /** A figure, and where it came from. */
    public record Figure(String name, String value, String source) {
        public boolean known() {
            return !value.equals(UNKNOWN);
        }
    }

    public String title() {
        return result.title().isBlank() ? result.videoId() : result.title();
    }

    public String maker() {
        return result.variant() == null ? "Adopted" : result.variant() + (result.edited() ? ", edited by you" : "");
    }

    public List<Figure> figures() {
        Double fitness = result.fitness();
        return List.of(
                fitness == null ? new Figure("Points", UNKNOWN, "") : new Figure("Points", Points.of(fitness), views()),
                figure("Viewed", result.apv(), "from the API"),
                figure("Stayed", result.vsa(), "API estimate"));
    }

    private String views() {
        return Optional.ofNullable(result.vsa())
                .map(Measure::views)
                .map(views -> "%,d views".formatted(views))
                .orElse("");
    }

    private static Figure figure(String name, @Nullable Measure measure, String fromApi) {
        if (measure == null) {
            return new Figure(name, UNKNOWN, "");
        }
        return new Figure(
                name, percent(measure.value()), measure.source() == Measure.Source.API ? fromApi : "from an export");
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
