package dev.bowerbird.providers.local;

/** How an English text is worded, as the embedding model's middle layers see it. It blocks. */
public interface Phrasings {
    /** Numbers of length one in all, for a fitted model to read. Their cosines say little. */
    float[] of(String text);
}
