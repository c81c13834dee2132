package dev.bowerbird.publishing.standin;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Analytics API's reports. Its figures lag, and a range is trimmed in silence to the last finished day. */
final class AnalyticsService {
    private static final ZoneId PACIFIC = ZoneId.of("America/Los_Angeles");
    private static final Set<String> PARAMETERS =
            Set.of("ids", "startDate", "endDate", "metrics", "dimensions", "filters", "sort", "maxResults");
    private static final Set<String> VIDEO_METRICS = Set.of("views", "engagedViews", "averageViewPercentage");

    private final VideoService videos;
    private final Clock clock;
    private final Map<String, Viewers> drawn = new HashMap<>();
    private Function<HostedVideo, Viewers> audience = _ -> Viewers.NONE;
    Map<String, Long> searches = Map.of();
    Duration delay = Duration.ofHours(60);

    AnalyticsService(VideoService videos, Clock clock) {
        this.videos = videos;
        this.clock = clock;
    }

    void audience(Function<HostedVideo, Viewers> next) {
        audience = next;
        drawn.clear();
    }

    Answer report(Call call, String account) {
        Breach.unless(PARAMETERS.containsAll(call.query.keySet()), "An unknown parameter, or paging, which fails");
        Breach.unless(call.query("ids").equals("channel==MINE"), "ids must be channel==MINE");
        List<LocalDate> days = days(call);
        String dimension = call.query("dimensions");
        List<Map<String, ?>> rows = switch (dimension) {
            case "video" -> byVideo(call, account, days);
            case "day" -> byDay(call, account, days);
            case "elapsedVideoTimeRatio" -> curve(call, account, days);
            case "insightTrafficSourceDetail" -> searches(call);
            default -> throw new IllegalArgumentException("No such report: " + dimension);
        };

        List<String> columns =
                Stream.concat(Stream.of(dimension), metrics(call).stream()).toList();
        Map<String, Object> table = new HashMap<>(Map.of("kind", "youtubeAnalytics#resultTable"));
        table.put(
                "columnHeaders",
                columns.stream()
                        .map(name -> header(name, name.equals(dimension)))
                        .toList());
        if (!rows.isEmpty()) {
            table.put(
                    "rows",
                    rows.stream()
                            .map(row -> columns.stream().map(row::get).toList())
                            .toList());
        }
        return Answer.json(200, table);
    }

    private static Map<String, String> header(String name, boolean dimension) {
        String type = switch (name) {
            case "views", "engagedViews" -> "INTEGER";
            case "video", "day", "insightTrafficSourceDetail" -> "STRING";
            default -> "FLOAT";
        };
        return Map.of("name", name, "columnType", dimension ? "DIMENSION" : "METRIC", "dataType", type);
    }

    private List<LocalDate> days(Call call) {
        LocalDate first = LocalDate.parse(call.query("startDate"));
        LocalDate last = LocalDate.parse(call.query("endDate"));
        Breach.unless(!last.isBefore(first), "The range ends before it starts");
        LocalDate unfinished = LocalDate.ofInstant(clock.instant().minus(delay), PACIFIC);
        return first.datesUntil(last.plusDays(1)).filter(unfinished::isAfter).toList();
    }

    private List<Map<String, ?>> byVideo(Call call, String account, List<LocalDate> days) {
        Breach.unless(VIDEO_METRICS.containsAll(metrics(call)), "An unknown metric");
        return filtered(call, account).stream()
                .filter(video -> views(video, days) > 0)
                .sorted(Comparator.comparingLong(video -> -views(video, days)))
                .limit(most(call, 200))
                .<Map<String, ?>>map(video -> Map.of(
                        "video",
                        video.id,
                        "views",
                        views(video, days),
                        "engagedViews",
                        Math.round(views(video, days) * viewers(video).stayed()),
                        "averageViewPercentage",
                        100 * viewers(video).viewed()))
                .toList();
    }

    private List<Map<String, ?>> byDay(Call call, String account, List<LocalDate> days) {
        Breach.unless(metrics(call).equals(List.of("views")), "Only views are served by day");
        List<HostedVideo> chosen = filtered(call, account);
        List<Map<String, ?>> rows = new ArrayList<>();
        for (LocalDate day : days) {
            long views = chosen.stream()
                    .mapToLong(video -> views(video, List.of(day)))
                    .sum();
            if (views > 0) {
                rows.add(Map.of("day", day.toString(), "views", views));
            }
        }
        return rows;
    }

    private List<Map<String, ?>> curve(Call call, String account, List<LocalDate> days) {
        Breach.unless(call.query("filters").matches("video==[\\w-]+"), "A curve is of exactly one video");
        Breach.unless(metrics(call).equals(List.of("audienceWatchRatio")), "Not a metric of retention");
        return filtered(call, account).stream()
                .filter(video -> views(video, days) > 0)
                .<Map<String, ?>>flatMap(video -> IntStream.rangeClosed(1, 100)
                        .mapToObj(step -> Map.of(
                                "elapsedVideoTimeRatio",
                                step / 100.0,
                                "audienceWatchRatio",
                                viewers(video).watching().applyAsDouble(step / 100.0))))
                .toList();
    }

    private List<Map<String, ?>> searches(Call call) {
        Breach.unless(call.query("filters").equals("insightTrafficSourceType==YT_SEARCH"), "It needs a source type");
        Breach.unless(metrics(call).equals(List.of("views")), "Only views are served by search");
        return searches.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(most(call, 25))
                .<Map<String, ?>>map(
                        search -> Map.of("insightTrafficSourceDetail", search.getKey(), "views", search.getValue()))
                .toList();
    }

    private List<HostedVideo> filtered(Call call, String account) {
        String filter = call.query("filters");
        Breach.unless(filter.isEmpty() || filter.startsWith("video=="), "An unknown filter");
        List<String> ids = List.of(filter.replace("video==", "").split(",", -1));
        Breach.unless(ids.size() <= 500, "At most 500 videos");
        return videos.videos.stream()
                .filter(video -> video.account.equals(account) && (filter.isEmpty() || ids.contains(video.id)))
                .toList();
    }

    private long views(HostedVideo video, List<LocalDate> days) {
        return video.publicSince()
                .map(since -> LocalDate.ofInstant(since, PACIFIC))
                .map(first -> days.stream()
                        .filter(day -> !day.isBefore(first))
                        .mapToLong(day ->
                                viewers(video).viewsOnDay().applyAsLong((int) ChronoUnit.DAYS.between(first, day)))
                        .sum())
                .orElse(0L);
    }

    private Viewers viewers(HostedVideo video) {
        return drawn.computeIfAbsent(video.id, _ -> audience.apply(video));
    }

    private static int most(Call call, int limit) {
        Breach.unless(call.query("sort").equals("-views"), "It needs a descending sort");
        int most = Integer.parseInt(call.query("maxResults"));
        Breach.unless(most <= limit, "maxResults is at most " + limit);
        return most;
    }

    private static List<String> metrics(Call call) {
        return List.of(call.query("metrics").split(",", -1));
    }
}
