package dev.bowerbird.backup;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Backups are ordered by their numbers, so a wrong clock cannot make an old one the newest. */
record BackupId(long number, Instant at) implements Comparable<BackupId> {
    private static final Pattern FORM = Pattern.compile("(\\d{1,15})-(\\d{8}T\\d{6}Z)");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssX").withZone(ZoneOffset.UTC);

    BackupId {
        at = at.truncatedTo(ChronoUnit.SECONDS);
    }

    static Optional<BackupId> parse(String name) {
        Matcher parts = FORM.matcher(name);
        try {
            return parts.matches()
                    ? Optional.of(
                            new BackupId(Long.parseLong(parts.group(1)), TIME.parse(parts.group(2), Instant::from)))
                    : Optional.empty();
        } catch (DateTimeParseException noTime) {
            return Optional.empty();
        }
    }

    /** Whole, or by its number alone. */
    boolean isCalled(String typed) {
        return typed.strip().equalsIgnoreCase(toString()) || typed.strip().equals(Long.toString(number));
    }

    @Override
    public int compareTo(BackupId other) {
        return Comparator.comparingLong(BackupId::number)
                .thenComparing(BackupId::at)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return number + "-" + TIME.format(at);
    }
}
