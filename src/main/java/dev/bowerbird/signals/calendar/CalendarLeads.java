package dev.bowerbird.signals.calendar;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.LeadKeys;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.sky.LeadTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A calendar's coming events as leads, strongest at the ideal lead time. */
public final class CalendarLeads {
    private static final double WEIGHT = 0.8;
    private static final Duration IDEAL = Duration.ofDays(2);
    private static final Duration WINDOW = LeadTime.LONGEST;

    /** The triangle ends this long after the start, or with the event, so a holiday still counts on its own day. */
    private static final Duration GRACE = Duration.ofDays(1);

    private static final double SHARE_WHILE_RUNNING = 0.1;
    private static final Pattern YEAR_AT_THE_END = Pattern.compile("(?<=\\S)(, \\d{3,4}| \\(\\d{3,4}\\))\\.?$");

    private CalendarLeads() {}

    /** One lead for each event and day. Throws {@link BadInputException} for a file that is no calendar. */
    public static Sensed of(Download file, String origin, Channel channel, Instant now) {
        Rules rules = new Rules(now, now.plus(WINDOW));
        List<Signal.Lead> leads = new ArrayList<>();
        Set<String> faults = new LinkedHashSet<>();
        for (Component calendar : CalendarFile.read(file)) {
            Schedule schedule = new Schedule(calendar, channel.zone(), rules);
            faults.addAll(schedule.faults());
            schedule.occurrences().stream()
                    .filter(occurrence -> strength(occurrence, now) > 0
                            && !occurrence.event().title().isEmpty())
                    .forEach(occurrence -> leads.add(lead(occurrence, origin, channel, now)));
        }
        if (leads.stream().map(Signal.Lead::topic).anyMatch(PlainText::isGarbled)) {
            faults.add("some titles are garbled, as it is not UTF-8 text. Save it again as UTF-8.");
        }
        return Sensed.merged(List.of(new Sensed(leads, faults.stream().limit(10).toList())));
    }

    private static double strength(Occurrence occurrence, Instant now) {
        Instant start = occurrence.start().instant();
        if (now.isAfter(occurrence.end())) {
            return 0;
        }
        double ahead = Duration.between(now, start).toSeconds();
        double grace = Math.min(
                GRACE.toSeconds(), Duration.between(start, occurrence.end()).toSeconds());
        double rising = (WINDOW.toSeconds() - ahead) / WINDOW.minus(IDEAL).toSeconds();
        double falling = (ahead + grace) / (IDEAL.toSeconds() + grace);
        double least = ahead < IDEAL.toSeconds() && now.isBefore(occurrence.end()) ? SHARE_WHILE_RUNNING : 0;
        return WEIGHT * Math.clamp(Math.min(rising, falling), least, 1);
    }

    private static Signal.Lead lead(Occurrence occurrence, String origin, Channel channel, Instant now) {
        Component event = occurrence.event().source();
        String title = occurrence.event().title();
        LocalDate day = LocalDate.ofInstant(occurrence.start().instant(), channel.zone());
        // Java's plain English writes the month first, and the studio's other topics write the day first.
        Locale locale = channel.language().equals("en") ? Locale.UK : Locale.forLanguageTag(channel.language());
        return new Signal.Lead(
                Signal.Lead.Kind.CALENDAR,
                origin,
                // Not the UID: some servers make new ones for each download.
                LeadKeys.of(Signal.Lead.Kind.CALENDAR, title + "\n" + day),
                PlainText.topic(
                        title,
                        DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                                .withLocale(locale)
                                .format(day)),
                PlainText.topic(YEAR_AT_THE_END.matcher(title).replaceFirst("")),
                PlainText.summary(PlainText.withoutMarkup(event.text("DESCRIPTION"))),
                strength(occurrence, now),
                Addresses.parse(event.text("URL")).orElse(null),
                occurrence.end());
    }
}
