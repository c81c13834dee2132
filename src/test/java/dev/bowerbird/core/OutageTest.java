package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.MongoTimeoutException;
import io.smallrye.mutiny.CompositeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;

class OutageTest {
    @Test
    void aFullDiskIsNamedHoweverDeeplyItIsWrapped() {
        IOException full = new IOException("No space left on device");
        Throwable wrapped = new CompositeException(new UncheckedIOException(full), new IllegalStateException());

        assertThat(Failures.describe(wrapped))
                .startsWith("The disk is full: No space left on device.")
                .contains("bowerbird prune");
        assertThat(Outage.behind(new WorkFailedException("ffmpeg failed: Error writing trailer: Disk quota exceeded")))
                .contains(Outage.DISK_FULL);
    }

    @Test
    void wordsThatArePassedOnAreNotSaidTwice() {
        DiskFullException full = new DiskFullException(Outage.DISK_FULL.sentence("/studio has less than 200 MB free"));
        IOException raw = new IOException("No space left on device");

        assertThat(Failures.describe(new WorkFailedException(Failures.describe(full), full)))
                .isEqualTo(full.getMessage());
        assertThat(Failures.describe(new WorkFailedException(Failures.describe(raw), raw)))
                .isEqualTo(Failures.describe(raw));
    }

    @Test
    void aLostDatabaseIsNamedWithoutTheDriversWords() {
        assertThat(Failures.describe(new MongoTimeoutException("Timed out. servers=[{address=db.internal}]")))
                .startsWith("The database does not answer.")
                .doesNotContain("db.internal");
    }

    @Test
    void textThatOnlySpeaksOfAFullDiskIsNoOutage() {
        assertThat(Outage.caused(new BadInputException("There is no item \"No space left on device\".")))
                .isFalse();
        assertThat(Outage.caused(new IOException("Connection reset"))).isFalse();
    }
}
