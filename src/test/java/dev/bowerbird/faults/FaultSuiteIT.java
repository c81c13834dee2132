package dev.bowerbird.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.LongForm;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Kills the packaged studio and its database at seeded points. {@code ./bowerbird faults} runs it at its full size. */
class FaultSuiteIT {
    private static final int KILLS = Integer.getInteger("faults.kills", Phase.values().length);
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int DATABASE_LOSSES = Math.ceilDiv(KILLS, 10);

    /** After a failure it is kept, with each process's log. */
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    @LongForm
    void alone() throws Exception {
        try (Installation studio = new Installation(folder)) {
            studio.startAlone();
            sabotage(studio);
        }
    }

    @Test
    void withTwoReplicas() throws Exception {
        try (Installation studio = new Installation(folder)) {
            studio.startReplicas();
            sabotage(studio);
        }
    }

    private void sabotage(Installation studio) throws Exception {
        System.out.printf("Seed %d, in %s%n", SEED, folder);
        Saboteur saboteur = new Saboteur(studio, SEED, KILLS, DATABASE_LOSSES);
        Owner owner = new Owner(studio, saboteur);
        owner.connect();

        while (saboteur.owes(Phase.values())) {
            assertThat(owner.rounds())
                    .as("rounds, if the traps no longer spring")
                    .isLessThan(10 + KILLS);
            owner.round();
        }
        owner.refresh();

        Audit audit = new Audit(studio, owner);
        audit.nothingIsStuck();
        audit.noDecisionIsLostOrDoubled();
        audit.nothingIsUploadedTwice();
        audit.eachMergeIsOneCommit();
        audit.noProcessIsOrphaned();
        audit.noFileOutlastsAPruning();
        assertThat(saboteur.struck()).hasSize(KILLS + DATABASE_LOSSES);
        System.out.printf(
                "%d kills and %d losses of the database, over %d videos, %d decisions and %d merges: nothing was lost.%n",
                KILLS, DATABASE_LOSSES, studio.youtube.videos().size(), owner.said.size(), owner.children.size());
    }
}
