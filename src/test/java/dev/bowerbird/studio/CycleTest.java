package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.review.ReviewQueue;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class CycleTest {
    private static final String CHANNEL = "leftovers";
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);

    @Inject
    Cycle cycle;

    @Inject
    ItemStore items;

    @Inject
    ReviewQueue queue;

    @Inject
    RunStore runs;

    @Inject
    BackgroundRuns background;

    @Test
    void aRunThatNobodyIsAtIsTakenUpAndItsOldHolderCannotChangeIt() {
        RunRequest request = new RunRequest(CHANNEL, DAY.minusDays(30), 0, null, null, 0, false, false);
        Run left = cycle.record(request).await().indefinitely().running();
        Lease old = new Lease(CHANNEL, 0);
        runs.update(left, new Lease(CHANNEL, 1)).await().indefinitely();

        runs.update(left.failed("Too late"), old).await().indefinitely();
        background.takeUpAbandoned().await().indefinitely();

        Awaitility.await()
                .untilAsserted(() -> assertThat(
                                runs.find(left.id()).await().indefinitely().map(Run::state))
                        .contains(Run.State.FINISHED));
    }

    @Test
    void aNewHolderShutsTheOldOneOutOfItemsThatItHasNotYetWritten() {
        Lease old = new Lease("shut-out", 1);
        Item item = items.insert(Fixtures.item(new Slot("shut-out", DAY, 1)), old)
                .await()
                .indefinitely();

        items.takeOver(new Lease("shut-out", 2)).await().indefinitely();

        assertThatThrownBy(() -> items.update(item, old).await().indefinitely()).isInstanceOf(LeaseLostException.class);
    }

    private void leave(Item item) {
        items.insert(item, new Lease(CHANNEL, 0)).await().indefinitely();
    }

    private RunReport run(LocalDate date) {
        return cycle.run(new RunRequest(CHANNEL, date, 0, null, null, 0, false, false), new RunObserver() {})
                .await()
                .indefinitely();
    }

    @Test
    void oneItemFailingLeavesTheOthersToBeJudgedAndIsRetriedUntilItsEventPasses() {
        Item item = Fixtures.item(new Slot(CHANNEL, DAY, 1));
        Storyboard unspeakable = new Storyboard(
                1,
                "en_US-john-medium",
                "ja",
                null,
                null,
                "270x480",
                null,
                item.storyboard().scenes());
        leave(item.with(Production.undated(item.draft(), unspeakable, item.provenance()), List.of()));
        leave(Fixtures.item(new Slot(CHANNEL, DAY, 2)));

        RunReport report = run(DAY);

        assertThat(report.succeeded()).isFalse();
        assertThat(report.items())
                .map(ItemSummary::disposition)
                .containsExactly(Disposition.PRODUCTION_FAILED, Disposition.BLOCKED);
        assertThat(report.items().getFirst().reasons())
                .singleElement()
                .asString()
                .contains("en_US-john-medium");
        ItemSummary blocked = report.items().getLast();
        assertThat(blocked.reasons())
                .anyMatch(reason -> reason.startsWith("length"))
                .anyMatch(reason -> reason.startsWith("loudness") || reason.startsWith("streams"));
        assertThat(Path.of(blocked.video()))
                .exists()
                .hasParentRaw(Path.of(blocked.video()).getParent().resolveSibling("blocked"));
        assertThat(queue.waiting(new Channel(CHANNEL, ZoneOffset.UTC, null, new Pace.Daily(0), true, "", "en"))
                        .await()
                        .indefinitely())
                .isEmpty();

        run(DAY.plusDays(1));
        run(DAY.plusDays(5));

        List<Item> stored = items.between(CHANNEL, DAY, DAY).await().indefinitely();
        assertThat(stored.getFirst().history())
                .map(Item.Transition::to)
                .containsExactly(
                        Disposition.PRODUCING,
                        Disposition.PRODUCTION_FAILED,
                        Disposition.PRODUCTION_FAILED,
                        Disposition.EXPIRED);
        assertThat(stored.getLast().history())
                .map(Item.Transition::to)
                .containsExactly(Disposition.PRODUCING, Disposition.BLOCKED, Disposition.EXPIRED);
    }
}
