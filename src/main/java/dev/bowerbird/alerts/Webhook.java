package dev.bowerbird.alerts;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a channel's alerts go. Whoever knows the address can post there, so no message or log quotes it. */
record Webhook(URI address, Dialect dialect) {
    @RegisterForReflection
    record Section(
            @Nullable String webhook,
            @Nullable String format,
            @Nullable String digest) {}

    /** Blocks. Empty when the channel has none. */
    static Optional<Webhook> of(Settings settings, Channel channel) {
        Optional<Section> section = settings.section(channel, Settings.Section.ALERTS, Section.class);
        Optional<Dialect> named = settings.variable("BOWERBIRD_WEBHOOK_FORMAT")
                .or(() -> section.map(Section::format))
                .map(Webhook::dialect);
        return settings.variable("BOWERBIRD_WEBHOOK_URL")
                .or(() -> section.map(Section::webhook).filter(typed -> !typed.isBlank()))
                .map(Webhook::address)
                .map(address -> new Webhook(address, named.orElseGet(() -> Dialect.of(address))));
    }

    /** Blocks. The weekly digest is sent unless it is turned off. */
    static boolean takesDigest(Settings settings, Channel channel) {
        String typed = settings.section(channel, Settings.Section.ALERTS, Section.class)
                .map(Section::digest)
                .orElse("on");
        if (typed.matches("(?i)off|false|no|never|0")) {
            return false;
        }
        if (typed.matches("(?i)on|true|yes|weekly|1")) {
            return true;
        }
        throw new BadInputException("The setting alerts.digest in studio.yaml will not do. Write on or off.");
    }

    private static Dialect dialect(String typed) {
        return Labelled.parse(Dialect.class, typed)
                .orElseThrow(() -> new BadInputException(
                        "The webhook's format is not one of %s.".formatted(Labelled.labels(Dialect.class))));
    }

    private static URI address(String typed) {
        String advice = "The webhook's address is not a web address. Copy it whole, from https:// on.";
        try {
            URI address = new URI(typed.strip());
            if (address.getHost() == null
                    || !String.valueOf(address.getScheme()).matches("(?i)https?")) {
                throw new BadInputException(advice);
            }
            return address;
        } catch (URISyntaxException quotesTheAddress) {
            throw new BadInputException(advice);
        }
    }

    @Override
    public String toString() {
        return dialect.label() + " webhook";
    }
}
