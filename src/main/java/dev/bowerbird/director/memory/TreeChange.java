package dev.bowerbird.director.memory;

import org.jspecify.annotations.Nullable;

/**
 * What becomes of one path in a commit.
 *
 * @param version null to remove it
 */
record TreeChange(String path, @Nullable Version version) {}
