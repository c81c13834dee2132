package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriggerTest {
    private static final String TOKEN = "pull-the-trigger";

    private static Trigger at(String address) {
        Map<String, String> environment = Map.of(Trigger.URL, address, "TRIGGER_TOKEN", TOKEN);
        return new Trigger(new Settings(new StudioFolder(Path.of("unused")), environment), Duration.ofMillis(1));
    }

    @Test
    void aSleepingStudioIsAskedUntilItWakes() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        try (Loopback studio = new Loopback(exchange -> {
            switch (asked.incrementAndGet()) {
                case 1 -> Loopback.answer(exchange, 405, "<p>Asleep");
                case 2, 4, 6, 8 -> Loopback.answer(exchange, 206, "<p>Waking");
                case 3 -> Loopback.answer(exchange, 503, "<p>Starting");
                case 5 -> Loopback.answer(exchange, 200, "<p>Still starting");
                case 7 -> Loopback.answer(exchange, 503, "{\"detail\": \"The database does not answer.\"}");
                default ->
                    Loopback.answer(
                            exchange,
                            202,
                            "{\"id\": \"%s\"}"
                                    .formatted(exchange.getRequestHeaders().getFirst("X-Trigger-Token")));
            }
        })) {
            assertThat(at(studio.address() + "/").daily("a&b").path("id").asText())
                    .isEqualTo(TOKEN);
            assertThat(studio.requests).hasSize(9).containsOnly("POST /run/daily?channel=a%26b", "GET /");
        }
    }

    @Test
    void oneThatNeverWakesIsGivenUp() throws IOException {
        try (Loopback studio = new Loopback(exchange -> Loopback.answer(exchange, 503, ""))) {
            assertThatThrownBy(() -> at(studio.address()).daily(null))
                    .isInstanceOf(WorkFailedException.class)
                    .hasMessageContaining("tried 70 times");
            assertThat(studio.requests)
                    .filteredOn(request -> request.startsWith("POST"))
                    .hasSize(70);
        }
    }

    @Test
    void theStudiosOwnRefusalIsToldAtOnceWithoutTheToken() throws IOException {
        try (Loopback studio = new Loopback(
                exchange -> Loopback.answer(exchange, 502, "{\"detail\": \"No figures for %s.\"}".formatted(TOKEN)))) {
            assertThatThrownBy(() -> at(studio.address()).fitness(null))
                    .hasMessage("The studio answered 502. No figures for ***.");
            assertThat(studio.requests).containsExactly("POST /fitness/refresh");
        }
    }

    @Test
    void theTokenFollowsNoRedirect() throws IOException {
        try (Loopback studio = new Loopback(exchange -> {
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            Loopback.answer(exchange, 307, "");
        })) {
            assertThatThrownBy(() -> at(studio.address()).daily(null)).hasMessageContaining(Trigger.URL);
            assertThat(studio.requests).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://studio.invalid",
                "https://me:hunter2@studio.invalid",
                "ftp://studio.invalid",
                "a b",
                "a..b"
            })
    void anUnsafeAddressIsRefusedBeforeAnyRequest(String address) {
        assertThatThrownBy(() -> at(address))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(Trigger.URL)
                .hasMessageNotContaining("hunter2");
    }
}
