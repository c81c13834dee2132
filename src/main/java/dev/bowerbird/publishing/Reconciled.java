package dev.bowerbird.publishing;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * How far one channel has been compared with one platform. Restores are counted from 1.
 *
 * @param lookedAfter the last restore after which the platform's list has been read
 * @param sureAfter the last restore after which it was read so late that it must have been whole
 */
@RegisterForReflection
record Reconciled(long lookedAfter, long sureAfter, List<Stray> strays) {
    static final Reconciled NEVER = new Reconciled(0, 0, List.of());

    Reconciled without(List<Stray> settled) {
        return new Reconciled(
                lookedAfter,
                sureAfter,
                strays.stream().filter(stray -> !settled.contains(stray)).toList());
    }
}
