package dev.bowerbird.library;

import dev.bowerbird.item.Region;

/**
 * Where a text goes on a meme's template.
 *
 * @param purpose what its text should say
 */
public record TextBox(String purpose, Region region) {
    /** On one picture. */
    public static final int MOST = 5;
}
