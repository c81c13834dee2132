package dev.bowerbird.backup;

import dev.bowerbird.core.WorkFailedException;

/** Storage answered, and what it gave is missing or is not what was written. */
final class DamagedException extends WorkFailedException {
    DamagedException(String message) {
        super(message);
    }
}
