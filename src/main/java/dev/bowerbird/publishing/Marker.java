package dev.bowerbird.publishing;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tag by which an upload is found again. It says whose video it is, so that a studio that has forgotten the upload
 * can still tell: "bb", then in hex the channel, the slot's day and index, the revision, the film, and a part by chance.
 */
record Marker(String tag) {
    private static final Pattern FORM = Pattern.compile("bb(?<channel>[0-9a-f]{4})(?<day>[0-9a-f]{4})"
            + "(?<index>[0-9a-f]{4})(?<revision>[0-9a-f]{2})(?<film>[0-9a-f]{8})[0-9a-f]{6}");

    /** Each upload session has its own. */
    static Marker fresh(Case now) {
        Slot slot = now.item().slot();
        return new Marker("bb%.4s%04x%04x%02x%.8s%.6s"
                .formatted(
                        Hashes.of(slot.channel()),
                        (short) slot.date().toEpochDay(),
                        (short) slot.index(),
                        (byte) now.item().revision(),
                        Hashes.of(now.video().file()),
                        UUID.randomUUID()));
    }

    static Optional<Marker> among(List<String> tags) {
        return tags.stream().filter(FORM.asMatchPredicate()).findFirst().map(Marker::new);
    }

    /** Empty when it is another channel's. */
    Optional<Slot> slotIn(String channel) {
        return Hashes.of(channel).startsWith(part("channel"))
                ? Optional.of(new Slot(channel, LocalDate.ofEpochDay(number("day")), number("index")))
                : Optional.empty();
    }

    int revision() {
        return number("revision");
    }

    boolean isInSlotOf(Item item) {
        return slotIn(item.slot().channel()).filter(item.slot()::equals).isPresent();
    }

    /** Whether its video is the very one that the item has now. */
    boolean shows(Item item) {
        return isInSlotOf(item)
                && revision() == item.revision()
                && item.video() != null
                && Hashes.of(item.video().file()).startsWith(part("film"));
    }

    private int number(String name) {
        return HexFormat.fromHexDigits(part(name));
    }

    private String part(String name) {
        Matcher parts = FORM.matcher(tag);
        if (!parts.matches()) {
            throw new IllegalStateException("Not a marker: " + tag);
        }
        return parts.group(name);
    }
}
