package dev.bowerbird.judging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;

/** Judges whose replies a test sets. The replies are read from JSON, as a real model's are. */
public final class ScriptedModels implements Models {
    public final List<Question<?>> asked = new CopyOnWriteArrayList<>();
    boolean bound = true;
    boolean thrifty = false;
    ToIntBiFunction<Question<?>, String> score = (_, _) -> 4;
    public BinaryOperator<String> winner = (_, _) -> "tie";
    public Predicate<Question<?>> fails = _ -> false;
    Function<Question<?>, Uni<Void>> delay = _ -> Uni.createFrom().voidItem();

    public static JsonNode data(Question<?> question) {
        return Json.mapper().valueToTree(question.prompt().data());
    }

    List<Question<?>> asked(String form) {
        return asked.stream()
                .filter(question -> question.form().name().equals(form))
                .toList();
    }

    @Override
    public boolean bound(Role role) {
        return bound && role == Role.JUDGES;
    }

    @Override
    public boolean thrifty() {
        return thrifty;
    }

    @Override
    public <T> Uni<Answer<T>> ask(Question<T> question) {
        return Uni.createFrom().deferred(() -> {
            asked.add(question);
            return delay.apply(question).map(_ -> answer(question));
        });
    }

    private <T> Answer<T> answer(Question<T> question) {
        if (fails.test(question)) {
            return new Answer.Failed<>(Answer.Reason.UNAVAILABLE, "The server answered 500.");
        }
        ObjectNode reply = Json.mapper().createObjectNode();
        if (question.form().name().equals("pair_verdict")) {
            JsonNode data = data(question);
            reply.put("reason", "It opens better.");
            reply.put(
                    "winner",
                    winner.apply(
                            data.path("first").asText(), data.path("second").asText()));
        } else {
            for (JsonNode field : question.form().schema().json().path("required")) {
                String criterion = field.asText();
                reply.putObject(criterion)
                        .put("reason", "Mend " + criterion + ".")
                        .put("score", score.applyAsInt(question, criterion));
            }
        }
        return new Answer.Given<>(Json.read(reply.toString(), question.form().type()), "scripted");
    }
}
