package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.harness.Closure;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.LabChannel;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;

/** What stops evolution: the kill switch, and a lab channel that is closed. */
@Singleton
public class Brakes {
    private final KillSwitch killSwitch;
    private final Closures closures;
    private final LabChannel lab;

    Brakes(KillSwitch killSwitch, Closures closures, LabChannel lab) {
        this.killSwitch = killSwitch;
        this.closures = closures;
        this.lab = lab;
    }

    /** Why evolution is stopped. Empty while it may go on. */
    public Uni<Optional<String>> reason() {
        return lab.get()
                .chain(channel -> closures.of(channel.id()))
                .chain(closure -> killSwitch
                        .find(Family.EVOLUTION)
                        .map(halt -> closure.map(Closure::sentence).or(() -> halt.map(Halt::sentence))));
    }

    /** Fails with {@link RefusedException} while evolution is stopped. */
    public Uni<Void> check() {
        return reason().chain(reason -> reason.isEmpty()
                ? Uni.createFrom().voidItem()
                : Uni.createFrom().failure(new RefusedException(reason.get())));
    }
}
