package dev.bowerbird.web.fitness;

import dev.bowerbird.harness.retention.Retention;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A retention curve as a drawing of 100 by 100 units, and in words. */
public record RetentionChart(Retention retention) {
    private static final double SIZE = 100;

    /** A sentence, with its place in the drawing and what it lost. */
    public record Stretch(String text, String time, String lost, boolean worst, String x, String width) {}

    public String verdict() {
        String end =
                "%s were still watching at the end.".formatted(Graded.percent(retention.left(retention.seconds())));
        if (retention.sentences().isEmpty()) {
            return end;
        }
        return retention
                .worst()
                .map(loss -> "%s The biggest drop, %s of the viewers, came at “%s”"
                        .formatted(
                                end,
                                Graded.percent(loss.share()),
                                loss.sentence().text()))
                .orElse("No sentence lost many viewers. " + end);
    }

    public String line() {
        double top = top();
        return Stream.concat(Stream.of(0.0), retention.curve().stream().map(Retention.Point::second))
                .map(second -> x(second) + "," + units(1 - retention.left(second) / top))
                .collect(Collectors.joining(" "));
    }

    public String topLabel() {
        return Graded.percent(top());
    }

    public String halfLabel() {
        return Graded.percent(top() / 2);
    }

    public String length() {
        return time(retention.seconds());
    }

    public List<Stretch> stretches() {
        Optional<Retention.Loss> worst = retention.worst();
        return retention.losses().stream()
                .map(loss -> new Stretch(
                        loss.sentence().text(),
                        time(loss.sentence().start()),
                        Graded.percent(loss.share()),
                        worst.filter(loss::equals).isPresent(),
                        x(loss.sentence().start()),
                        x(loss.sentence().end() - loss.sentence().start())))
                .toList();
    }

    /** A part that people watch again can rise above the start. */
    private double top() {
        return retention.curve().stream()
                .mapToDouble(point -> retention.left(point.second()))
                .reduce(1, Math::max);
    }

    private String x(double second) {
        return units(second / retention.seconds());
    }

    private static String units(double share) {
        return String.format(Locale.ROOT, "%.2f", share * SIZE);
    }

    private static String time(double seconds) {
        Duration time = Duration.ofSeconds(Math.round(seconds));
        return "%d:%02d".formatted(time.toMinutes(), time.toSecondsPart());
    }
}
