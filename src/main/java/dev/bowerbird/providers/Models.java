package dev.bowerbird.providers;

import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;
import org.jspecify.annotations.Nullable;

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

    /**
     * As {@link #ask}, for a prompt whose instructions say themselves which part of the data is the owner's word.
     *
     * @param listener if there is one, the reply is streamed
     */
    default <T> Uni<Answer<T>> converse(Question<T> question, @Nullable ReplyListener listener) {
        return ask(question);
    }

    /** How many tokens a prompt and its reply may take together, whichever of the role's models is asked. */
    default Uni<Integer> contextTokens(Role role) {
        return Uni.createFrom().item(Tokens.USUAL_CONTEXT);
    }

    /** The models on this machine, which cost nothing and are there whether or not any role is bound. */
    default LocalModels local() {
        return LocalModels.NONE;
    }
}
