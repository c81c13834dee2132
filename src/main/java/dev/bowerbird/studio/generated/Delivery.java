package dev.bowerbird.studio.generated;

import dev.bowerbird.item.Generation;

/** What came of a {@link Want}. */
sealed interface Delivery {
    /** The file is named as in the media store. */
    record Usable(Want want, String file, Generation generation) implements Delivery {}

    record Lacking(Want want, String why) implements Delivery {}
}
