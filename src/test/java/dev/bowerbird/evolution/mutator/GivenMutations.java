package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.brief.Brief;
import io.smallrye.mutiny.Uni;
import java.util.List;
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
}
