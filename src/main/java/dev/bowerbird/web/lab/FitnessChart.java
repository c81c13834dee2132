package dev.bowerbird.web.lab;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.digest.Week;
import dev.bowerbird.harness.insight.Points;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each scored video over time, with a smoothed line. */
@RegisterForReflection
public final class FitnessChart {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final int MOST_VIDEOS = 2000;
    private static final int MANY_VIDEOS = 150;
    private static final int DATES_SHOWN = 4;

    // A video is off the scale above this many typical deviations from the middle one, within these bounds.
    private static final double WILD_DEVIATIONS = 6;
    private static final double LEAST_HEADROOM = 0.3;
    private static final double MOST_HEADROOM = 0.7;

    /** The shape names a drawing in the template: the source of the measures, or "beyond". */
    @RegisterForReflection
    public record Dot(String x, String y, String shape, boolean edited, String label) {}

    @RegisterForReflection
    public record Tick(String at, String label) {}

    /** A row of the table that stands in for the drawing. */
    @RegisterForReflection
    public record WeekRow(String monday, int videos, String middle, String lowest, String highest) {}

    private record Video(Observation observation, LocalDate day, Fitness fitness) {
        double value() {
            return fitness.value();
        }
    }

    private final List<Video> videos;
    private final long unknown;
    private final double ceiling;
    private final double step;
    private final Scale across;
    private final Scale down;

    /** Empty while no video has both a date and a fitness. The videos come oldest first. */
    static Optional<FitnessChart> of(List<Observation> credited) {
        List<Video> scored = credited.stream()
                .filter(video -> video.uploaded() != null)
                .flatMap(video -> video.fitness().stream()
                        .map(fitness -> new Video(video, Objects.requireNonNull(video.uploaded()), fitness)))
                .toList();
        List<Video> latest = scored.subList(Math.max(0, scored.size() - MOST_VIDEOS), scored.size());
        return scored.isEmpty()
                ? Optional.empty()
                : Optional.of(new FitnessChart(latest, credited.size() - scored.size()));
    }

    private FitnessChart(List<Video> videos, long unknown) {
        this.videos = videos;
        this.unknown = unknown;
        // The lower median, so that of two videos the wild one does not set the scale.
        double middle = videos.stream().mapToDouble(Video::value).sorted().toArray()[(videos.size() - 1) / 2];
        double deviation = Trend.median(videos.stream().mapToDouble(video -> Math.abs(video.value() - middle)));
        double limit = middle + Math.clamp(WILD_DEVIATIONS * deviation, LEAST_HEADROOM, MOST_HEADROOM);
        DoubleSummaryStatistics shown = videos.stream()
                .mapToDouble(Video::value)
                .filter(value -> value <= limit)
                .summaryStatistics();
        double range = shown.getMax() - shown.getMin();
        this.ceiling = limit;
        this.step = range > 0.8 ? Math.ceil(range / 0.8) * 0.1 : 0.1;
        this.down = new Scale(step * (Math.floor(shown.getMax() / step) + 1), step * Math.floor(shown.getMin() / step));
        this.across = new Scale(
                (double) videos.getFirst().day().toEpochDay(),
                videos.getLast().day().toEpochDay() + 1.0);
    }

    /** A day's videos stand side by side within it. */
    public List<Dot> dots() {
        List<Dot> dots = new ArrayList<>();
        grouped(Video::day).forEach((day, ofDay) -> {
            for (int index = 0; index < ofDay.size(); index++) {
                dots.add(dot(ofDay.get(index), day.toEpochDay() + (index + 1.0) / (ofDay.size() + 1)));
            }
        });
        return dots;
    }

    /** A path in a box of 100 by 100, or nothing while the videos are too few. */
    public String line() {
        List<Trend.Point> points = videos.stream()
                .filter(video -> video.value() <= ceiling)
                .map(video -> new Trend.Point(video.day().toEpochDay() + 0.5, video.value()))
                .toList();
        return Trend.through(points).stream()
                .filter(stretch -> stretch.size() > 1)
                .map(stretch -> stretch.stream()
                        .map(point -> String.format(
                                Locale.ROOT, "%.2f %.2f", across.place(point.day()), down.place(point.fitness())))
                        .collect(Collectors.joining("L", "M", "")))
                .collect(Collectors.joining());
    }

    public List<Tick> levels() {
        return IntStream.rangeClosed(0, (int) Math.round((down.from() - down.to()) / step))
                .mapToObj(index -> down.to() + index * step)
                .map(level -> new Tick(down.percent(level), Points.of(level)))
                .toList();
    }

    public List<Tick> dates() {
        double days = across.to() - across.from();
        int stride = (int) Math.ceil(days / DATES_SHOWN);
        return IntStream.iterate(stride / 2, offset -> offset < days, offset -> offset + stride)
                .mapToObj(offset -> videos.getFirst().day().plusDays(offset))
                .map(day -> new Tick(across.percent(day.toEpochDay() + 0.5), (days > 330 ? MONTH : DAY).format(day)))
                .toList();
    }

    /** Newest first. */
    public List<WeekRow> weeks() {
        return grouped(video -> Week.of(video.day()).monday()).reversed().entrySet().stream()
                .map(week -> row(week.getKey(), week.getValue()))
                .toList();
    }

    public String summary() {
        String span = "%s from %s to %s."
                .formatted(
                        Points.count(videos.size(), "video"),
                        DATE.format(videos.getFirst().day()),
                        DATE.format(videos.getLast().day()));
        int quarter = videos.size() / 4;
        if (quarter < 20) {
            return "%s The middle one scored %s.".formatted(span, middle(videos));
        }
        return "%s The middle score was %s among the first %d, and %s among the latest %d."
                .formatted(
                        span,
                        middle(videos.subList(0, quarter)),
                        quarter,
                        middle(videos.subList(videos.size() - quarter, videos.size())),
                        quarter);
    }

    /** The videos that are not drawn, in words, or nothing. */
    public String leftOut() {
        return unknown == 0
                ? ""
                : "Not drawn: %s with too few views, or no figures or date yet."
                        .formatted(Points.count(unknown, "video"));
    }

    public boolean crowded() {
        return videos.size() > MANY_VIDEOS;
    }

    public boolean has(String shape) {
        return videos.stream().anyMatch(video -> shape(video).equals(shape));
    }

    public boolean hasEdited() {
        return videos.stream().anyMatch(FitnessChart::edited);
    }

    private Dot dot(Video video, double day) {
        Long views = video.fitness().views();
        String label = "%s: %s points, %s, %s, figures from %s%s"
                .formatted(
                        video.observation().title(),
                        Points.of(video.value()),
                        DATE.format(video.day()),
                        views == null ? "views unknown" : Points.count(views, "view"),
                        switch (source(video)) {
                            case "api" -> "the API";
                            case "export" -> "an export";
                            default -> "the API and an export";
                        },
                        edited(video) ? ", edited by you" : "");
        String y = video.value() > ceiling ? "-10" : down.percent(video.value());
        return new Dot(across.percent(day), y, shape(video), edited(video), label);
    }

    private String shape(Video video) {
        return video.value() > ceiling ? "beyond" : source(video);
    }

    private static String source(Video video) {
        Measure.Source apv = video.fitness().apv().source();
        return apv == video.fitness().vsa().source() ? apv.label() : "mixed";
    }

    private static boolean edited(Video video) {
        Origin origin = video.observation().origin();
        return origin != null && origin.edited();
    }

    private NavigableMap<LocalDate, List<Video>> grouped(Function<Video, LocalDate> key) {
        return videos.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }

    private static WeekRow row(LocalDate monday, List<Video> videos) {
        DoubleSummaryStatistics all = videos.stream().mapToDouble(Video::value).summaryStatistics();
        return new WeekRow(
                DATE.format(monday), videos.size(), middle(videos), Points.of(all.getMin()), Points.of(all.getMax()));
    }

    private static String middle(List<Video> videos) {
        return Points.of(Trend.median(videos.stream().mapToDouble(Video::value)));
    }
}
