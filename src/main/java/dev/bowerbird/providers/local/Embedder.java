package dev.bowerbird.providers.local;

/** Reads English only. It blocks, and reads no more than about the first 300 words. */
public interface Embedder {
    Meaning meaning(String text);
}
