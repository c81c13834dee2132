package dev.bowerbird.core;

import com.mongodb.MongoConnectionPoolClearedException;
import com.mongodb.MongoException;
import com.mongodb.MongoNodeIsRecoveringException;
import com.mongodb.MongoNotPrimaryException;
import com.mongodb.MongoServerUnavailableException;
import com.mongodb.MongoSocketException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.MongoWriteConcernException;
import dev.bowerbird.core.lease.LeaseLostException;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A failure of what the studio stands on. It is no item's fault, so work that meets one waits and is not failed. */
public enum Outage {
    DISK_FULL(
            "The disk is full",
            "The disk has room again",
            "Free some space, or try: bowerbird prune --now. Nothing is lost, and a server goes on by itself."),
    DATABASE_LOST(
            "The database does not answer",
            "The database answers again",
            "Check MONGO_URL, or without it data/mongodb.log in the studio folder. A server goes on by itself once it is back.");

    private static final Pattern NO_SPACE =
            Pattern.compile("No space left on device|Dis[kc] quota exceeded|OutOfDiskSpace");
    private static final int MOST_CAUSES = 20;

    private final String headline;
    private final String ending;
    private final String advice;

    Outage(String headline, String ending, String advice) {
        this.headline = headline;
        this.ending = ending;
        this.advice = advice;
    }

    /** Looks through the causes too. */
    public static Optional<Outage> behind(Throwable failure) {
        if (causes(failure).anyMatch(Outage::meansNoSpace)) {
            return Optional.of(DISK_FULL);
        }
        return Optional.of(DATABASE_LOST).filter(_ -> causes(failure).anyMatch(Outage::meansNoDatabase));
    }

    public static boolean caused(Throwable failure) {
        return behind(failure).isPresent();
    }

    public String headline() {
        return headline;
    }

    public String ending() {
        return ending;
    }

    public String sentence() {
        return headline + ". " + advice;
    }

    /** The detail says where, and has no full stop. */
    public String sentence(String detail) {
        return "%s: %s. %s".formatted(headline, detail, advice);
    }

    /** Without the database driver's own words, which name hosts and differ each time. */
    String describe(Throwable failure) {
        return causes(failure)
                .filter(cause -> meansNoSpace(cause) && !(cause instanceof MongoException))
                .reduce((_, deeper) -> deeper)
                .map(cause -> cause instanceof DiskFullException
                        ? String.valueOf(cause.getMessage())
                        : sentence(String.valueOf(cause.getMessage())))
                .orElseGet(this::sentence);
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MOST_CAUSES);
    }

    /** The kinds of failure that quote a remote service are left out: its disk is not ours. */
    private static boolean meansNoSpace(Throwable cause) {
        boolean local = cause instanceof IOException
                || cause instanceof MongoException
                || cause.getClass() == WorkFailedException.class;
        return cause instanceof DiskFullException
                || (local
                        && NO_SPACE.matcher(String.valueOf(cause.getMessage())).find());
    }

    private static boolean meansNoDatabase(Throwable cause) {
        return cause instanceof MongoSocketException
                || cause instanceof MongoTimeoutException
                || cause instanceof MongoNotPrimaryException
                || cause instanceof MongoNodeIsRecoveringException
                || cause instanceof MongoConnectionPoolClearedException
                || cause instanceof MongoServerUnavailableException
                || cause instanceof MongoWriteConcernException
                || (cause instanceof LeaseLostException && cause.getCause() != null);
    }
}
