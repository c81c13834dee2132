package dev.bowerbird.web.schedule;

import dev.bowerbird.alerts.Delivery;
import dev.bowerbird.alerts.Dialect;
import dev.bowerbird.backup.BackupStatus;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.studio.driver.Outlook;
import dev.bowerbird.web.page.Notice.Tone;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the Schedule page shows. A fault in the settings takes the place of its part only, so that the kill switch can
 * always be reached.
 */
@RegisterForReflection
public record SchedulePage(
        ZoneId zone, Cycles cycles, List<Halt> halts, Hook hook, List<Delivery> deliveries, BackupStatus backup) {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM 'at' HH:mm", Locale.ENGLISH);

    @RegisterForReflection
    public record Cycles(@Nullable Outlook outlook, String fault) {
        public String times() {
            return Stream.ofNullable(outlook)
                    .flatMap(known -> known.schedule().times().stream())
                    .map(LocalTime::toString)
                    .collect(Collectors.joining(", "));
        }
    }

    @RegisterForReflection
    public record Hook(@Nullable Dialect dialect, String fault) {
        public String service() {
            return switch (dialect) {
                case null -> "nowhere";
                case SLACK -> "Slack";
                case DISCORD -> "Discord";
                case NTFY -> "ntfy";
                case JSON -> "your webhook, as JSON";
            };
        }
    }

    @RegisterForReflection
    public record Switch(Family family, String name, boolean halted, String detail) {}

    @RegisterForReflection
    public record Sent(String headline, Tone tone, String state, String detail) {}

    public List<Switch> switches() {
        return Stream.of(Family.values()).map(this::switchOf).toList();
    }

    public boolean allHalted() {
        return halts.size() == Family.values().length;
    }

    public List<Sent> sent() {
        return deliveries.stream().map(this::sent).toList();
    }

    private Switch switchOf(Family family) {
        Switch running = switch (family) {
            case CREATION -> new Switch(family, "Creation", false, "Writing and rendering videos.");
            case PUBLISHING ->
                new Switch(
                        family, "Publishing", false, "Uploading. What is already scheduled on YouTube still goes out.");
            case EVOLUTION -> new Switch(family, "Evolution", false, "Changing how videos are made.");
            case DIRECTOR -> new Switch(family, "Director", false, "Its turns, tools and schedules.");
        };
        return halts.stream()
                .filter(halt -> halt.family() == family)
                .map(halt -> new Switch(
                        family, running.name(), true, "Since %s. %s".formatted(when(halt.at()), halt.reason())))
                .findFirst()
                .orElse(running);
    }

    private Sent sent(Delivery delivery) {
        String headline = delivery.notice().headline();
        if (delivery.deliveredAt() != null) {
            return new Sent(headline, Tone.GOOD, "Delivered", when(delivery.deliveredAt()));
        }
        String error = delivery.error() == null ? "" : delivery.error();
        return delivery.retryAt() == null
                ? new Sent(headline, Tone.BAD, "Given up", error)
                : new Sent(
                        headline,
                        Tone.WARN,
                        "Not delivered",
                        "%s Next try: %s.".formatted(error, when(delivery.retryAt())));
    }

    private String when(Instant moment) {
        return WHEN.format(moment.atZone(zone));
    }
}
