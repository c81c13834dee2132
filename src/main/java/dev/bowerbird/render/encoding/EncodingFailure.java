package dev.bowerbird.render.encoding;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.WorkFailedException;

/** The encoder gave up, as against a failure to make its frames. */
public final class EncodingFailure extends WorkFailedException {

    private static final long serialVersionUID = 1L;

    EncodingFailure(WorkFailedException cause) {
        super(Failures.describe(cause), cause);
    }
}
