package dev.bowerbird.providers.jobs;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The making of one file by a paid service, as it is stored.
 *
 * @param accounts the items that asked for it; the latest pays for what is still to be sent
 * @param request as in its {@link JobOrder}, as JSON
 */
@RegisterForReflection
public record Job(
        String id,
        String channel,
        String kind,
        String title,
        String request,
        boolean cheap,
        List<String> accounts,
        Instant created,
        Progress progress,
        long version) {
    @RegisterForReflection
    public enum State implements Labelled {
        /** Its next paid request is still to be sent. */
        QUEUED,
        /** A paid request is on its way. */
        SENDING,
        /** The service is at work. */
        WAITING,
        DONE,
        FAILED,
        /** A paid request got no answer. It may have been charged, so only the owner has it sent again. */
        UNCERTAIN,
        CANCELLED;

        public boolean open() {
            return this == QUEUED || this == SENDING || this == WAITING;
        }
    }

    /**
     * How far it has come.
     *
     * @param handle what the service needs to go on, such as the id of its own job
     * @param sent how many times it was claimed for a paid request
     * @param unanswered how many of those got no answer
     * @param file the result's name in the media store
     * @param detail why it is not done
     */
    @RegisterForReflection
    public record Progress(
            State state,
            Instant since,
            Map<String, String> handle,
            int sent,
            int unanswered,
            @Nullable String file,
            Map<String, String> facts,
            String detail) {}

    private static final int MOST_UNANSWERED = 3;

    static Job ordered(JobOrder order, Instant now) {
        var progress = new Progress(State.QUEUED, now, Map.of(), 0, 0, null, Map.of(), "");
        return new Job(
                order.id(),
                order.channel(),
                order.kind(),
                order.title(),
                Json.write(order.request()),
                order.cheap(),
                List.of(order.account()),
                now,
                progress,
                0);
    }

    public State state() {
        return progress.state();
    }

    public <T> T requestAs(Class<T> type) {
        return Json.read(request, type);
    }

    /** The result's name in the media store. Only for a job that is done. */
    public String file() {
        return Objects.requireNonNull(progress.file(), "The job has no result");
    }

    /** Where it stands, for the owner. */
    public String sentence() {
        String stands = switch (state()) {
            case QUEUED -> "has not started";
            case SENDING, WAITING -> "is under way";
            case DONE -> "is done";
            case FAILED -> "failed";
            case UNCERTAIN ->
                "got no answer and may have been charged, so it is sent again only by `bowerbird jobs retry " + id
                        + "`";
            case CANCELLED -> "was cancelled";
        };
        return "The %s job %s %s. %s"
                .formatted(kind, id, stands, progress.detail())
                .strip();
    }

    Job askedBy(String account) {
        List<String> all =
                Stream.concat(accounts.stream(), Stream.of(account)).distinct().toList();
        return new Job(id, channel, kind, title, request, cheap, all, created, progress, version);
    }

    /** A line that many videos share, such as a closing line, gets a new try with each of them. */
    Job orderedBy(String account, Instant now) {
        boolean givenUp = state() == State.FAILED || state() == State.CANCELLED;
        return (cheap && givenUp && !accounts.contains(account) ? restarted(now) : this).askedBy(account);
    }

    Job moved(State state, String detail, Instant now) {
        return moved(state, progress.handle(), detail, now);
    }

    Job moved(State state, Map<String, String> handle, String detail, Instant now) {
        int sent = progress.sent() + (state == State.SENDING ? 1 : 0);
        Instant since = state == state() ? progress.since() : now;
        return with(new Progress(state, since, handle, sent, progress.unanswered(), null, Map.of(), detail));
    }

    Job done(String file, Map<String, String> facts, Instant now) {
        return with(new Progress(
                State.DONE, now, progress.handle(), progress.sent(), progress.unanswered(), file, facts, ""));
    }

    Job unanswered(String detail, Instant now) {
        int times = progress.unanswered() + 1;
        State state = cheap && times < MOST_UNANSWERED ? State.QUEUED : State.UNCERTAIN;
        return with(new Progress(state, now, progress.handle(), progress.sent(), times, null, Map.of(), detail));
    }

    Job restarted(Instant now) {
        return new Job(
                id,
                channel,
                kind,
                title,
                request,
                cheap,
                accounts,
                now,
                moved(State.QUEUED, Map.of(), "", now).progress,
                version);
    }

    Job nextVersion() {
        return new Job(id, channel, kind, title, request, cheap, accounts, created, progress, version + 1);
    }

    private Job with(Progress next) {
        return new Job(id, channel, kind, title, request, cheap, accounts, created, next, version);
    }
}
