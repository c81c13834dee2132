package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.providers.Providers;
import io.quarkus.test.junit.QuarkusMock;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.spi.CDI;
import java.util.UUID;

/** The real mutator without a process of its own, which only the packaged program can start. */
public final class InProcessMutator extends MutatorProcess {
    private final Mutator mutator;

    private InProcessMutator(Mutator mutator) {
        super(null, null, null, null, null);
        this.mutator = mutator;
    }

    /** Lasts for the test that calls it. */
    public static void install(Mutator mutator) {
        QuarkusMock.installMockForType(new InProcessMutator(mutator), MutatorProcess.class);
    }

    @Override
    public Uni<Mutation> run(Brief brief) {
        return Uni.combine()
                .all()
                .unis(bean(Scoreboard.class).rows(), bean(Providers.class).open())
                .withUni((rows, session) -> mutator.propose(
                        brief,
                        rows,
                        bean(StudioFolder.class).variants(),
                        session.account("mutator", UUID.randomUUID().toString())));
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }
}
