package dev.bowerbird.signals.calendar;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Splits an iCalendar file into components. ical4j's own builder is not used: it gives up the whole file at the first
 * bad line, and its registry of time zones can reach for the network.
 */
final class CalendarFile {
    private static final Pattern FOLD = Pattern.compile("(?:\\r*+\\n|\\r)[ \\t]");

    /** These never nest, so each ends the one before it even when an END is missing. */
    private static final Set<String> OUTER = Set.of("VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE");

    private final List<Component> calendars = new ArrayList<>();
    private final Deque<Component> open = new ArrayDeque<>();

    private CalendarFile() {}

    /** A file may hold several calendars, one after another. */
    static List<Component> read(Download download) {
        download.limitParts('\n', "lines");
        download.limitParts('\r', "lines");
        download.limitParts(',', "listed values");
        // Lines are unfolded as bytes, since a fold may fall inside a character.
        byte[] unfolded = FOLD.matcher(new String(download.bytes(), StandardCharsets.ISO_8859_1))
                .replaceAll("")
                .getBytes(StandardCharsets.ISO_8859_1);
        String text = new String(unfolded, download.charset().orElse(StandardCharsets.UTF_8));
        CalendarFile file = new CalendarFile();
        text.replace("\uFEFF", "")
                .lines()
                .flatMap(line -> Property.parse(line.strip()).stream())
                .forEach(file::take);
        if (file.calendars.isEmpty()) {
            throw new BadInputException(
                    text.indexOf('\0') >= 0
                            ? "it is not UTF-8 text. If it is a calendar, unpack it or save it again as UTF-8."
                            : "it is not an iCalendar file. Export the calendar as .ics, or use its iCal address.");
        }
        return file.calendars;
    }

    private void take(Property property) {
        switch (property.name()) {
            case "BEGIN" -> begin(property.value().toUpperCase(Locale.ROOT));
            case "END" -> end(property.value());
            default -> {
                if (!open.isEmpty() && !property.value().isEmpty()) {
                    open.element().properties().add(property);
                }
            }
        }
    }

    private void begin(String name) {
        Component component = new Component(name, new ArrayList<>(), new ArrayList<>());
        if (name.equals("VCALENDAR")) {
            open.clear();
            calendars.add(component);
            open.push(component);
        } else if (OUTER.contains(name) || !open.isEmpty()) {
            if (open.isEmpty()) {
                begin("VCALENDAR");
            }
            while (OUTER.contains(name) && open.size() > 1) {
                open.pop();
            }
            open.element().parts().add(component);
            open.push(component);
        }
    }

    private void end(String name) {
        if (open.size() > 1 && open.element().name().equalsIgnoreCase(name)) {
            open.pop();
        }
    }
}
