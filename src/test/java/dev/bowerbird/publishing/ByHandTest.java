package dev.bowerbird.publishing;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ByHandTest {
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
    void anExportHasAllThatAnUploadNeedsAndALinkPublishesIt() throws IOException {
        String id = rig.wordedFor(0, "Full Moon");

        Path folder = Path.of(
                done(rig.byHand.export(id.toUpperCase(Locale.ROOT), null)).folder());

        assertThat(Hashes.of(folder.resolve("video.mp4")) + ".mp4")
                .isEqualTo(rig.approvals.item(id).video().file());
        assertThat(folder.resolve("captions.srt"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(Approvals.CAPTIONS);
        assertThat(ImageIO.read(folder.resolve("cover.jpg").toFile()).getHeight())
                .isEqualTo(160);
        assertThat(folder.resolve("title.txt")).hasContent("Full Moon");
        assertThat(folder.resolve("description.txt")).content().contains("synthetic voice");
        assertThat(folder.resolve("steps.txt")).content().contains("Post it on 2027-03-01", "bowerbird link " + id);

        rig.moveTo(at(2, "12:00"));
        rig.publish();
        Publication linked = done(rig.byHand.link(id, "https://youtube.com/shorts/byHand00001?feature=share"));

        assertThat(linked.videoId()).isEqualTo("byHand00001");
        assertThat(linked.manualSteps()).isEmpty();
        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.hasWork()).isFalse();
    }

    @Test
    void onlyWhatIsApprovedAndStillTrueCanBeExportedOrLinked() throws IOException {
        String waiting = rig.approvals.inReview(rig.channel.id(), "Waiting", null, null);
        String stale = rig.wordedFor(-1, "Yesterday");

        assertThatThrownBy(() -> done(rig.byHand.export(waiting, null))).hasMessageContaining("Approve it first");
        assertThatThrownBy(() -> done(rig.byHand.link(waiting, "byHand00002"))).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> done(rig.byHand.export(stale, null))).hasMessageContaining("date has passed");
        assertThat(done(rig.publications.of(waiting))).isEmpty();
    }

    @Test
    void oneVideoBelongsToOneItemAndAWrongLinkCanBeMended() throws IOException {
        String first = rig.approved("First");
        String second = rig.approvals.approved(rig.other.id(), "Second");
        done(rig.byHand.link(first, "youtu.be/byHand00003"));

        assertThatThrownBy(() -> done(rig.byHand.link(second, "https://www.youtube.com/watch?v=byHand00003")))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(first);
        assertThat(rig.disposition(second)).isEqualTo(Disposition.APPROVED);

        done(rig.byHand.link(first, "byHand00004"));
        assertThat(done(rig.byHand.link(second, "byHand00003")).state()).isEqualTo(Publication.State.PUBLISHED);
    }

    @Test
    void theStoreRefusesATakenVideoAndAnOlderLease() throws IOException {
        PostingStore store = new PostingStore();

        Posting one = Posting.begin(rig.approvals.item(rig.approved("One"))).with(Posting.Remote.linked("byHand00005"));
        Posting two = Posting.begin(rig.approvals.item(rig.approved("Two"))).with(Posting.Remote.linked("byHand00005"));
        done(store.save(one, new Lease("publishing", 2)));

        assertThatThrownBy(() -> done(store.save(two, new Lease("publishing", 2))))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> done(store.save(one, new Lease("publishing", 1))))
                .isInstanceOf(LeaseLostException.class);
    }

    @Test
    void theStudioUploadsAnExportedItemOnlyWhenItIsHandedBack() throws Exception {
        String id = rig.approved("Exported");
        done(rig.byHand.export(id, null));
        rig.connect();

        assertThat(rig.publish().of(Outcome.MANUAL_STEP)).hasSize(1);
        assertThat(rig.youtube.videos()).isEmpty();

        done(rig.byHand.handBack(id));
        rig.publish();
        assertThat(rig.video("Exported").publishAt()).isPresent();
        assertThat(done(rig.byHand.export(id, null)).steps())
                .singleElement()
                .asString()
                .contains("on YouTube already");
        assertThatThrownBy(() -> done(rig.byHand.link(id, "byHand00006"))).hasMessageContaining("has uploaded");
    }

    @Test
    void aVetoAfterAnExportListsTheSteps() throws IOException {
        String id = rig.approved("Exported");
        done(rig.byHand.export(id, null));
        rig.approvals.decide(id, Decision.Kind.VETO);

        assertThat(rig.hasWork()).isTrue();
        assertThat(rig.publish().lines()).singleElement().asString().contains("If you uploaded it, find \"Exported\"");
        assertThat(rig.hasWork()).isFalse();
    }
}
