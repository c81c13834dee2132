package dev.bowerbird;

import io.quarkus.test.Mock;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The clock of every bean in the tests: the real one, unless a test lends it another. */
@Mock
@Singleton
public class StudioClock extends Clock {
    private volatile Clock source = Clock.systemUTC();

    /** Until the result is closed. */
    public AutoCloseable follow(Clock other) {
        source = other;
        return () -> source = Clock.systemUTC();
    }

    @Override
    public Instant instant() {
        return source.instant();
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return source.withZone(zone);
    }
}
