package dev.bowerbird.web.access;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.web.page.SignIn;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import org.eclipse.microprofile.config.Config;

/** Puts the {@link Gate} before all routes, and keeps a server that others could reach from starting unlocked. */
@Singleton
public class Access implements SignIn {
    private static final int BEFORE_OTHER_FILTERS = 1000;

    private final Settings settings;
    private final Config config;
    private final PasswordFile passwords;

    Access(Settings settings, Config config, StudioFolder studio) {
        this.settings = settings;
        this.config = config;
        this.passwords = new PasswordFile(studio);
    }

    @Override
    public boolean required() {
        try {
            return !Lock.read(read(), passwords).open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Uni<Lock> lock() {
        return Workers.blocking(() -> Lock.read(read(), passwords));
    }

    /** Quarkus asks for its filters before it opens a port. */
    void guard(@Observes Filters filters, Sessions sessions, Storage storage, Clock clock) throws IOException {
        if (!switchedOn("quarkus.http.host-enabled") && !onSocketFile()) {
            return;
        }
        try {
            AccessSettings access = read();
            checkFitToServe(Lock.read(access, passwords));
            filters.register(
                    new Gate(access, new Admission(access, passwords, sessions, clock), storage), BEFORE_OTHER_FILTERS);
        } catch (BadInputException e) {
            // Quarkus reports this kind without a stack trace.
            throw new ConfigurationException(e.getMessage());
        }
    }

    void capBodies(@Observes Router router) {
        router.route().order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT + 1).handler(BodyLimits::capReading);
    }

    /** Lets a command refuse before it starts anything. The guard checks again, with all that Quarkus was told. */
    public static void checkFitToServe(Settings settings, PasswordFile passwords, String host) throws IOException {
        checkFitToServe(Lock.read(AccessSettings.read(settings, host, null), passwords));
    }

    static void checkFitToServe(Lock lock) {
        if (lock.settings().exposed() && !lock.hasKey()) {
            throw new BadInputException(("The studio does not start without a password, since %s, where others can"
                            + " reach it. Use serve --lan, which sets one, or set BOWERBIRD_PASSWORD or BOWERBIRD_TOKEN.")
                    .formatted(lock.settings().exposure()));
        }
    }

    /** From Quarkus's own settings, so that it does not matter how they were given. */
    private AccessSettings read() {
        String host =
                config.getValue(onSocketFile() ? "quarkus.http.domain-socket" : "quarkus.http.host", String.class);
        AccessSettings access = AccessSettings.read(
                settings,
                host,
                config.getOptionalValue("trigger.token", String.class).orElse(null));
        return config.getOptionalValue("bowerbird.mutator.token", String.class)
                .filter(typed -> !typed.isBlank())
                .map(access::withMutator)
                .orElse(access);
    }

    private boolean onSocketFile() {
        return switchedOn("quarkus.http.domain-socket-enabled");
    }

    private boolean switchedOn(String property) {
        return config.getValue(property, Boolean.class);
    }
}
