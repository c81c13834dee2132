package dev.bowerbird.providers;

import java.time.Duration;

/** A request that brought no usable text. Its message follows the model's name in a sentence, and holds no secret. */
final class CallFailure extends RuntimeException {
    private final Outcome outcome;
    private final String detail;
    private final Duration retryAfter;
    private final transient Bill bill;
    private final int status;
    private final boolean lastTry;

    CallFailure(Outcome outcome, String detail) {
        this(outcome, detail, Duration.ZERO, Bill.UNKNOWN);
    }

    CallFailure(Outcome outcome, String detail, Duration retryAfter, Bill bill) {
        this(outcome, detail, retryAfter, bill, 0, false);
    }

    private CallFailure(Outcome outcome, String detail, Duration retryAfter, Bill bill, int status, boolean lastTry) {
        super(detail, null, false, false);
        this.outcome = outcome;
        this.detail = detail;
        this.retryAfter = retryAfter;
        this.bill = bill;
        this.status = status;
        this.lastTry = lastTry;
    }

    static CallFailure cancelled() {
        return new CallFailure(Outcome.CANCELLED, "was cancelled");
    }

    /** Any other failure is ours or the database's, and broke off the request. */
    static CallFailure of(Throwable cause) {
        return cause instanceof CallFailure known ? known : cancelled();
    }

    Outcome outcome() {
        return outcome;
    }

    String detail() {
        return detail;
    }

    Duration retryAfter() {
        return retryAfter;
    }

    Bill bill() {
        return bill;
    }

    /** The HTTP status, or 0 when it was not noted. */
    int status() {
        return status;
    }

    CallFailure withStatus(int answered) {
        return new CallFailure(outcome, detail, retryAfter, bill, answered, lastTry);
    }

    boolean asksToSlowDown() {
        return outcome == Outcome.THROTTLED || (outcome == Outcome.SERVER_ERROR && retryAfter.isPositive());
    }

    boolean worthRetrying() {
        return outcome.worthRetrying() && !lastTry;
    }

    CallFailure asLastTry() {
        return new CallFailure(outcome, detail, retryAfter, bill, status, true);
    }
}
