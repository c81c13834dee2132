package dev.bowerbird.core.lease;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Cancels work when the process stops. The work neither ends nor fails, so nothing records the stop as its fault. */
final class Stop {
    private static final class Stopped extends RuntimeException {}

    private final Set<UniEmitter<?>> waiting = ConcurrentHashMap.newKeySet();
    private volatile boolean stopped;

    <T> Uni<T> guarding(Uni<T> work) {
        Uni<T> signal = Uni.createFrom().emitter(caller -> {
            waiting.add(caller);
            caller.onTermination(() -> waiting.remove(caller));
            if (stopped) {
                caller.fail(new Stopped());
            }
        });
        return Uni.combine()
                .any()
                .of(
                        signal,
                        Uni.createFrom()
                                .deferred(() -> stopped ? Uni.createFrom().<T>nothing() : work))
                .onFailure(Stopped.class)
                .recoverWithUni(Uni.createFrom().nothing());
    }

    void now() {
        stopped = true;
        waiting.forEach(caller -> caller.fail(new Stopped()));
    }
}
