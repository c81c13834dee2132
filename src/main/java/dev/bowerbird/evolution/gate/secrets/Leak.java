package dev.bowerbird.evolution.gate.secrets;

/**
 * A secret that was found. It holds no part of the secret, unless that is in the file's name.
 *
 * @param what its kind, as in "a GitHub token"
 */
public record Leak(String file, String what, boolean inTheName) {
    public String reason() {
        return "%s %s. Remove it, from every commit too, and replace the secret if it is real."
                .formatted(inTheName ? "The name of a file holds" : "It holds", what);
    }
}
