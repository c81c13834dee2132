package dev.bowerbird.providers.local;

/** Reads English only. It blocks, and reads no more than about 400 words of the two texts together. */
public interface Entailment {
    /** They add up to one. */
    record Odds(double follows, double open, double conflicts) {}

    Odds weigh(String evidence, String claim);
}
