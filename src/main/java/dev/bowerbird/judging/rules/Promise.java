package dev.bowerbird.judging.rules;

import java.util.regex.Pattern;

/** Times the figure or the contrast with which an English hook makes its promise. A question makes it at once. */
public final class Promise {
    /** What is said in two seconds at 175 words a minute, spaces included. Letters foretell it better than words do. */
    private static final Pattern FIRST_TWO_SECONDS = Pattern.compile("(?s)^(.{35}\\S*).*");

    private Promise() {}

    /** Whether a viewer hears none of it in the first two seconds. */
    public static boolean comesLate(String hook) {
        String heard = FIRST_TWO_SECONDS.matcher(hook.strip()).replaceFirst("$1");
        return !Spoken.asks(hook) && !Diction.TENSION.occurIn(Diction.LEAD_INS.cutFrom(Clauses.of(heard)));
    }
}
