package dev.bowerbird.publishing;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.publishing.Publication.State;
import dev.bowerbird.publishing.youtube.Cost;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.QuotaLedger;
import dev.bowerbird.publishing.youtube.Videos;
import dev.bowerbird.publishing.youtube.YouTube;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.publishing.youtube.YouTubeSettings;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Takes the steps that call YouTube, for one pass and one sign-in. Each gives the posting as it is afterwards. */
final class Courier {
    /** Units that only take-downs may use: enough for five. */
    private static final int RESERVE = 255;

    private static final String ELSEWHERE = "The video is not on the connected YouTube channel.";

    /** What every pass's courier works with. */
    @Singleton
    record Kit(YouTube youtube, QuotaLedger quota, VideoFiles files, Settings settings) {}

    private final Records records;
    private final Kit kit;
    private final Grant grant;
    private final Uploader uploader;
    private final Extras extras;
    private final Visibility visibility;

    Courier(Records records, Kit kit, Grant grant, int chunkBytes) {
        this.records = records;
        this.kit = kit;
        this.grant = grant;
        Videos videos = kit.youtube().videos(grant);
        this.uploader = new Uploader(records, kit.files(), kit.youtube(), grant, chunkBytes);
        this.extras = new Extras(kit.files(), videos);
        this.visibility = new Visibility(records, videos, grant.account().id());
    }

    /** A take-down is tried whatever the kill switch and the count of the quota say. */
    Uni<Posting> take(Step step, Case now) {
        Uni<Void> allowed = now.wanted()
                ? records.mayGoOn(now.posting()).chain(() -> afford(step.needs()))
                : records.leases().confirm(records.lease());
        return allowed.chain(() -> call(step, now));
    }

    private Uni<Posting> call(Step step, Case now) {
        Posting posting = now.posting();
        return switch (step) {
            case OPEN -> settings().chain(settings -> uploader.open(now, settings));
            case SEND -> uploader.send(now);
            case FIND -> uploader.find(posting);
            case RECALL -> uploader.recall(posting).map(found -> found.orElseGet(() -> elsewhere(posting)));
            case CAPTION -> extras.caption(now, now.item().language(records.channel()));
            case SCHEDULE -> settings().chain(settings -> visibility.schedule(now, settings));
            case READ_BACK -> visibility.readBack(now);
            case COVER -> extras.cover(now);
            case TAKE_DOWN -> visibility.takeDown(posting).map(down -> down.orElseGet(() -> elsewhere(posting)));
            case FLAG, LET_GO, MOVE, EXPIRE, REST -> throw new IllegalArgumentException(step + " calls nobody");
        };
    }

    private static Posting elsewhere(Posting posting) {
        return posting.state() == State.UPLOADED
                ? posting.emptied().refused(ELSEWHERE + " Approve it again to upload it anew.")
                : posting.with(Posting.FollowUp.never(ELSEWHERE));
    }

    private Uni<Void> afford(Cost needed) {
        YouTubeSettings limits = YouTubeSettings.read();
        return kit.quota()
                .used(grant.client())
                .map(needed::plus)
                .invoke(after -> {
                    if ((needed.units() > 0 && after.units() > limits.units() - RESERVE)
                            || (needed.uploads() > 0 && after.uploads() > limits.uploads())) {
                        throw new YouTubeException(YouTubeException.Kind.QUOTA, "The day's quota is used up.");
                    }
                })
                .replaceWithVoid();
    }

    /** Read only where they are needed, so that a mistake in them stops no take-down. */
    private Uni<PublishingSettings> settings() {
        return Workers.blocking(() -> PublishingSettings.read(kit.settings(), records.channel()));
    }
}
