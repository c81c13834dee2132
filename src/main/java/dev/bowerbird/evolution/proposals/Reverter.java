package dev.bowerbird.evolution.proposals;

import dev.bowerbird.harness.lab.Lab;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;

/** Takes a merged variant off the air. Its folder stays, as those of all the dead do, so its lineage and results stay whole. */
@Singleton
class Reverter {
    private final ProposalStore store;
    private final Commits commits;
    private final Lab lab;
    private final Clock clock;

    Reverter(ProposalStore store, Commits commits, Lab lab, Clock clock) {
        this.store = store;
        this.commits = commits;
        this.lab = lab;
        this.clock = clock;
    }

    /** It leaves the air before the commit, which may have to wait for git. Safe to repeat. */
    Uni<StoredProposal> finish(StoredProposal reverting) {
        StoredProposal.Step asked = reverting.history().getLast();
        return commits.alone(lease -> lab.withdraw(reverting.name())
                .chain(population -> commits.add(
                        lease,
                        Addition.revert(reverting, population.succession().today())))
                .chain(() -> store.changeAt(
                        Stage.REVERTING,
                        reverting.id(),
                        now -> now.moved(Stage.REVERTED, clock.instant(), asked.by(), asked.note()))));
    }
}
