package dev.bowerbird.publishing;

import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.Publication.State;
import dev.bowerbird.publishing.youtube.Sighting;
import dev.bowerbird.publishing.youtube.Status;
import dev.bowerbird.publishing.youtube.Videos;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.publishing.youtube.YouTubeException.Kind;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Schedules an uploaded video, reads it back and takes it down. YouTube's own answer decides each new state. */
final class Visibility {
    private final Records records;
    private final Videos videos;
    private final String account;

    Visibility(Records records, Videos videos, String account) {
        this.records = records;
        this.videos = videos;
        this.account = account;
    }

    /** Looks first: an earlier attempt may have worked though its answer was lost. */
    Uni<Posting> schedule(Case now, PublishingSettings settings) {
        return look(
                now.posting(),
                (posting, video) -> video.status().staysPrivate()
                        ? release(new Case(now.item(), posting), video.status(), settings)
                        : Uni.createFrom().item(as(posting, video.status(), video.publishedAt())));
    }

    Uni<Posting> readBack(Case now) {
        return look(now.posting(), (posting, video) -> {
            if (posting.state() == State.PUBLISHED) {
                return video.status().watchable() ? Uni.createFrom().item(posting) : warn("It is private on YouTube.");
            }
            Posting seen = as(posting, video.status(), video.publishedAt());
            boolean missed = seen.state() != State.PUBLISHED
                    && now.item().staleAt(records.now(), records.channel().zone());
            return missed
                    ? records.expire(seen).replaceWith(seen)
                    : Uni.createFrom().item(seen);
        });
    }

    /** Empty when the video is not the connected channel's to change. */
    Uni<Optional<Posting>> takeDown(Posting posting) {
        return videos.look(posting.knownId()).chain(found -> {
            Sighting video = found.orElse(null);
            if (!account.equals(video == null ? posting.remote().account() : video.account())) {
                return Uni.createFrom().item(Optional.empty());
            }
            Uni<?> hiding = video == null || video.status().staysPrivate()
                    ? Uni.createFrom().voidItem()
                    : videos.update(video.id(), video.status().withdrawn()).invoke(Visibility::requirePrivate);
            return hiding.replaceWith(Optional.of(posting.in(State.WITHDRAWN)));
        });
    }

    private Uni<Posting> release(Case now, Status hidden, PublishingSettings settings) {
        Status status = hidden.declaring(settings.madeForKids(), settings.declaresSynthetic(now.item()));
        Posting posting = now.posting().postedAt(null);
        if (settings.privacy() == PublishingSettings.Privacy.PRIVATE) {
            return Uni.createFrom().item(posting.in(State.HELD));
        }
        return requireAlone(posting).chain(() -> taken(posting)).chain(taken -> {
            Instant moment = records.now();
            Instant time = Timetable.timeFor(now.item(), settings.times(), taken, moment)
                    .orElse(null);
            if (time == null) {
                return records.expire(posting).replaceWith(posting);
            }
            if (settings.privacy() == PublishingSettings.Privacy.UNLISTED) {
                requireItsDay(now.item(), moment);
                return update(posting.postedAt(moment), status.opened("unlisted"));
            }
            return update(
                    posting.postedAt(time), time.equals(moment) ? status.opened("public") : status.scheduled(time));
        });
    }

    /** The time is stored first. It holds the place, and tells a take-down that there may be something to undo. */
    private Uni<Posting> update(Posting timed, Status status) {
        return records.save(timed)
                .call(records::mayGoOn)
                .chain(() -> videos.update(timed.knownId(), status))
                .map(answer -> as(timed, answer, null));
    }

    private Uni<Set<Instant>> taken(Posting mine) {
        return records.postings()
                .from(records.channel().id(), records.now())
                .map(ahead -> ahead.stream()
                        .filter(other -> !other.key().equals(mine.key()))
                        .flatMap(other -> Stream.ofNullable(other.postAt()))
                        .collect(Collectors.toSet()));
    }

    private Uni<Void> requireAlone(Posting mine) {
        return records.isAlone(mine)
                .invoke(alone -> {
                    if (!alone) {
                        throw new Postponed(
                                "It stays private until its earlier revision has been taken down.",
                                records.now().plus(Duration.ofMinutes(15)));
                    }
                })
                .replaceWithVoid();
    }

    /** YouTube schedules only what is to be public. */
    private void requireItsDay(Item item, Instant moment) {
        Instant earliest = Timetable.earliest(item, records.channel().zone(), moment);
        if (earliest.isAfter(moment)) {
            throw new Postponed("It stays private until the day that it is worded for.", earliest);
        }
    }

    /** Goes on only with a video that is there and sound. */
    private Uni<Posting> look(Posting posting, BiFunction<Posting, Sighting, Uni<Posting>> then) {
        return videos.look(posting.knownId()).chain(found -> {
            if (found.isEmpty()) {
                return missing(posting);
            }
            Sighting video = found.get();
            if (video.accountClosed()) {
                throw video.closure();
            }
            return video.fault() == null
                    ? then.apply(posting.with(posting.remote().seen(video.processed())), video)
                    : lost(posting, "YouTube turned the video down (%s).".formatted(video.fault()));
        });
    }

    private Uni<Posting> missing(Posting posting) {
        if (!account.equals(posting.remote().account())) {
            return warn("It was uploaded to another YouTube channel than the one that is connected.");
        }
        Posting.Upload upload = posting.begunUpload();
        Instant sure = Objects.requireNonNullElse(upload.lastChunkAt(), upload.openedAt())
                .plus(Uploader.TIME_TO_APPEAR);
        return records.now().isBefore(sure)
                ? Uni.createFrom().failure(new YouTubeException(Kind.OUTAGE, "YouTube does not show the video yet."))
                : lost(posting, "The video is no longer on YouTube.");
    }

    /** A published item cannot fail any more, so there it is a warning. */
    private Uni<Posting> lost(Posting posting, String why) {
        return posting.state() == State.PUBLISHED
                ? warn(why)
                : Uni.createFrom().item(posting.emptied().refused(why + " Approve it again to upload it anew."));
    }

    private Uni<Posting> warn(String why) {
        return Uni.createFrom().failure(new Postponed(why, records.now().plus(Duration.ofDays(7))));
    }

    private Posting as(Posting posting, Status status, @Nullable Instant publishedAt) {
        if (!status.watchable()) {
            return posting.in(status.staysPrivate() ? State.HELD : State.SCHEDULED)
                    .postedAt(status.publishAt());
        }
        Instant planned = posting.postAt();
        boolean asPlanned = planned != null && !planned.isAfter(records.now());
        return posting.in(State.PUBLISHED)
                .postedAt(asPlanned ? planned : Objects.requireNonNullElseGet(publishedAt, records::now));
    }

    private static void requirePrivate(Status status) {
        if (!status.staysPrivate()) {
            throw new YouTubeException(Kind.OTHER, "YouTube took the change, but the video is not private.");
        }
    }
}
