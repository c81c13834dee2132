package dev.bowerbird.publishing;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.publishing.PublishingReport.Entry;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ConnectionsTest {
    private Rig rig;

    @BeforeEach
    void start() throws IOException {
        rig = new Rig();
    }

    @AfterEach
    void close() throws IOException {
        rig.close();
    }

    @Test
    void withoutAConnectionItemsStayApprovedAndTheReportSaysWhatToDo() throws IOException {
        String id = rig.approved("Waiting");

        assertThat(rig.hasWork()).isFalse();
        assertThat(rig.publish().lines()).singleElement().asString().contains(id, "connect youtube", "export");
        assertThat(rig.disposition(id)).isEqualTo(Disposition.APPROVED);
        assertThat(rig.youtube.calls()).isEmpty();
    }

    @Test
    void connectingStoresTheTokensEncrypted() throws Exception {
        assertThat(state()).isEqualTo(Connection.State.NO_CLIENT);
        Callback callback = rig.consent(rig.channel);
        assertThat(state()).isEqualTo(Connection.State.NOT_CONNECTED);
        rig.restart();

        assertThat(done(rig.connections.finish(callback)).advice()).isEqualTo("Connected to YouTube as Night Sky.");

        try (Stream<Path> files = Files.list(rig.studio.data().resolve("keys"))) {
            for (Path file : files.toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .doesNotContain(rig.youtube.refreshTokens())
                        .doesNotContain(YouTubeStandIn.CLIENT_SECRET);
            }
        }
    }

    @Test
    void aStateWorksOnceAndOnlyForAQuarterOfAnHour() throws Exception {
        Callback real = rig.consent(rig.channel);
        for (String state : List.of("", "../x.y", rig.channel.id() + ".guess")) {
            assertUnknown(new Callback(state, real.code(), ""));
        }
        assertThat(done(rig.connections.finish(real)).connected()).isTrue();
        assertUnknown(real);

        Callback slow = rig.consent(rig.channel);
        rig.moveTo(at(0, "06:15"));
        assertUnknown(slow);
    }

    @Test
    void aRefusalOrAWrongSecretSaysSo() throws Exception {
        rig.youtube.agree(false);
        assertThatThrownBy(rig::connect).isInstanceOf(RefusedException.class).hasMessageContaining("not allowed");

        rig.youtube.agree(true);
        done(rig.connections.keepClient(rig.channel, rig.youtube.clientJson().replace("stand-in-secret", "stale")));
        Callback callback =
                Callback.parse(rig.youtube.visit(done(rig.connections.begin(rig.channel, Rig.BACK, Rig.BACK))));
        assertThatThrownBy(() -> done(rig.connections.finish(callback))).hasMessageContaining("invalid_client");
        assertThat(state()).isEqualTo(Connection.State.NOT_CONNECTED);
    }

    @Test
    void eachChannelPostsToItsOwnAccount() throws Exception {
        rig.connect();
        rig.youtube.signInAs("UCTides");
        rig.connect(rig.other);
        assertThatThrownBy(rig::connect).hasMessageContaining("You picked Tides, but this channel posts to Night Sky");
        rig.approved("Stars");
        rig.approvals.approved(rig.other.id(), "Waves");

        rig.publish();
        done(rig.publisher.publish(rig.other));

        assertThat(rig.video("Stars").account).isEqualTo(YouTubeStandIn.ACCOUNT);
        assertThat(rig.video("Waves").account).isEqualTo("UCTides");
        assertThat(done(rig.connections.status(rig.other)).quota().uploads())
                .as("of their one project")
                .isEqualTo(2);
    }

    /** The stand-in, like Google, sends a refresh token only at the sign-in. */
    @Test
    void aRefreshThatBringsNoNewTokenKeepsTheOld() throws Exception {
        rig.connect();
        for (String title : List.of("First", "Second")) {
            String id = rig.approved(title);
            rig.youtube.once(Call.Kind.OPEN, Fault.TokensExpire::new);
            rig.restart();
            rig.publish();

            assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
        }
        assertThat(state()).isEqualTo(Connection.State.CONNECTED);
    }

    @Test
    void aLapsedSignInAlertsOnceAndIsNotTriedAgain() throws Exception {
        rig.connect();
        String id = rig.approved("First");
        rig.approved("Second");
        rig.youtube.revokeAll();

        assertThat(rig.publish().of(Outcome.WAITING))
                .hasSize(2)
                .allMatch(entry -> entry.detail().contains("lapsed"));
        rig.youtube.calls().clear();
        rig.publish();

        assertThat(rig.youtube.calls()).isEmpty();
        assertThat(state()).isEqualTo(Connection.State.LAPSED);
        assertThat(rig.alerts).singleElement().asString().contains("YouTube");
        rig.connect();
        rig.publish();
        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
    }

    @Test
    void disconnectingRevokesAndForgetsYetNothingIsUploadedTwice() throws Exception {
        rig.connect();
        String kept = rig.approved("Kept");
        String vetoed = rig.approved("Vetoed");
        rig.publish();

        Connections.Disconnection gone = done(rig.connections.disconnect(rig.channel));

        assertThat(gone.connection().state()).isEqualTo(Connection.State.NOT_CONNECTED);
        assertThat(gone.manualSteps()).hasSize(2).allMatch(step -> step.contains("will still go public"));
        assertThat(rig.youtube.refreshTokens()).isEmpty();
        assertThat(Json.write(done(new PostingStore().ofChannel(rig.channel.id()))))
                .doesNotContain(rig.video("Kept").id, YouTubeStandIn.ACCOUNT, "upload_id");

        rig.approvals.decide(vetoed, Decision.Kind.VETO);
        rig.moveTo(at(0, "10:00"));
        rig.connect();
        assertThat(rig.publish().entries())
                .map(Entry::outcome)
                .containsExactly(Outcome.MADE_PRIVATE, Outcome.PUBLISHED);
        assertThat(rig.publication(kept).videoId()).isEqualTo(rig.video("Kept").id);
        assertThat(rig.video("Vetoed").publishAt()).isEmpty();
    }

    @Test
    void whenGoogleCannotBeToldTheTokensGoAllTheSame() throws Exception {
        rig.connect();
        rig.failEvery(Call.Kind.REVOKE, new Fault.Dropped(false));

        assertThat(done(rig.connections.disconnect(rig.channel)).manualSteps())
                .singleElement()
                .asString()
                .contains("myaccount.google.com/permissions");
        assertThat(state()).isEqualTo(Connection.State.NOT_CONNECTED);
    }

    private Connection.State state() {
        return done(rig.connections.status(rig.channel)).state();
    }

    private void assertUnknown(Callback callback) {
        assertThatThrownBy(() -> done(rig.connections.finish(callback))).isInstanceOf(MissingException.class);
    }
}
