package dev.bowerbird.web;

import dev.bowerbird.operations.Gauges;
import io.vertx.core.Context;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;

/** Brings the gauges up to date before Quarkus answers at {@code /q/metrics}. */
@Singleton
class Scrapes {
    /** After the gate, and before Quarkus's own routes. */
    private static final int ORDER = -1;

    void refreshFirst(@Observes Router router, Instance<Gauges> gauges) {
        router.get("/q/metrics").order(ORDER).handler(request -> {
            Context eventLoop = request.vertx().getOrCreateContext();
            gauges.get()
                    .refresh()
                    .emitOn(step -> eventLoop.runOnContext(_ -> step.run()))
                    .subscribe()
                    .with(_ -> request.next(), request::fail);
        });
    }
}
