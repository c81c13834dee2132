package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.Fixtures;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.cluster.Cluster;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

/** The disk fills up under a render, although it looked roomy before. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class FullDiskTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);

    @Inject
    MediaStore media;

    @Inject
    RunStore runs;

    @Inject
    Cluster cluster;

    @Inject
    BackgroundRuns background;

    @Inject
    StudioClock clock;

    private Run run(TestChannel channel) {
        return runs.of(channel.id, DAY).await().indefinitely().getFirst();
    }

    @Test
    void theRunWaitsAndIsTakenUpAgainAndItsItemNeverFails() throws Exception {
        try (TestChannel channel = new TestChannel();
                WebhookStandIn hook = new WebhookStandIn()) {
            channel.with("video: {resolution: 180}\nalerts: {webhook: \"%s\"}".formatted(hook.address()));
            QuarkusMock.installMockForType(
                    new Camera(media, Fixtures.TOOLS, channel.studio, cluster) {
                        @Override
                        Rendered render(Storyboard board, RenderOptions options, Path video, DoubleConsumer progress) {
                            throw new UncheckedIOException(
                                    new FileSystemException(video.toString(), null, "No space left on device"));
                        }
                    },
                    Camera.class);

            background
                    .start(new RunRequest(channel.id, DAY, 1, null, null, 0, false, false))
                    .orElseThrow()
                    .await()
                    .indefinitely();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !hook.posts().isEmpty() && !background.performs(run(channel)));

            assertThat(hook.posts().getFirst().body()).contains("The disk is full");
            assertThat(run(channel).state()).isEqualTo(Run.State.WAITING);
            assertThat(run(channel).error()).startsWith("The disk is full");
            background.takeUpAbandoned().await().indefinitely();
            assertThat(background.performs(run(channel))).as("it rests first").isFalse();

            TinyRenders.install();
            try (var _ = clock.follow(Clock.offset(Clock.systemUTC(), Duration.ofMinutes(11)))) {
                background.takeUpAbandoned().await().indefinitely();
                await().atMost(Duration.ofMinutes(2)).until(() -> run(channel).over());
            }

            assertThat(run(channel)).returns(Run.State.FINISHED, Run::state).returns(null, Run::error);
            assertThat(channel.items().getFirst().history())
                    .map(Item.Transition::to)
                    .containsExactly(Disposition.PRODUCING, Disposition.IN_REVIEW);
        }
    }
}
