package dev.bowerbird.publishing;

import dev.bowerbird.core.Workers;
import dev.bowerbird.publishing.Publication.State;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.Sighting;
import dev.bowerbird.publishing.youtube.Snippet;
import dev.bowerbird.publishing.youtube.Status;
import dev.bowerbird.publishing.youtube.UploadSessions;
import dev.bowerbird.publishing.youtube.UploadSessions.Progress;
import dev.bowerbird.publishing.youtube.Videos;
import dev.bowerbird.publishing.youtube.YouTube;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.publishing.youtube.YouTubeException.Kind;
import io.smallrye.mutiny.Uni;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Gets an item's video onto YouTube, private, and exactly once. */
final class Uploader {
    /** A new video is not listed at once, so its absence means nothing for a while. */
    static final Duration TIME_TO_APPEAR = Duration.ofMinutes(30);

    /** Allows for a clock that is wrong. */
    private static final Duration LOOK_BACK = Duration.ofDays(2);

    private final Records records;
    private final VideoFiles files;
    private final UploadSessions sessions;
    private final Videos videos;
    private final String account;
    private final int chunkBytes;
    private final Uni<List<Sighting>> everyVideo;

    Uploader(Records records, VideoFiles files, YouTube youtube, Grant grant, int chunkBytes) {
        this.records = records;
        this.files = files;
        this.sessions = youtube.uploads(grant);
        this.videos = youtube.videos(grant);
        this.account = grant.account().id();
        this.chunkBytes = chunkBytes;
        this.everyVideo = Uni.createFrom()
                .deferred(() -> videos.since(Instant.EPOCH))
                .memoize()
                .indefinitely();
    }

    /** No byte is sent until the session has been stored. */
    Uni<Posting> open(Case now, PublishingSettings settings) {
        String marker = Marker.fresh(now).tag();
        Snippet snippet = Listing.of(now.item()).snippet(settings, now.item().language(records.channel()), marker);
        Status status = Status.hidden(settings.madeForKids(), settings.declaresSynthetic(now.item()));
        return size(now)
                .chain(size -> sessions.open(snippet, status, size))
                .map(session -> now.posting()
                        .in(State.UPLOADING)
                        .with(new Posting.Upload(marker, session, records.now(), null)));
    }

    /** Asks how far the session has come, and sends the rest. */
    Uni<Posting> send(Case now) {
        return size(now)
                .chain(size ->
                        sessions.probe(session(now.posting()), size).chain(progress -> goOn(now, progress, -1, size)))
                // A session that has been turned down keeps giving the same answer.
                .onFailure(YouTubeException.is(Kind.QUOTA, Kind.UPLOAD_LIMIT, Kind.REFUSED, Kind.OTHER))
                .call(() -> records.reload(now).chain(latest -> records.save(ended(latest.posting()))));
    }

    /** The upload begins again only once its video would surely have been listed. */
    Uni<Posting> find(Posting posting) {
        Posting.Upload upload = posting.begunUpload();
        Instant sure = Objects.requireNonNull(upload.lastChunkAt()).plus(TIME_TO_APPEAR);
        boolean conclusive = !records.now().isBefore(sure);
        return videos.since(upload.openedAt().minus(LOOK_BACK)).map(listed -> {
            Optional<String> id = marked(listed, upload);
            if (id.isEmpty() && !conclusive) {
                throw new Postponed(
                        "Its upload ended without an answer. The studio waits to see if the video appears.", sure);
            }
            return id.map(video -> uploaded(posting, video)).orElseGet(posting::emptied);
        });
    }

    /** Empty when the connected channel does not have it. The channel is listed once for a whole pass. */
    Uni<Optional<Posting>> recall(Posting posting) {
        return everyVideo.map(listed -> marked(listed, posting.begunUpload())
                .map(id -> posting.with(posting.remote().known(id, account))));
    }

    private Uni<Posting> goOn(Case now, Progress progress, long before, long size) {
        return switch (progress) {
            case Progress.Finished(String video) -> Uni.createFrom().item(uploaded(now.posting(), video));
            case Progress.Expired() ->
                records.save(ended(now.posting())).chain(() -> outage("The upload session expired."));
            case Progress.Partial(long stored) ->
                stored <= before || stored >= size
                        ? outage("The upload made no progress.")
                        : sendFrom(now, stored, size);
        };
    }

    private Uni<Posting> sendFrom(Case now, long first, long size) {
        int length = (int) Math.min(chunkBytes, size - first);
        Posting posting = now.posting();
        return records.mayGoOn(posting)
                // From the last chunk on, a video may exist whatever the answer is.
                .chain(() -> first + length < size
                        ? Uni.createFrom().item(posting)
                        : records.save(posting.with(posting.begunUpload().finishing(records.now()))))
                .chain(stored -> Workers.blocking(() -> files.chunk(now.video(), first, length))
                        .chain(chunk -> sessions.send(session(stored), chunk, first, size))
                        .chain(progress -> goOn(new Case(now.item(), stored), progress, first, size)));
    }

    private Posting uploaded(Posting posting, String video) {
        return ended(posting).in(State.UPLOADED).with(Posting.Remote.uploaded(video, account));
    }

    private Uni<Long> size(Case now) {
        return Workers.blocking(() -> Files.size(files.film(now.video())));
    }

    private static Optional<String> marked(List<Sighting> listed, Posting.Upload upload) {
        return listed.stream()
                .filter(video -> video.tags().contains(upload.marker()) && !video.aborted())
                .map(Sighting::id)
                .findFirst();
    }

    private static Posting ended(Posting posting) {
        return posting.with(posting.begunUpload().ended());
    }

    private static String session(Posting posting) {
        return Objects.requireNonNull(posting.begunUpload().session());
    }

    private static Uni<Posting> outage(String message) {
        return Uni.createFrom().failure(new YouTubeException(Kind.OUTAGE, message));
    }
}
