package dev.bowerbird.providers.services;

import dev.bowerbird.core.WorkFailedException;

/** A service gave no result. The message names the service and holds no secret. */
public final class ServiceException extends WorkFailedException {
    public enum Kind {
        /** It is down, busy or out of reach, and charged nothing. Later it may answer. */
        UNAVAILABLE,
        OUT_OF_CREDIT,
        /** Not sent, because of the daily cap. */
        CAPPED,
        /** The key or the base URL is wrong. */
        MISCONFIGURED,
        /** It will not do this, or what it sent is of no use. Asking again would end alike. */
        REFUSED,
        /** A paid request went out and no answer came back, so it may have been charged. */
        UNCERTAIN
    }

    private final Kind kind;
    private final int status;

    /** The detail follows the service's name in a sentence. */
    public ServiceException(Service service, Kind kind, int status, String detail) {
        super(service.name() + " " + detail + (detail.endsWith(".") ? "" : "."));
        this.kind = kind;
        this.status = status;
    }

    /** For a client that finds a reply of no use. */
    public static ServiceException refused(Service service, String detail) {
        return new ServiceException(service, Kind.REFUSED, 0, service.quote(detail));
    }

    public Kind kind() {
        return kind;
    }

    /** The HTTP status, or 0 when there was none. */
    public int status() {
        return status;
    }
}
