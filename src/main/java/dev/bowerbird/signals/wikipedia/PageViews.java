package dev.bowerbird.signals.wikipedia;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.signals.LeadKeys;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.text.PlainText;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Articles that were read far more yesterday than a week before. Asking for a rise leaves out the pages that robots and
 * habit keep at the top.
 */
public record PageViews(Wikimedia wikimedia, Edition edition) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu/MM/dd", Locale.ROOT);
    private static final double WEIGHT = 0.6;
    private static final double LEAST_RISE = 2;

    /** As many introductions as the API gives in one answer. */
    private static final int MOST_ARTICLES = 20;

    private record Chart(LocalDate day, Map<String, Long> views) {}

    private record Rising(String title, long views, double strength) {}

    public Uni<Sensed> sense(Instant now) {
        LocalDate yesterday = LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(1);
        // A day's figures appear some hours after it ends.
        return chart(yesterday)
                .onFailure(Wikimedia::isNotFound)
                .recoverWithUni(() -> chart(yesterday.minusDays(1)))
                .chain(latest -> chart(latest.day().minusWeeks(1))
                        .chain(earlier -> Workers.blocking(() -> rising(latest, earlier)))
                        .chain(rising -> described(rising, latest.day())))
                .onFailure(Wikimedia::isNotFound)
                .transform(failure -> new WorkFailedException(
                        "there are no figures for %s yet. Try again later.".formatted(yesterday), failure));
    }

    private Uni<Chart> chart(LocalDate day) {
        String path = "/metrics/pageviews/top/%s.wikipedia/all-access/%s".formatted(edition.code(), DAY.format(day));
        return wikimedia
                .get(edition, edition.pageViews(), path)
                .map(reply -> new Chart(
                        day,
                        reply.at("/items/0/articles")
                                .valueStream()
                                .collect(Collectors.toMap(
                                        article ->
                                                article.path("article").asText().replace('_', ' '),
                                        article -> article.path("views").asLong(),
                                        Math::max))));
    }

    private static List<Rising> rising(Chart latest, Chart earlier) {
        // An article that was not in the earlier chart had at most the views of that chart's last.
        long unlisted = earlier.views().values().stream().min(Long::compare).orElse(0L);
        List<Map.Entry<String, Long>> risen = latest.views().entrySet().stream()
                .filter(article -> article.getValue() > 0)
                .filter(article ->
                        article.getValue() >= LEAST_RISE * earlier.views().getOrDefault(article.getKey(), unlisted))
                .filter(article -> Suitability.isSubject(article.getKey())
                        && !article.getKey().contains("|"))
                .filter(article -> !Suitability.isAdultOrTragic(article.getKey()))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(MOST_ARTICLES)
                .toList();
        return risen.stream()
                .map(article -> new Rising(
                        article.getKey(),
                        article.getValue(),
                        WEIGHT
                                * Math.sqrt((double) article.getValue()
                                        / risen.getFirst().getValue())))
                .toList();
    }

    /** A name alone does not show that it is a porn star's, or that its bearer has just died. */
    private Uni<Sensed> described(List<Rising> rising, LocalDate day) {
        if (rising.isEmpty()) {
            return Uni.createFrom().item(Sensed.of(List.of()));
        }
        String titles = rising.stream().map(Rising::title).collect(Collectors.joining("|"));
        return wikimedia
                .query(
                        edition,
                        "prop=extracts&exintro=1&explaintext=1&exsentences=2&titles=" + Addresses.encoded(titles))
                .map(query -> query.path("pages")
                        .valueStream()
                        .collect(Collectors.toMap(
                                page -> page.path("title").asText(),
                                page -> PlainText.summary(page.path("extract").asText()),
                                (first, _) -> first)))
                .map(introductions -> Sensed.of(rising.stream()
                        .flatMap(
                                article -> lead(article, introductions.getOrDefault(article.title(), ""), day).stream())
                        .toList()));
    }

    private Optional<Signal.Lead> lead(Rising article, String introduction, LocalDate day) {
        Pattern lifeJustEnded = Pattern.compile("\\d{4}[^()]{0,60}[–—†-][^()]{0,40}(%d|%d)[^()]{0,60}\\)"
                .formatted(day.getYear(), day.minusMonths(1).getYear()));
        if (introduction.isEmpty()
                || Suitability.isAdultOrTragic(introduction)
                || lifeJustEnded.matcher(introduction).find()) {
            return Optional.empty();
        }
        String title = PlainText.topic(article.title());
        return Optional.of(new Signal.Lead(
                Signal.Lead.Kind.PAGE_VIEWS,
                edition.name(),
                LeadKeys.of(Signal.Lead.Kind.PAGE_VIEWS, title),
                title,
                title,
                PlainText.summary("Read %d times on %s. %s".formatted(article.views(), day, introduction)),
                article.strength(),
                edition.article(article.title()),
                null));
    }
}
