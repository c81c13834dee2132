package dev.bowerbird.providers;

/** An API key, and the environment variable or the vault that it came from. It prints as that name. */
public record Key(String variable, String secret) {
    /** Local servers are given placeholders such as "none", and striking those out would garble honest text. */
    private static final int SHORTEST_SECRET = 8;

    public String redact(String text) {
        return secret.length() < SHORTEST_SECRET ? text : text.replace(secret, "[" + variable + "]");
    }

    @Override
    public String toString() {
        return variable;
    }
}
