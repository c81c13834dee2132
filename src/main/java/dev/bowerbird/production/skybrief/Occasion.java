package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.sky.SkyEvent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An event as one channel meets it, and the way that channel says dates and times. */
record Occasion(
        SkyEvent event,
        LocalDate today,
        ZoneId zone,
        @Nullable Place place) {
    /** No zone's clocks are further than this from the Sun in the places that keep it. */
    private static final double LOCAL_CLOCK_HOURS = 3.5;

    /** Further ahead than this, a date without its year could be taken for one just gone. */
    private static final int YEARLESS_DAYS = 300;

    private static final int MORNING_ENDS_HOUR = 8;
    private static final int EVENING_HOUR = 17;

    Instant time() {
        return event.utc();
    }

    /** The figures that every event has. */
    Figures figures() {
        Figures figures = new Figures();
        boolean distant = local(time()).toLocalDate().isAfter(today.plusDays(YEARLESS_DAYS));
        figures.flag(event.kind().code(), true);
        figures.put("date", format(time(), distant ? "EEEE d MMMM uuuu" : "EEEE d MMMM"));
        figures.put("shortDate", shortDate(time()));
        figures.put("month", format(time(), "MMMM"));
        figures.put("time", clock(time()));
        figures.put("zone", zoneSuffix());
        if (place != null) {
            figures.put(
                    "place", place.name().isBlank() ? "your area" : place.name().strip());
        }
        return figures;
    }

    boolean southern() {
        return place != null && place.southern();
    }

    ZonedDateTime local(Instant time) {
        return time.atZone(zone);
    }

    /** Such as "4:12 pm", to the nearest minute. */
    String clock(Instant time) {
        String clock = format(toMinute(time), "h:mm a").toLowerCase(Locale.ROOT).replace(":00", "");
        return clock.equals("12 pm") ? "noon" : clock;
    }

    /** The hour in which a time falls, such as "4 pm". */
    String hour(Instant time) {
        return clock(local(time).truncatedTo(ChronoUnit.HOURS).toInstant());
    }

    /** Such as "4:12 pm that day" or "3 am on Friday", with the zone where it needs naming. */
    String moment(Instant time) {
        if (clock(time).equals("12 am")) {
            return "midnight" + zoneSuffix() + " on " + weekday(time.minusSeconds(3600)) + " night";
        }
        return clock(time) + zoneSuffix() + " " + dayOf(time);
    }

    /** Told just after the event's date, where its weekday again would be dull and an earlier one sound like a slip. */
    private String dayOf(Instant time) {
        LocalDate date = local(time).toLocalDate();
        LocalDate eventDate = local(time()).toLocalDate();
        int hour = local(time).getHour();
        if (date.equals(eventDate)) {
            return hour < MORNING_ENDS_HOUR ? "that morning" : "that day";
        }
        if (date.plusDays(1).equals(eventDate)) {
            return hour >= EVENING_HOUR ? "the evening before" : "the day before";
        }
        return "on " + weekday(time);
    }

    String shortDate(Instant time) {
        return format(time, "EEE d MMM");
    }

    String weekday(Instant time) {
        return format(time, "EEEE");
    }

    /** Never rounds into the next day, whose date would then be wrong. */
    private Instant toMinute(Instant time) {
        Instant rounded = time.plusSeconds(30);
        return local(rounded).toLocalDate().equals(local(time).toLocalDate()) ? rounded : time;
    }

    private String format(Instant time, String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(local(time));
    }

    /** Empty where the clocks are the place's own. */
    String zoneSuffix() {
        return clocksAreLocal() ? "" : " " + zoneName();
    }

    /** A channel with a place but with the zone left at UTC must not pass its times off as local. */
    private boolean clocksAreLocal() {
        if (place == null || zone.normalized().equals(ZoneOffset.UTC)) {
            return false;
        }
        double offsetHours = local(time()).getOffset().getTotalSeconds() / 3600.0;
        return Math.abs(Math.IEEEremainder(offsetHours - place.longitude() / 15, 24)) <= LOCAL_CLOCK_HOURS;
    }

    private String zoneName() {
        if (zone.normalized() instanceof ZoneOffset offset) {
            return offset.equals(ZoneOffset.UTC)
                    ? "Universal Time"
                    : "UTC"
                            + offset.getId()
                                    .replaceFirst("^\\+0?", " plus ")
                                    .replaceFirst("^-0?", " minus ")
                                    .replace(":00", "");
        }
        String id = zone.getId();
        return id.contains("/")
                ? id.substring(id.lastIndexOf('/') + 1).replace('_', ' ') + " time"
                : zone.getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    }
}
