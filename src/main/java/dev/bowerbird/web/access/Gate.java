package dev.bowerbird.web.access;

import com.mongodb.MongoException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.storage.Storage;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response.Status;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Every request passes here first, with its body still unread. */
final class Gate implements Handler<RoutingContext> {
    private static final Logger LOG = Logger.getLogger(Gate.class);

    private final AccessSettings settings;
    private final Admission admission;
    private final Storage storage;

    Gate(AccessSettings settings, Admission admission, Storage storage) {
        this.settings = settings;
        this.admission = admission;
        this.storage = storage;
    }

    @Override
    public void handle(RoutingContext context) {
        SecurityHeaders.add(context);
        Optional<Refusal> early =
                checkPath(context).or(() -> checkSite(context)).or(() -> BodyLimits.check(context));
        if (early.isPresent()) {
            early.get().send(context);
            return;
        }
        Context eventLoop = context.vertx().getOrCreateContext();
        checkStorage(context)
                .chain(closed -> closed.isPresent()
                        ? Uni.createFrom().item(closed)
                        : admission.check(context.request(), door(context)))
                .onFailure()
                .recoverWithItem(Gate::cannotTell)
                .emitOn(step -> eventLoop.runOnContext(_ -> step.run()))
                .subscribe()
                .with(refusal -> refusal.ifPresentOrElse(found -> found.send(context), context::next));
    }

    /** Probes and scrapes come under a pod's or a service's name. Another site's page has no token to scrape with. */
    private Optional<Refusal> checkSite(RoutingContext context) {
        return Door.isProbe(context.normalizedPath()) || admission.scrapes(context.request(), door(context))
                ? Optional.empty()
                : SiteCheck.check(context.request(), settings);
    }

    private Uni<Optional<Refusal>> checkStorage(RoutingContext context) {
        return Door.needsDatabase(context.normalizedPath())
                ? storage.obstacle().map(found -> found.map(Refusal::unavailable))
                : Uni.createFrom().item(Optional.empty());
    }

    private static Door door(RoutingContext context) {
        return Door.of(context.request().method().name(), context.normalizedPath());
    }

    private static Optional<Refusal> checkPath(RoutingContext context) {
        try {
            context.normalizedPath();
            return Optional.empty();
        } catch (IllegalArgumentException badEscape) {
            return Optional.of(Refusal.of(Status.BAD_REQUEST, "The address has a broken escape. Write % as %25."));
        }
    }

    private static Optional<Refusal> cannotTell(Throwable failure) {
        if (failure instanceof MongoException) {
            return Optional.of(Refusal.unavailable(Outage.DATABASE_LOST.sentence()));
        }
        LOG.errorf("A request could not be checked. %s", Failures.describe(failure));
        return Optional.of(
                Refusal.of(Status.SERVICE_UNAVAILABLE, "The password cannot be read. See the server's log."));
    }
}
