package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.providers.Providers;
import io.quarkus.test.junit.QuarkusMock;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.spi.CDI;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Answers each brief as the test says, and starts no process. */
public final class GivenMutations extends MutatorProcess {
    private final List<Brief> briefs = new CopyOnWriteArrayList<>();
    private volatile Function<Brief, Mutation> answer;

    public GivenMutations(Function<Brief, Mutation> answer) {
        super(null, null, null, null, null);
        this.answer = answer;
    }

    /** The real mutator without a process of its own, which only the packaged program can start. */
    public static GivenMutations by(Mutator mutator) {
        return new GivenMutations(brief -> Uni.combine()
                .all()
                .unis(bean(Scoreboard.class).rows(), bean(Providers.class).open())
                .withUni((rows, session) -> mutator.propose(
                        brief,
                        rows,
                        bean(StudioFolder.class).variants(),
                        session.account("mutator", UUID.randomUUID().toString())))
                .await()
                .indefinitely());
    }

    /** Lasts for the test that calls it. */
    public void install() {
        QuarkusMock.installMockForType(this, MutatorProcess.class);
    }

    public void answerWith(Function<Brief, Mutation> next) {
        answer = next;
    }

    public List<Brief> briefs() {
        return List.copyOf(briefs);
    }

    @Override
    public Uni<Mutation> run(Brief brief) {
        return Workers.blocking(() -> {
            briefs.add(brief);
            return answer.apply(brief);
        });
    }

    @Override
    public Uni<Mutation> run(Brief brief, FirstExperiment experiment) {
        return run(brief);
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }
}
