package dev.bowerbird.library;

import java.util.Locale;

/** The library's folder of meme templates. Its pictures are kept for memes, and illustrate nothing else. */
public final class MemeFolder {
    public static final String NAME = "memes";
    public static final String BOXES = "boxes.csv";

    private MemeFolder() {}

    /** Takes a path within the library. */
    public static boolean holds(String file) {
        return file.toLowerCase(Locale.ROOT).startsWith(NAME + "/");
    }

    static boolean isBoxesFile(String file) {
        return holds(file) && file.toLowerCase(Locale.ROOT).endsWith("/" + BOXES);
    }
}
