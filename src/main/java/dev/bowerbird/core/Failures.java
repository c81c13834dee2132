package dev.bowerbird.core;

/** Words for a failure, fit to store and show. */
public final class Failures {
    private Failures() {}

    /** Expected failures carry a message for the user; anything else is a bug or an outage, and worth a stack trace. */
    public static boolean expected(Throwable failure) {
        return failure instanceof BadInputException || failure instanceof WorkFailedException;
    }

    public static String describe(Throwable failure) {
        return Outage.behind(failure)
                .map(outage -> outage.describe(failure))
                .orElseGet(() -> expected(failure) ? String.valueOf(failure.getMessage()) : failure.toString());
    }
}
