package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * A sequence of records, stored as a tree of pieces. The lowest pages hold the records, and each level above holds the
 * names of the pages below.
 *
 * @param height 0 when the top page holds the records itself
 */
@RegisterForReflection
record Pages(String top, int height) {
    /** The sequence whose records are the names of this one's lowest pages. Only for a height above 0. */
    Pages names() {
        return new Pages(top, height - 1);
    }
}
