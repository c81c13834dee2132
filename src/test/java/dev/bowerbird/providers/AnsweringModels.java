package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;

/** Models whose replies a test gives as JSON. A reply that its form finds fault with fails, as after a futile repair. */
public final class AnsweringModels implements Models {
    public final List<Question<?>> asked = new CopyOnWriteArrayList<>();
    public LocalModels local = LocalModels.NONE;

    private final BiFunction<String, JsonNode, Object> replies;

    /** @param replies from the form's name and the question's data; null for an outage */
    public AnsweringModels(BiFunction<String, JsonNode, Object> replies) {
        this.replies = replies;
    }

    @Override
    public boolean bound(Role role) {
        return true;
    }

    @Override
    public boolean thrifty() {
        return false;
    }

    @Override
    public LocalModels local() {
        return local;
    }

    @Override
    public <T> Uni<Answer<T>> ask(Question<T> question) {
        asked.add(question);
        Object reply = replies.apply(
                question.form().name(),
                Json.mapper().valueToTree(question.prompt().data()));
        if (reply == null) {
            return Uni.createFrom().item(new Answer.Failed<>(Answer.Reason.UNAVAILABLE, "The server answered 500."));
        }
        T value = Json.read(Json.write(reply), question.form().type());
        List<String> faults = question.form().faults().apply(value);
        return Uni.createFrom()
                .item(
                        faults.isEmpty()
                                ? new Answer.Given<>(value, "scripted")
                                : new Answer.Failed<>(Answer.Reason.INVALID_REPLY, String.join(" ", faults)));
    }
}
