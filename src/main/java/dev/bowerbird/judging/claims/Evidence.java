package dev.bowerbird.judging.claims;

/**
 * A passage that may bear on a claim.
 *
 * @param source where it is from, for the owner
 * @param title what it is about, or empty; it tells the model who "he" or "it" is
 */
public record Evidence(String source, String title, String text) {}
