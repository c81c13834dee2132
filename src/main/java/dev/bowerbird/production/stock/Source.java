package dev.bowerbird.production.stock;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.providers.ServiceSettings;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.signals.wikipedia.Edition;
import java.time.Duration;
import java.util.Optional;

/** The collections that can be searched. */
enum Source implements Labelled {
    COMMONS("https://commons.wikimedia.org"),
    NASA("https://images-api.nasa.gov"),
    OPENVERSE("https://api.openverse.org"),
    PEXELS("https://api.pexels.com");

    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final String usualUrl;

    Source(String usualUrl) {
        this.usualUrl = usualUrl;
    }

    /** Empty when the studio is offline and the owner gave no address for it. Blocks. */
    Optional<Service> service(Settings settings, Channel channel) {
        String variable = "BOWERBIRD_" + name() + "_URL";
        if (settings.offline() && settings.variable(variable).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Service.at(label(), ServiceSettings.url(settings, variable, usualUrl))
                .withUserAgent(Edition.of(settings, channel).userAgent())
                .withTimeout(TIME_LIMIT));
    }
}
