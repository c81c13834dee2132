package dev.bowerbird.providers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import io.smallrye.mutiny.Uni;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A small question, and settings with short pauses. */
final class Asking {
    static final String SECRET = "made-up-secret-for-tests";
    static final Usage ROOMY = new Usage(1_000_000, 1_000_000_000, 1_000_000_000);
    static final Duration AMPLE = Duration.ofSeconds(30);
    static final Question.Form<Rating> FORM = new Question.Form<>(
            "rating",
            Schema.object(Schema.field("stars", Schema.integer(1, 5)), Schema.field("note", Schema.text(1, 200))),
            Rating.class,
            rating -> rating.note().equals("fine") ? List.of("Say more than fine.") : List.of());
    static final Rating RATING = new Rating(4, "Clear.");
    static final Reply GOOD = Reply.json(RATING);

    record Rating(int stars, String note) {}

    record Subject(String text) {}

    private Asking() {}

    static Question<Rating> question(String step) {
        return new Question<>(Role.JUDGES, step, new Prompt("Rate it.", new Subject("About " + step)), FORM, 0.3, 100);
    }

    static Model model(String provider, URI url, Duration timeout) {
        Endpoint endpoint = new Endpoint(
                provider,
                url,
                new Key("TEST_KEY", SECRET),
                new Endpoint.Limits(timeout, Duration.ofMillis(2), Aimd.MOST, Endpoint.Limits.ANY_PACE),
                Dialect.of(Dialect.LimitField.MAX_TOKENS, 0, null, false),
                Map.of("priced", new Price(1, 2)),
                Endpoint.Contexts.UNKNOWN);
        return new Model(endpoint, "priced");
    }

    static ModelSettings settings(Usage cap, Model... chain) {
        return new ModelSettings(Map.of(Role.JUDGES, List.of(chain)), cap, false, List.of());
    }

    /** The last reply is repeated. */
    static Function<Request, Reply> inTurn(Reply... replies) {
        AtomicInteger turn = new AtomicInteger();
        return _ -> replies[Math.min(turn.getAndIncrement(), replies.length - 1)];
    }

    static <T> T result(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(2));
    }

    static List<Answer<Rating>> askTogether(Models models, String stage, int count) {
        return result(Uni.join()
                .all(IntStream.range(0, count)
                        .mapToObj(index -> models.ask(question(stage + "/" + index)))
                        .toList())
                .andFailFast());
    }

    static void assertGiven(Answer<Rating> answer) {
        assertThat(answer).isEqualTo(new Answer.Given<>(RATING, "stand-in"));
    }

    static String failure(Answer<Rating> answer, Answer.Reason reason) {
        assertThat(answer).isInstanceOf(Answer.Failed.class);
        Answer.Failed<Rating> failed = (Answer.Failed<Rating>) answer;
        assertThat(failed.reason()).as(failed.detail()).isEqualTo(reason);
        return failed.detail();
    }
}
