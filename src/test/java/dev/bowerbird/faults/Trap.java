package dev.bowerbird.faults;

import com.mongodb.MongoException;
import com.mongodb.client.MongoDatabase;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.bson.Document;

/**
 * Strikes when the studio reaches a point. The studio has no hook for it: the database's own fail point holds the write
 * up, or the stand-in the request.
 */
final class Trap {
    private static final String FAIL_POINT = "failCommand";
    private static final List<String> WRITES = List.of("insert", "update", "delete", "findAndModify");

    /** Long enough for the blow to land before the answer does. */
    private static final int HOLD_MILLIS = 700;

    private static final int LOOK_MILLIS = 200;

    private final MongoDatabase admin;
    private final YouTubeStandIn youtube;
    private final Runnable blow;
    private CompletableFuture<Void> watch = CompletableFuture.completedFuture(null);
    private volatile boolean armed = true;
    private volatile boolean sprung;

    private Trap(MongoDatabase admin, YouTubeStandIn youtube, Runnable blow) {
        this.admin = admin;
        this.youtube = youtube;
        this.blow = blow;
    }

    static Trap set(Point point, Installation studio, Server watched, Runnable blow) {
        Trap trap = new Trap(studio.admin(), studio.youtube, blow);
        Document writes = new Document("failCommands", WRITES).append("blockConnection", true);
        studio.nameInTheDatabase(watched).ifPresent(name -> writes.append("appName", name));
        switch (point) {
            case Point.AtWrite(int skipped, boolean carriedOut) ->
                trap.watch(
                        skipped,
                        writes.append("blockTimeMS", HOLD_MILLIS).append("closeConnection", !carriedOut),
                        Duration.ZERO);
            case Point.AfterWrite(int skipped, Duration pause) ->
                trap.watch(skipped, writes.append("blockTimeMS", 0), pause);
            case Point.AtCall(int skipped, boolean carriedOut) -> trap.listen(skipped, carriedOut);
        }
        return trap;
    }

    boolean sprung() {
        return sprung;
    }

    /** Whether it struck. A blow that is on its way still lands. */
    boolean lift() {
        armed = false;
        youtube.faults(_ -> Fault.NONE);
        watch.join();
        synchronized (this) {
            return sprung;
        }
    }

    private synchronized void strike() {
        blow.run();
        sprung = true;
    }

    private void listen(int skipped, boolean carriedOut) {
        AtomicInteger calls = new AtomicInteger();
        youtube.faults(_ -> {
            synchronized (this) {
                if (!armed || calls.getAndIncrement() != skipped) {
                    return Fault.NONE;
                }
                strike();
                return new Fault.Dropped(carriedOut);
            }
        });
    }

    private void watch(int skipped, Document data, Duration pause) {
        long before = configure(new Document("skip", skipped), data);
        watch = CompletableFuture.runAsync(
                () -> {
                    boolean reached;
                    do {
                        reached = entered(before + 1);
                    } while (armed && !reached);
                    // What is held up already stays so.
                    configure("off", new Document());
                    if (reached) {
                        LockSupport.parkNanos(pause.toNanos());
                        strike();
                    }
                },
                Thread::startVirtualThread);
    }

    private boolean entered(long times) {
        try {
            admin.runCommand(new Document("waitForFailPoint", FAIL_POINT)
                    .append("timesEntered", times)
                    .append("maxTimeMS", LOOK_MILLIS));
            return true;
        } catch (MongoException notYet) {
            return false;
        }
    }

    /** Gives how often it has been entered so far. */
    private long configure(Object mode, Document data) {
        return admin.runCommand(new Document("configureFailPoint", FAIL_POINT)
                        .append("mode", mode)
                        .append("data", data))
                .get("count", Number.class)
                .longValue();
    }
}
