package dev.bowerbird.providers;

import static dev.bowerbird.providers.Asking.AMPLE;
import static dev.bowerbird.providers.Asking.GOOD;
import static dev.bowerbird.providers.Asking.ROOMY;
import static dev.bowerbird.providers.Asking.SECRET;
import static dev.bowerbird.providers.Asking.askTogether;
import static dev.bowerbird.providers.Asking.assertGiven;
import static dev.bowerbird.providers.Asking.failure;
import static dev.bowerbird.providers.Asking.inTurn;
import static dev.bowerbird.providers.Asking.model;
import static dev.bowerbird.providers.Asking.question;
import static dev.bowerbird.providers.Asking.result;
import static dev.bowerbird.providers.Asking.settings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Answer.Reason;
import dev.bowerbird.providers.Asking.Rating;
import dev.bowerbird.providers.standin.Faults;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class ProvidersTest {
    @Inject
    Providers providers;

    @Inject
    Ledger ledger;

    @Inject
    MeterRegistry metrics;

    private final String account = UUID.randomUUID().toString();
    private final List<StandIn> servers = new ArrayList<>();

    @AfterEach
    void everyRequestKeptToTheContract() {
        servers.forEach(StandIn::close);
        servers.forEach(server -> assertThat(server.complaints()).isEmpty());
    }

    @Test
    void sendsInstructionsAndDataApartAndRecordsTheCost() {
        StandIn server = serve(_ -> GOOD);

        assertGiven(ask(server));

        Request request = server.requests().getFirst();
        assertThat(request.instructions()).startsWith("Rate it.").doesNotContain("About step");
        assertThat(request.data().path("text").asText()).isEqualTo("About step");
        assertThat(request.schemaName()).isEqualTo("rating");
        assertThat(request.schema()).isEqualTo(Asking.FORM.schema().json());
        assertThat(request.temperature()).isEqualTo(0.3);
        assertThat(request.authorization()).isEqualTo("Bearer " + SECRET);
        Spend spend = spend();
        assertThat(spend.requests()).isOne();
        assertThat(spend.costMicros()).isPositive().isEqualTo(spend.inputTokens() + 2 * spend.outputTokens());
        assertThat(metrics.get("bowerbird.model.requests")
                        .tags("provider", account + "-0", "outcome", "accepted")
                        .counter()
                        .count())
                .isOne();
    }

    @Test
    void aStreamedReplyIsHeardAsItGrowsAndIsChargedLikeAnother() {
        Asking.Rating rating = new Asking.Rating(4, "Clear, and long enough to come in several pieces.");
        StandIn server = serve(_ -> Reply.json(rating));
        List<String> heard = new CopyOnWriteArrayList<>();

        Answer<Rating> answer = result(models(server).converse(question("step"), heard::add));

        assertThat(answer).isEqualTo(new Answer.Given<>(rating, "stand-in"));
        assertThat(heard).hasSizeGreaterThan(2).allMatch(heard.getLast()::startsWith);
        assertThat(spend().outputTokens()).isPositive();
    }

    @Test
    void aServerThatRefusesToStreamIsAskedPlainly() {
        StandIn server =
                serve(request -> request.body().has("stream") ? Reply.error(400, "stream is unsupported") : GOOD);

        assertGiven(result(models(server).converse(question("step"), _ -> {})));
        assertThat(server.requests()).hasSize(2);
    }

    @Test
    void theArchivistIsTheFirstModelWhoseContextHoldsTheQuestion() {
        StandIn small = serve(_ -> GOOD);
        StandIn large = serve(_ -> GOOD);
        List<Model> chain = List.of(withContext(small, 2000), withContext(large, 20_000));
        var settings = new ModelSettings(Map.of(Role.ARCHIVIST, chain, Role.DIRECTOR, chain), ROOMY, false, List.of());
        Models models = result(providers.open(settings)).account("main", account);

        for (String text : List.of("Short.", "Long. ".repeat(2000))) {
            Prompt prompt = new Prompt("Rate it.", new Asking.Subject(text));
            assertGiven(result(models.ask(new Question<>(Role.ARCHIVIST, "step", prompt, Asking.FORM, 0, 100))));
        }

        assertThat(small.requests())
                .singleElement()
                .matches(request -> request.lastMessage().contains("Short"));
        assertThat(large.requests())
                .singleElement()
                .matches(request -> request.lastMessage().contains("Long"));
        assertThat(result(models.contextTokens(Role.DIRECTOR))).isEqualTo(2000);
    }

    @Test
    void aServerWithNoModelNamedIsAskedForOneAndItsCostStaysUnknown() {
        StandIn server = serve(_ -> GOOD);
        Providers.Session session = result(providers.open(ModelSettings.loopback(server.url(), AMPLE)));

        assertGiven(result(session.account("main", account).ask(question("step"))));

        assertThat(session.describe().getFirst()).endsWith("loopback:stand-in");
        assertThat(server.requests().getFirst().model()).isEqualTo(StandIn.MODEL);
        assertThat(server.requests().getFirst().authorization()).isNull();
        assertThat(spend().unpriced()).isOne();
    }

    @Test
    void aRoleWithNoModelFailsByName() {
        Models models = result(providers.open(settings(ROOMY))).account("main", account);

        assertThat(models.bound(Role.JUDGES)).isFalse();
        assertThat(failure(result(models.ask(question("step"))), Reason.NO_MODEL))
                .contains("judges");
    }

    @Test
    void theRepairTellsTheModelItsFaults() {
        StandIn server = serve(inTurn(Reply.json(new Rating(9, "Superb.")), GOOD));

        assertGiven(ask(server));

        Request repair = server.requests().getLast();
        assertThat(repair.lastMessage()).contains("/stars", "maximum value of 5");
        assertThat(repair.body().at("/messages/2/content").asText()).contains("Superb.");
        assertThat(spend()).extracting(Spend::requests, Spend::repairs).containsExactly(2, 1);
    }

    @Test
    void aReplyThatIsStillInvalidMovesOnAndIsNeverPassedOff() {
        StandIn first = serve(_ -> Reply.json(new Rating(3, "fine")));
        StandIn second = serve(_ -> new Reply.Completion("{\"stars\": 4, \"note\": \"Cut\"}", "length"));

        String detail = failure(ask(first, second), Reason.INVALID_REPLY);

        assertThat(detail).contains("Say more than fine.", "cut off");
        assertThat(first.requests()).hasSize(2);
        assertThat(second.requests()).hasSize(2);
    }

    @Test
    void passingFaultsAreRetried() {
        StandIn server = serve(inTurn(
                Reply.error(429, "Slow down."),
                Reply.error(500, "Oops."),
                new Reply.Http(200, "{\"error\": {\"code\": 502, \"message\": \"Host down.\"}}", Map.of()),
                Reply.text(" "),
                GOOD));

        assertGiven(ask(server));

        assertThat(spend()).extracting(Spend::requests, Spend::repairs).containsExactly(5, 0);
    }

    @Test
    void aBadKeyNoCreditOrABadRequestIsNotRetriedAndTheKeyIsNeverQuoted() {
        StandIn[] chain = IntStream.of(401, 402, 400)
                .mapToObj(status -> serve(_ -> Reply.error(status, "No good: " + SECRET)))
                .toArray(StandIn[]::new);

        String detail = failure(ask(chain), Reason.REFUSED);

        assertThat(detail)
                .contains("HTTP 401", "TEST_KEY", "HTTP 402", "HTTP 400")
                .doesNotContain(SECRET);
        assertThat(chain).allSatisfy(server -> assertThat(server.requests()).hasSize(1));
        assertThat(result(RequestEntity.<RequestEntity>list("account", account)))
                .hasSize(3)
                .noneMatch(row -> row.detail.contains(SECRET));
    }

    @Test
    void learnsWhatAModelRejectsAndRemembersItInTheNextCycle() {
        StandIn server = serve(request -> {
            if (request.body().has("temperature")) {
                return Reply.error(400, "Unsupported value: 'temperature' does not support 0.3 with this model.");
            }
            if (request.body().has("max_tokens")) {
                return Reply.error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.");
            }
            return request.body().has("response_format") ? Reply.error(400, "Unknown field response_format") : GOOD;
        });

        assertGiven(ask(server));
        int whileLearning = server.requests().size();
        assertGiven(result(models(server).ask(question("later"))));

        assertThat(server.requests()).hasSize(whileLearning + 1);
        assertThat(server.requests().getLast().instructions()).contains("\"stars\"");
    }

    @Test
    void aModelThatRunsOutWhileReasoningIsGivenRoom() {
        StandIn server = serve(request -> request.body().path("max_tokens").asInt() > 100
                ? GOOD
                : new Reply.Completion("<think>First, the", "length"));

        assertGiven(ask(server));

        assertThat(spend()).extracting(Spend::requests, Spend::repairs).containsExactly(2, 0);
    }

    @Test
    void aWaitOfHoursFailsOverAtOnceAndLaterCallsSendNothing() {
        StandIn limited = serve(_ -> Reply.error(429, "Later.", Map.of("Retry-After", "7200")));
        StandIn spare = serve(_ -> GOOD);

        assertGiven(ask(limited, spare));
        String alone = failure(result(models(limited).ask(question("alone"))), Reason.UNAVAILABLE);

        assertThat(alone).contains("is limiting requests until");
        assertThat(limited.requests()).hasSize(1);
    }

    @Test
    void aTimeoutHangsUpAndMayHaveBeenBilled() {
        StandIn silent = serve(_ -> Reply.silence());
        Models models = models(model("silent", silent.url(), Duration.ofMillis(100)));

        assertThat(failure(result(models.ask(question("step"))), Reason.UNAVAILABLE))
                .contains("did not answer in 0.1 s");

        assertThat(spend()).extracting(Spend::requests, Spend::unpriced).containsExactly(4, 4);
        await().until(() -> silent.inFlight() == 0);
    }

    @Test
    void cancellingHangsUpFreesThePermitsAndRetriesNothing() {
        StandIn server = serve(request -> request.data().toString().contains("hang") ? Reply.silence() : GOOD);
        Models models = models(server);
        var hung = IntStream.range(0, Aimd.FIRST + 2)
                .mapToObj(index -> models.ask(question("hang/" + index)).subscribeAsCompletionStage())
                .toList();
        await().until(() -> server.inFlight() == Aimd.FIRST);

        hung.forEach(call -> call.cancel(false));

        assertGiven(result(models.ask(question("step"))));
        await().until(() -> server.inFlight() == 0 && spend().unpriced() >= Aimd.FIRST);
        assertThat(server.requests()).extracting(Request::data).doesNotHaveDuplicates();
    }

    @Test
    void anOpenBreakerSparesOneProviderAndNotTheOther() {
        StandIn down = serve(_ -> Reply.error(503, "Down."));
        StandIn spare = serve(_ -> GOOD);

        assertThat(askTogether(models(down, spare), "stage", 60)).allSatisfy(Asking::assertGiven);

        assertThat(down.requests()).hasSizeLessThan(60 * 3);
        assertThat(metrics.find("bowerbird.model.breaker.openings").counters())
                .filteredOn(counter -> counter.count() > 0)
                .extracting(counter -> counter.getId().getTag("provider"))
                .contains(account + "-0")
                .doesNotContain(account + "-1");
    }

    @Test
    void callsToTheOnlyProviderOutlastItsOpenBreaker() {
        StandIn server = serve(_ -> breakerOpened() ? GOOD : Reply.error(503, "Down."));

        assertThat(askTogether(models(server), "stage", 20)).allSatisfy(Asking::assertGiven);

        assertThat(breakerOpened()).isTrue();
    }

    @Test
    void aServerThatIsNotRunningEndsEveryCallByName() {
        StandIn gone = StandIn.start(_ -> GOOD);
        Model model = model("gone", gone.url(), AMPLE);
        gone.close();

        assertThat(askTogether(models(model), "stage", 30))
                .allSatisfy(answer ->
                        assertThat(failure(answer, Reason.UNAVAILABLE)).contains("cannot be reached"));
    }

    @Test
    void anOversizedReplyIsRefusedWithoutARetry() {
        StandIn server = serve(_ -> Reply.text("x".repeat(ChatClient.LARGEST_REPLY_BYTES)));

        assertThat(failure(ask(server), Reason.INVALID_REPLY)).contains("1 MiB");
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void nearlyEveryCallSurvivesWhenAThirdOfRequestsFail() {
        StandIn server = StandIn.start(_ -> GOOD, Duration.ZERO, new Faults(0.3, 1));
        servers.add(server);

        var answers = askTogether(models(model("shaky", server.url(), Duration.ofMillis(500))), "stage", 60);

        assertThat(server.faulted()).isGreaterThan(10);
        assertThat(answers)
                .filteredOn(Answer.Given.class::isInstance)
                .hasSizeGreaterThanOrEqualTo(57)
                .allSatisfy(Asking::assertGiven);
    }

    private boolean breakerOpened() {
        return metrics.find("bowerbird.model.breaker.openings").tag("provider", account + "-0").counters().stream()
                .anyMatch(counter -> counter.count() > 0);
    }

    private StandIn serve(Function<Request, Reply> script) {
        StandIn server = StandIn.start(script);
        servers.add(server);
        return server;
    }

    private Answer<Rating> ask(StandIn... chain) {
        return result(models(chain).ask(question("step")));
    }

    private Models models(StandIn... chain) {
        return models(IntStream.range(0, chain.length)
                .mapToObj(place -> model(account + "-" + place, chain[place].url(), AMPLE))
                .toArray(Model[]::new));
    }

    private Models models(Model... chain) {
        return result(providers.open(settings(ROOMY, chain))).account("main", account);
    }

    private Model withContext(StandIn server, int tokens) {
        Endpoint usual = model(account + "-" + tokens, server.url(), AMPLE).endpoint();
        var contexts = new Endpoint.Contexts(Map.of("", tokens), 0);
        return new Model(
                new Endpoint(usual.name(), usual.url(), null, usual.limits(), usual.dialect(), Map.of(), contexts),
                "any");
    }

    private Spend spend() {
        return result(ledger.spentBy(List.of(account)));
    }
}
