package dev.bowerbird.core.lease;

import dev.bowerbird.core.WorkFailedException;

/** Another process has taken over, or may do so at any moment, so this one must stop writing. */
public class LeaseLostException extends WorkFailedException {
    public LeaseLostException(Lease lease) {
        super("Another run has taken over channel \"%s\" and will finish the work.".formatted(lease.channel()));
    }

    private LeaseLostException(String message, Throwable cause) {
        super(message, cause);
    }

    static LeaseLostException cutOff(Lease lease, Throwable outage) {
        return new LeaseLostException(
                "The work on \"%s\" was stopped, because the database did not renew its lease. It can go on once the database answers."
                        .formatted(lease.channel()),
                outage);
    }
}
