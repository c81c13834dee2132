package dev.bowerbird.publishing;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.publishing.PublishingReport.Entry;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class PublisherTest {
    private Rig rig;

    @BeforeEach
    void connect() throws Exception {
        rig = new Rig();
        rig.connect();
    }

    @AfterEach
    void close() throws IOException {
        rig.close();
    }

    @Test
    @ExtendWith(EventLoopWatch.class)
    void anApprovalIsUploadedAheadAndPublishedOnceReadBackAsPublic() throws IOException {
        rig.set("made_for_kids: true, category: Science and Technology, tags: 'moon, night sky'");
        assertThat(rig.hasWork()).isFalse();
        String id = rig.approved("The <full> Moon");
        assertThat(rig.hasWork()).isTrue();

        assertThat(rig.publish().entries()).map(Entry::outcome).containsExactly(Outcome.UPLOADED, Outcome.SCHEDULED);

        HostedVideo video = rig.video("The ‹full› Moon");
        assertThat(video.privacy()).isEqualTo("private");
        assertThat(video.publishAt()).contains(at(0, "09:00"));
        assertThat(video.status().path("selfDeclaredMadeForKids").asBoolean()).isTrue();
        assertThat(video.status().path("containsSyntheticMedia").asBoolean()).isTrue();
        assertThat(video.snippet.path("categoryId").asText()).isEqualTo("28");
        assertThat(video.snippet.path("tags").toString()).contains("\"moon\",\"night sky\"");
        assertThat(video.snippet.path("description").asText()).contains("were computed", "synthetic voice");
        assertThat(video.captions).containsExactly(Approvals.CAPTIONS);
        assertThat(video.covered()).isTrue();
        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
        assertThat(rig.hasWork()).isFalse();
        assertThat(done(rig.connections.status(rig.channel)).quota())
                .isEqualTo(new Quota(502, 10_000, 1, 100, at(0, "08:00")));

        rig.moveTo(at(0, "09:01"));
        assertThat(rig.hasWork()).isTrue();
        assertThat(rig.publish().of(Outcome.PUBLISHED))
                .map(Entry::url)
                .containsExactly("https://www.youtube.com/shorts/" + video.id);
        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
        assertThat(done(rig.publications.between(rig.channel, Rig.MONDAY, Rig.MONDAY)))
                .extracting(Publication::state, Publication::postAt)
                .containsExactly(tuple(Publication.State.PUBLISHED, at(0, "09:00")));
        assertThat(rig.hasWork()).isFalse();
    }

    @Test
    void aDubGoesUpInItsOwnLanguageAndNotTheChannels() throws IOException {
        String id = rig.approvals.approvedDub(rig.channel.id(), "A Lua está cheia", "pt-BR");

        rig.publish();

        HostedVideo video = rig.video("A Lua está cheia");
        assertThat(video.snippet.path("defaultLanguage").asText()).isEqualTo("pt-BR");
        assertThat(video.snippet.path("defaultAudioLanguage").asText()).isEqualTo("pt-BR");
        assertThat(video.captionLanguages).containsExactly("pt-BR");
        assertThat(video.captions).containsExactly(Approvals.CAPTIONS);
        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
    }

    @Test
    void datedItemsGoFirstAndOnlyOnTheirDay() throws IOException {
        rig.approved("Any day");
        rig.approved("Some day");
        rig.wordedFor(1, "Tuesday");
        rig.wordedFor(0, "Monday");

        rig.publish();

        assertThat(rig.youtube.videos())
                .extracting(HostedVideo::title, video -> video.publishAt().orElseThrow())
                .containsExactly(
                        tuple("Monday", at(0, "09:00")),
                        tuple("Tuesday", at(1, "09:00")),
                        tuple("Any day", at(0, "17:00")),
                        tuple("Some day", at(1, "17:00")));
    }

    @Test
    void aDatedItemGoesAtOnceWhenNoTimeIsLeftAndExpiresWhenItsDayIsOver() throws IOException {
        rig.moveTo(at(1, "20:00"));
        String late = rig.wordedFor(0, "Yesterday");
        String tonight = rig.wordedFor(1, "Tonight");

        assertThat(rig.publish().of(Outcome.EXPIRED)).map(Entry::item).containsExactly(late);

        assertThat(rig.disposition(late)).isEqualTo(Disposition.EXPIRED);
        assertThat(rig.disposition(tonight)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.youtube.videos()).map(HostedVideo::publicSince).containsExactly(Optional.of(at(1, "20:00")));
    }

    @Test
    void aDatedVideoThatWentOutWhileTheStudioSleptIsPublishedAndNotExpired() throws IOException {
        String id = rig.wordedFor(0, "Tonight");
        rig.publish();
        rig.moveTo(at(5, "12:00"));

        rig.publish();

        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.video("Tonight").privacy()).isEqualTo("public");
    }

    @Test
    void anUploadThatEndsAfterItsDayNeverGoesPublic() throws IOException {
        String id = rig.wordedFor(0, "Tonight");
        rig.during(Call.Kind.LAST_CHUNK, () -> rig.moveTo(at(1, "00:01")));

        rig.publish();

        assertThat(rig.disposition(id)).isEqualTo(Disposition.EXPIRED);
        assertThat(rig.video("Tonight").privacy()).isEqualTo("private");
        assertThat(rig.video("Tonight").publishAt()).isEmpty();
    }

    @Test
    void aFailureLeavesItsItemApprovedAndTheOthersGoOn() throws IOException {
        String first = rig.approved("First");
        String second = rig.approved("Second");
        rig.youtube.faults(
                call -> call.kind() == Call.Kind.OPEN && call.json().toString().contains("First")
                        ? Fault.error(503, "backendError")
                        : Fault.NONE);

        assertThat(rig.publish().of(Outcome.FAILED))
                .extracting(Entry::item, Entry::detail)
                .containsExactly(tuple(first, "YouTube answered 503 (backendError). The stand-in says backendError."));
        assertThat(rig.disposition(first)).isEqualTo(Disposition.APPROVED);
        assertThat(rig.publication(first).error()).contains("503");
        assertThat(rig.disposition(second)).isEqualTo(Disposition.SCHEDULED);
        assertThat(rig.hasWork()).as("while it backs off").isFalse();

        rig.mend();
        rig.publish();
        assertThat(rig.disposition(first)).isEqualTo(Disposition.SCHEDULED);
        assertThat(rig.publication(first).error()).isNull();
    }

    @Test
    void whatYouTubeRefusesFailsUntilItIsApprovedAgain() throws IOException {
        String id = rig.approved("Refused");
        rig.youtube.once(Call.Kind.OPEN, () -> Fault.error(400, "invalidCategoryId"));

        assertThat(rig.publish().of(Outcome.REFUSED)).hasSize(1);
        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISH_FAILED);
        assertThat(rig.approvals.item(id).reasons()).singleElement().asString().contains("invalidCategoryId");
        assertThat(rig.alerts).singleElement().asString().contains("Refused");
        assertThat(rig.publish().entries()).isEmpty();

        rig.approvals.decide(id, Decision.Kind.APPROVE);
        rig.publish();
        assertThat(rig.video("Refused").publishAt()).isPresent();
    }

    @Test
    void aVideoThatIsRejectedOrDeletedFailsAndFreesItsTime() throws IOException {
        String claimed = rig.approved("Claimed");
        String deleted = rig.approved("Deleted");
        rig.publish();
        rig.video("Claimed").reject("copyright");
        rig.youtube.videos().remove(rig.video("Deleted"));
        rig.moveTo(at(0, "08:00"));
        rig.approved("Next");

        done(rig.publisher.publishNow(rig.channel));

        assertThat(rig.approvals.item(claimed).reasons())
                .singleElement()
                .asString()
                .contains("copyright");
        assertThat(rig.disposition(deleted)).isEqualTo(Disposition.PUBLISH_FAILED);
        assertThat(rig.video("Next").publishAt()).contains(at(0, "09:00"));
    }

    @Test
    void theCoverWaitsForProcessingAndItsRefusalHoldsNothingBack() throws IOException {
        rig.youtube.processSlowly();
        String id = rig.approved("Slow");
        rig.publish();
        assertThat(rig.youtube.calls()).doesNotContain(Call.Kind.COVER);

        rig.video("Slow").finishProcessing();
        rig.failEvery(Call.Kind.COVER, Fault.error(403, "forbidden"));
        rig.moveTo(at(0, "06:02"));
        rig.publish();

        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
        assertThat(rig.publication(id).notes()).singleElement().asString().startsWith("It has no cover.");
        assertThat(rig.hasWork()).isFalse();
    }

    @Test
    void theQuotaWaitsForPacificMidnightAndKeepsEnoughForATakeDown() throws IOException {
        System.setProperty("bowerbird.youtube.daily-units", "1,000");
        try {
            String first = rig.approved("First");
            String second = rig.approved("Second");

            assertThat(rig.publish().of(Outcome.WAITING))
                    .extracting(Entry::item, Entry::detail)
                    .containsExactly(tuple(second, "YouTube's quota is used up until Mon 1 Mar at 08:00."));
            rig.approvals.decide(first, Decision.Kind.VETO);
            assertThat(rig.publish().of(Outcome.MADE_PRIVATE)).hasSize(1);

            rig.moveTo(at(0, "07:59"));
            assertThat(rig.hasWork()).isFalse();
            rig.moveTo(at(0, "08:00"));
            assertThat(rig.hasWork()).isTrue();
            rig.publish();
            assertThat(rig.video("Second").publishAt()).contains(at(0, "09:00"));
        } finally {
            System.clearProperty("bowerbird.youtube.daily-units");
        }
    }

    @Test
    void onceYouTubeSaysThatTheQuotaIsUsedNoOtherItemAsks() throws IOException {
        rig.approved("First");
        rig.approved("Second");
        rig.failEvery(Call.Kind.OPEN, Fault.error(403, "quotaExceeded"));

        assertThat(rig.publish().of(Outcome.WAITING)).hasSize(2);
        assertThat(rig.youtube.calls()).containsOnlyOnce(Call.Kind.OPEN);
    }

    @Test
    void aFinishedUploadWhoseSessionExpiredIsWaitedForAndFound() throws IOException {
        String id = rig.approved("Lost");
        rig.youtube.listAfter(Duration.ofMinutes(10));
        rig.youtube.once(Call.Kind.LAST_CHUNK, () -> new Fault.SessionsExpire(true));

        assertThat(rig.publish().of(Outcome.WAITING)).hasSize(1);
        IntStream.range(0, 60).forEach(index -> rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Newer " + index));
        rig.moveTo(at(0, "06:30"));
        rig.publish();

        assertThat(rig.publication(id).videoId()).isEqualTo(rig.video("Lost").id);
        assertThat(rig.youtube.calls()).containsOnlyOnce(Call.Kind.OPEN);
    }

    @Test
    void twoPassesAtOnceUploadOneVideo() throws IOException {
        rig.approved("Once");
        Uni<PublishingReport> one = rig.publisher.publish(rig.channel);
        rig.restart();

        List<PublishingReport> reports = done(Joins.all(List.of(one, rig.publisher.publish(rig.channel))));

        assertThat(reports).flatMap(report -> report.of(Outcome.UPLOADED)).hasSize(1);
        assertThat(rig.youtube.videos()).hasSize(1);
    }

    @Test
    void aVideoThatYouTubeKeepsPrivateIsReportedAndNotCalledPublished() throws IOException {
        String id = rig.approved("Locked");
        rig.publish();
        rig.video("Locked").keepPrivate();
        rig.moveTo(at(0, "09:01"));

        assertThat(rig.publish().of(Outcome.MANUAL_STEP))
                .singleElement()
                .extracting(Entry::detail)
                .asString()
                .contains("It is private on YouTube");
        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
    }

    @Test
    void aPrivateChannelHoldsItsVideosUntilTheOwnerShowsThem() throws IOException {
        rig.set("privacy: Private");
        String id = rig.approved("Held");

        assertThat(rig.publish().of(Outcome.MANUAL_STEP))
                .singleElement()
                .extracting(Entry::detail)
                .asString()
                .contains("Public");
        assertThat(rig.video("Held").publishAt()).isEmpty();

        rig.video("Held").goPublic();
        done(rig.publisher.publishNow(rig.channel));
        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
    }

    @Test
    void anUnlistedChannelPostsAtOnceButNotBeforeAnItemsDay() throws IOException {
        rig.set("privacy: unlisted");
        String id = rig.approved("Now");
        rig.wordedFor(1, "Tuesday");

        rig.publish();

        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.video("Now").privacy()).isEqualTo("unlisted");
        assertThat(rig.video("Tuesday").privacy()).isEqualTo("private");
    }

    @Test
    void aSuspendedChannelHaltsPublishingAndAlerts() throws IOException {
        String first = rig.approved("First");
        rig.approved("Second");
        rig.failEvery(Call.Kind.OPEN, Fault.error(403, "authenticatedUserAccountSuspended"));

        PublishingReport report = rig.publish();

        assertThat(done(rig.killSwitch.find(Family.PUBLISHING)).orElseThrow().reason())
                .contains("suspended or closed");
        assertThat(rig.alerts).singleElement().asString().contains("suspended or closed");
        assertThat(report.entries()).map(Entry::outcome).containsExactly(Outcome.FAILED, Outcome.WAITING);
        assertThat(rig.youtube.calls()).containsOnlyOnce(Call.Kind.OPEN);
        assertThat(rig.disposition(first)).isEqualTo(Disposition.APPROVED);
    }

    @Test
    void aHaltStopsAnUploadAtTheNextChunkAndAResumeGoesOnFromThere() throws IOException {
        rig.approved("Halted");
        rig.during(Call.Kind.CHUNK, () -> done(rig.killSwitch.halt(List.of(Family.PUBLISHING), "", "owner")));

        assertThat(rig.publish().of(Outcome.WAITING)).hasSize(1);
        assertThat(rig.youtube.calls()).containsOnlyOnce(Call.Kind.CHUNK);
        assertThat(rig.hasWork()).isFalse();

        done(rig.killSwitch.resume(List.of(Family.PUBLISHING)));
        rig.publish();
        assertThat(rig.video("Halted").publishAt()).isPresent();
        assertThat(rig.youtube.calls()).containsOnlyOnce(Call.Kind.OPEN);
    }
}
