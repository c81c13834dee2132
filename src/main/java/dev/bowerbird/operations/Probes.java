package dev.bowerbird.operations;

import dev.bowerbird.core.Outage;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.health.api.Wellness;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;
import org.eclipse.microprofile.health.Startup;

/**
 * What {@code /q/health} says. Liveness has no check beyond the server's answering, since a restart mends neither a
 * database nor a disk. Anyone may read these, so they name no path or host.
 */
@Singleton
class Probes {
    private final Storage storage;
    private final Disks disks;

    Probes(Storage storage, Disks disks) {
        this.storage = storage;
        this.disks = disks;
    }

    @Produces
    @Singleton
    @Startup
    HealthCheck started() {
        return () -> answer("Stored data", storage.opened() ? Optional.empty() : Storage.State.OPENING.obstacle());
    }

    @Produces
    @Singleton
    @Readiness
    AsyncHealthCheck ready() {
        return () -> storage.look().map(state -> answer("MongoDB", state.obstacle()));
    }

    /** No part of readiness: replicas share the disk, and the desk must stay in reach to say that it is full. */
    @Produces
    @Singleton
    @Wellness
    HealthCheck room() {
        return () -> answer("Disks", disks.shortage().map(_ -> Outage.DISK_FULL.sentence()));
    }

    private static HealthCheckResponse answer(String name, Optional<String> trouble) {
        HealthCheckResponseBuilder answer = HealthCheckResponse.named(name).status(trouble.isEmpty());
        trouble.ifPresent(reason -> answer.withData("reason", reason));
        return answer.build();
    }
}
