package dev.bowerbird.providers;

import dev.bowerbird.core.Labelled;

/** How a request ended. */
enum Outcome implements Labelled {
    ACCEPTED,
    /** It did not fit its form, or was cut off. */
    INVALID,
    /** The model or its moderation declined. */
    REFUSED,
    THROTTLED,
    SERVER_ERROR,
    /** What came back was not a completion, or had no text. */
    GARBLED,
    TOO_LARGE,
    TIMED_OUT,
    CONNECTION_LOST,
    UNREACHABLE,
    /** A bad key, or no credit. */
    DENIED,
    /** A media service said that the account has run out. */
    NO_CREDIT,
    /** The server objected to the request itself. */
    REJECTED,
    CANCELLED,
    /** Not sent, to spare a provider that is failing or limiting requests. */
    WITHHELD,
    /** Not sent, because of the daily cap. */
    CAPPED;

    boolean worthRetrying() {
        return this == THROTTLED || outage();
    }

    /** Whether it counts toward opening the breaker. */
    boolean outage() {
        return switch (this) {
            case SERVER_ERROR, GARBLED, TIMED_OUT, CONNECTION_LOST, UNREACHABLE -> true;
            default -> false;
        };
    }

    /** Whether a model may have worked on the request, so that its cost is unknown unless it was reported. */
    boolean mayBeBilled() {
        return switch (this) {
            case ACCEPTED, INVALID, REFUSED, GARBLED, TOO_LARGE, TIMED_OUT, CONNECTION_LOST, CANCELLED -> true;
            default -> false;
        };
    }

    /** Whether the provider may count the request toward a quota. */
    boolean counted() {
        return mayBeBilled() || this == THROTTLED || this == SERVER_ERROR;
    }

    Answer.Reason reason() {
        return switch (this) {
            case INVALID, GARBLED, TOO_LARGE -> Answer.Reason.INVALID_REPLY;
            case REFUSED, DENIED, NO_CREDIT, REJECTED -> Answer.Reason.REFUSED;
            case CAPPED -> Answer.Reason.CAP_REACHED;
            default -> Answer.Reason.UNAVAILABLE;
        };
    }
}
