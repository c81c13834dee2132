package dev.bowerbird.studio.driver;

import com.mongodb.MongoException;
import dev.bowerbird.core.Failures;
import io.smallrye.mutiny.TimeoutException;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Runs the tasks of a recurring tick, each apart from the others. */
public final class Chores {
    private final Logger log;
    private final String who;
    private final Map<String, String> lastFaults = new ConcurrentHashMap<>();

    /** A failure's line in the log begins with {@code who}, such as "The driver". */
    public Chores(Logger log, String who) {
        this.log = log;
        this.who = who;
    }

    /** Keeps a failure from the other tasks, and logs it once however many ticks it lasts. */
    public Uni<Void> alone(String task, Supplier<Uni<?>> work) {
        return Uni.createFrom()
                .deferred(() -> work.get().replaceWithVoid())
                .invoke(() -> lastFaults.remove(task))
                .onFailure()
                .recoverWithUni(failure -> {
                    String fault = describe(failure);
                    if (!fault.equals(lastFaults.put(task, fault))) {
                        log.errorf("%s could not %s, and will keep trying. %s", who, task, fault);
                    }
                    return Uni.createFrom().voidItem();
                });
    }

    /** The database driver's own messages differ from tick to tick. */
    private static String describe(Throwable failure) {
        return failure instanceof MongoException || failure instanceof TimeoutException
                ? "The database failed or does not answer (%s)."
                        .formatted(failure.getClass().getSimpleName())
                : Failures.describe(failure);
    }
}
