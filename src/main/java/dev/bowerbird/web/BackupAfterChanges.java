package dev.bowerbird.web;

import dev.bowerbird.backup.AutomaticBackups;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;

/** Asks for a backup after every request that may have changed something, so that no route has to remember to. */
@Singleton
class BackupAfterChanges {
    /** Behind the gate, which turns strangers away. */
    private static final int AFTER_THE_GATE = 900;

    private static final Set<HttpMethod> READING = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    void watch(@Observes Filters filters, AutomaticBackups backups) {
        filters.register(
                context -> {
                    // A platform sends the browser back from a sign-in with a GET.
                    if (!READING.contains(context.request().method())
                            || context.normalizedPath().endsWith("/callback")) {
                        context.addEndHandler(_ -> {
                            if (context.response().getStatusCode() / 100 != 4) {
                                backups.changed();
                            }
                        });
                    }
                    context.next();
                },
                AFTER_THE_GATE);
    }
}
