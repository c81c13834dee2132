package dev.bowerbird.providers;

import static dev.bowerbird.providers.Asking.AMPLE;
import static dev.bowerbird.providers.Asking.GOOD;
import static dev.bowerbird.providers.Asking.ROOMY;
import static dev.bowerbird.providers.Asking.askTogether;
import static dev.bowerbird.providers.Asking.assertGiven;
import static dev.bowerbird.providers.Asking.failure;
import static dev.bowerbird.providers.Asking.model;
import static dev.bowerbird.providers.Asking.question;
import static dev.bowerbird.providers.Asking.result;
import static dev.bowerbird.providers.Asking.settings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Answer.Reason;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.providers.standin.Faults;
import dev.bowerbird.providers.standin.StandIn;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each test has a day of its own, since the cap is the whole studio's. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class LedgerTest {
    @Inject
    Settings studio;

    @Inject
    Vertx vertx;

    @Inject
    ReactiveMongoClient database;

    private StandIn server;

    @AfterEach
    void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void aRestartPaysForNothingTwice() {
        server = StandIn.start(_ -> GOOD);
        Models before = restart("2001-01-01", ROOMY).account("main", "resumed");
        assertGiven(result(before.ask(question("step"))));
        assertGiven(result(before.ask(question("step"))));

        Providers.Session after = restart("2001-01-02", Usage.NONE);

        assertGiven(result(after.account("main", "resumed").ask(question("step"))));
        assertThat(server.requests()).hasSize(1);
        var reworded = new Question<>(Role.JUDGES, "step", new Prompt("Rate it anew.", 1), Asking.FORM, 0.3, 100);
        failure(result(after.account("main", "resumed").ask(reworded)), Reason.CAP_REACHED);
        failure(result(after.account("main", "other").ask(question("step"))), Reason.CAP_REACHED);
    }

    @Test
    void theCapOnRequestsHoldsAcrossARestartAndLiftsTheNextDay() {
        server = StandIn.start(_ -> GOOD, Duration.ofMillis(30), Faults.NONE);
        Usage cap = new Usage(100, ROOMY.tokens(), ROOMY.costMicros());

        var answers = askTogether(restart("2002-01-01", cap).account("main", "many"), "stage", 130);

        assertThat(answers).filteredOn(Answer.Given.class::isInstance).hasSize(100);
        assertThat(server.requests()).hasSize(100);
        assertThat(failure(askOnce("2002-01-01", cap), Reason.CAP_REACHED)).contains("100 requests", "daily_cap");
        assertGiven(askOnce("2002-01-02", cap));
    }

    @Test
    void theCapOnDollarsIsNeverPassedAndLittleOfItIsLeftUnused() {
        server = StandIn.start(_ -> GOOD, Duration.ofMillis(30), Faults.NONE);
        Usage cap = new Usage(ROOMY.requests(), ROOMY.tokens(), 5_000);

        askTogether(restart("2003-01-01", cap).account("main", "dear"), "stage", 64);

        Spend today = result(new Ledger(clock("2003-01-01")).spentToday());
        assertThat(today.costMicros()).isBetween(4_000L, 5_000L);
        assertThat(today.requests()).isEqualTo(server.requests().size());
    }

    @Test
    void theCapOnTokensStopsAModelOfUnknownPrice() {
        server = StandIn.start(_ -> GOOD);
        Model unpriced = new Model(model("only", server.url(), AMPLE).endpoint(), "unpriced");
        Usage cap = new Usage(ROOMY.requests(), 2_000, 0);

        askTogether(restart("2004-01-01", cap, unpriced).account("main", "unpriced"), "stage", 20);

        Spend today = result(new Ledger(clock("2004-01-01")).spentToday());
        assertThat(today.inputTokens() + today.outputTokens()).isBetween(1_000L, 2_000L);
        assertThat(today.unpriced()).isEqualTo(today.requests());
    }

    @Test
    void processesThatRaceShareOneCap() {
        Usage cap = new Usage(40, ROOMY.tokens(), ROOMY.costMicros());
        var claim = new DayTotals.Claim(LocalDate.of(2005, 1, 1), new Usage(1, 10, 10), cap);

        List<List<Boolean>> granted = result(Uni.join()
                .all(IntStream.range(0, 32)
                        .mapToObj(_ -> new DayTotals(database).claim(List.of(claim, claim)))
                        .toList())
                .andFailFast());

        assertThat(granted.stream().flatMap(List::stream))
                .filteredOn(each -> each)
                .hasSize(40);
    }

    private Answer<Asking.Rating> askOnce(String day, Usage cap) {
        return result(restart(day, cap).account("main", "once").ask(question("step")));
    }

    private Providers.Session restart(String day, Usage cap) {
        return restart(day, cap, model("only", server.url(), AMPLE));
    }

    private Providers.Session restart(String day, Usage cap, Model model) {
        Clock clock = clock(day);
        Providers fresh = new Providers(
                studio, new Ledger(clock), LocalModels.NONE, database, vertx, new SimpleMeterRegistry(), clock);
        return result(fresh.open(settings(cap, model)));
    }

    private static Clock clock(String day) {
        return Clock.fixed(Instant.parse(day + "T23:59:00Z"), ZoneOffset.UTC);
    }
}
