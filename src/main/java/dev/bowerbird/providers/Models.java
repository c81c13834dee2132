package dev.bowerbird.providers;

import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;

/** The language models, as one account sees them. An account is an item or a cycle, and is charged for its calls. */
public interface Models {
    /** Whether any model serves the role. */
    boolean bound(Role role);

    /** Whether the owner asked to make do with few requests. */
    boolean thrifty();

    /**
     * Never blocks. A model's failure is an {@link Answer.Failed}; only the database can fail the result. Asking the same
     * question again in the same account gives the stored answer and costs nothing.
     */
    <T> Uni<Answer<T>> ask(Question<T> question);

    /** The models on this machine, which cost nothing and are there whether or not any role is bound. */
    default LocalModels local() {
        return LocalModels.NONE;
    }
}
