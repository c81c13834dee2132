package dev.bowerbird.publishing.youtube;

import dev.bowerbird.core.WorkFailedException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** A call to Google that did not work. Its message is fit for the owner, and holds no secret. */
public class YouTubeException extends WorkFailedException {
    public enum Kind {
        /** A dropped line or a server's error. The call may or may not have taken effect. */
        OUTAGE,
        /** The Google project's quota, until Pacific midnight. */
        QUOTA,
        /** The YouTube channel's own cap on uploads, for about a day. */
        UPLOAD_LIMIT,
        SIGN_IN,
        CHANNEL_CLOSED,
        /** The video or its details. Asking again would not help. */
        REFUSED,
        OTHER
    }

    private final Kind kind;
    private final String reason;
    private final Duration retryAfter;

    public YouTubeException(Kind kind, String message) {
        this(kind, "", Duration.ZERO, message);
    }

    YouTubeException(Kind kind, String reason, Duration retryAfter, String message) {
        super(message);
        this.kind = kind;
        this.reason = reason;
        this.retryAfter = retryAfter;
    }

    public static Predicate<Throwable> is(Kind... kinds) {
        return failure ->
                failure instanceof YouTubeException call && List.of(kinds).contains(call.kind);
    }

    public Kind kind() {
        return kind;
    }

    /** Google's own code for it, or empty. */
    public String reason() {
        return reason;
    }

    /** Whether YouTube calls the channel closed, and not only suspended. */
    public boolean closedForGood() {
        return kind == Kind.CHANNEL_CLOSED && reason.endsWith("Closed");
    }

    public Duration retryAfter() {
        return retryAfter;
    }
}
