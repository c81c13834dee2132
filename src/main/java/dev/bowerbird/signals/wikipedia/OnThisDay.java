package dev.bowerbird.signals.wikipedia;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.web.StatusException;
import dev.bowerbird.signals.LeadKeys;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.text.PlainText;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Anniversaries from Wikipedia's "on this day", round ones strongest. */
public record OnThisDay(Wikimedia wikimedia, Edition edition) {
    private static final DateTimeFormatter MONTH_AND_DAY = DateTimeFormatter.ofPattern("MM/dd", Locale.ROOT);
    private static final Pattern PICTURED = Pattern.compile(" \\([^()]{0,40}(pictured|depicted|shown)\\)");

    public Uni<Sensed> sense(LocalDate day, ZoneId zone) {
        return wikimedia
                .get(edition, edition.site(), "/api/rest_v1/feed/onthisday/events/" + MONTH_AND_DAY.format(day))
                .onFailure(failure -> failure instanceof StatusException refusal
                        && (refusal.status() == 404 || refusal.status() == 501))
                .transform(failure -> new WorkFailedException(
                        "%s has no such list. Set on_this_day to false.".formatted(edition.name()), failure))
                .chain(reply -> Workers.blocking(() -> Sensed.of(reply.path("events")
                        .valueStream()
                        .flatMap(event -> lead(event, day, zone).stream())
                        .toList())));
    }

    private Optional<Signal.Lead> lead(JsonNode event, LocalDate day, ZoneId zone) {
        String text =
                PlainText.line(PICTURED.matcher(event.path("text").asText()).replaceAll(""));
        int year = event.path("year").asInt();
        // There was no year 0.
        int yearsAgo = day.getYear() - year - (year < 0 ? 1 : 0);
        List<String> titles = event.path("pages")
                .valueStream()
                .map(page -> PlainText.topic(page.path("title").asText().replace('_', ' ')))
                .filter(Suitability::isSubject)
                .toList();
        if (text.isEmpty() || year == 0 || yearsAgo < 1 || Suitability.isAdultOrTragic(text + " " + titles)) {
            return Optional.empty();
        }
        // The pages come in the order of their links, and the first is often only a country or an era.
        return titles.stream()
                .max(Comparator.comparingInt(title -> Similarity.words(title).size()))
                .map(subject -> new Signal.Lead(
                        Signal.Lead.Kind.ON_THIS_DAY,
                        edition.name(),
                        LeadKeys.of(Signal.Lead.Kind.ON_THIS_DAY, day + "\n" + year + "\n" + subject),
                        PlainText.topic(text.replaceFirst("\\.$", ""), year < 0 ? -year + " BC" : String.valueOf(year)),
                        subject,
                        PlainText.summary(text),
                        strength(yearsAgo),
                        edition.article(subject),
                        day.plusDays(1).atStartOfDay(zone).toInstant()));
    }

    private static double strength(int yearsAgo) {
        if (yearsAgo % 50 == 0) {
            return 0.65;
        }
        if (yearsAgo % 25 == 0) {
            return 0.55;
        }
        return yearsAgo % 10 == 0 ? 0.45 : 0.3;
    }
}
