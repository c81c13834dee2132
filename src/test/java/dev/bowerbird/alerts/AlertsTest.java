package dev.bowerbird.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.HandClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.events.EventLog;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class AlertsTest {
    private static final Alert ONE = new Alert.VideosWait(List.of("Gezeiten, erklärt"));
    private static final Alert TWO = new Alert.VideosWait(List.of("Tides", "Comets"));

    @Inject
    DeliveryStore store;

    @Inject
    WebhookClient client;

    private final HandClock clock = new HandClock(Fixtures.NOW);
    private StudioFolder studio;
    private WebhookStandIn hook;
    private Alerts alerts;
    private Channel channel;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        hook = new WebhookStandIn();
        studio = new StudioFolder(folder);
        String id = UUID.randomUUID().toString();
        Files.writeString(studio.settings(), "channels: [{id: a%s}, {id: b%s}]".formatted(id, id));
        configure(Map.of("BOWERBIRD_WEBHOOK_URL", hook.address(), "BOWERBIRD_PUBLIC_URL", "https://Desk.example/"));
    }

    @AfterEach
    void stop() {
        hook.close();
    }

    private void configure(Map<String, String> environment) {
        Settings settings = new Settings(studio, environment);
        alerts = new Alerts(settings, store, client, new DeskAddress(settings), new EventLog(clock), clock);
        channel = settings.channel(null);
    }

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }

    private Delivery latest() {
        return done(alerts.latest(channel)).getFirst();
    }

    @Test
    void anAlertArrivesWithALinkToTheDesk() {
        done(alerts.raise(channel, ONE));

        JsonNode body = Json.read(hook.posts().getFirst().body(), JsonNode.class);
        assertThat(body.path("event").asText()).isEqualTo("videos-wait");
        assertThat(body.path("message").asText()).contains("Gezeiten, erklärt");
        assertThat(body.path("link").asText()).isEqualTo("https://desk.example/?channel=" + channel.id());
        assertThat(latest().deliveredAt()).isEqualTo(Fixtures.NOW);
    }

    @Test
    void theSameAlertIsSentOnceADayAndNewsAtOnce() {
        done(Joins.all(
                Stream.generate(() -> alerts.raise(channel, ONE)).limit(10).toList()));
        clock.pass(Duration.ofHours(19));
        done(alerts.raise(channel, ONE));
        assertThat(hook.posts()).hasSize(1);

        clock.pass(Duration.ofHours(1));
        done(alerts.raise(channel, ONE));
        done(alerts.raise(channel, TWO));
        assertThat(hook.posts()).hasSize(3);
    }

    @Test
    void anUndeliveredAlertIsTriedAgainLaterAndThenNoMore() {
        hook.answerWith(503);
        done(alerts.raise(channel, ONE));
        done(alerts.retry(channel));
        assertThat(hook.posts()).hasSize(1);
        assertThat(latest().error()).contains("503");

        hook.answerWith(200);
        clock.pass(Duration.ofMinutes(1));
        done(Joins.all(List.of(alerts.retry(channel), alerts.retry(channel))));
        clock.pass(Duration.ofDays(1));
        done(alerts.retry(channel));
        assertThat(hook.posts()).hasSize(2);
        assertThat(latest().error()).isNull();
    }

    @Test
    void aWebhookThatOnlyRedirectsIsGivenUp() {
        hook.answerWith(307);
        done(alerts.raise(channel, ONE));
        for (int hour = 0; hour < 48; hour++) {
            clock.pass(Duration.ofHours(1));
            done(alerts.retry(channel));
        }

        assertThat(hook.posts()).hasSize(Delivery.MOST_ATTEMPTS);
        assertThat(latest().retryAt()).isNull();
    }

    @Test
    void aSilentWebhookDoesNotHoldTheCaller() {
        hook.answerWith(WebhookStandIn.SILENT);
        done(alerts.raise(channel, ONE));

        assertThat(latest().error()).contains("did not answer");
    }

    @Test
    void noFailureQuotesTheAddress() {
        hook.answerWith(404);
        assertThatThrownBy(() -> done(alerts.sendTest(channel)))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContaining("404")
                .hasMessageNotContaining(WebhookStandIn.SECRET);

        configure(Map.of("BOWERBIRD_WEBHOOK_URL", hook.address() + " and more"));
        done(alerts.raise(channel, ONE));
        assertThatThrownBy(() -> done(alerts.sendTest(channel)))
                .isInstanceOf(BadInputException.class)
                .hasNoCause()
                .hasMessageNotContaining(WebhookStandIn.SECRET);
    }

    @Test
    void channelsThatShareAWebhookHearOfTheStudioOnce() {
        done(alerts.raiseForAll(new Alert.SignInLapsed("YouTube")));

        assertThat(hook.posts()).singleElement().asString().contains("bowerbird connect youtube");
    }

    @Test
    void theSettingsFileNamesTheFormatAndTheAddressMayHoldALogin() throws IOException {
        Files.writeString(
                studio.settings(),
                "channels: [{id: %s, alerts: {webhook: '%s', format: NTFY}}]"
                        .formatted(channel.id(), hook.address().replace("//", "//me:pw@")));
        configure(Map.of());

        assertThat(done(alerts.sendTest(channel))).isEqualTo(Dialect.NTFY);
        assertThat(hook.posts().getFirst().headers().getFirst("Title")).startsWith("Alerts work");
        assertThat(hook.posts().getFirst().headers().getFirst("Authorization")).isEqualTo("Basic bWU6cHc=");
    }
}
