package dev.bowerbird.web.access;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;

/**
 * Limits the guesses at one secret, for each client and for all strangers together. A refused guess is not recorded,
 * so the second limit also bounds the memory. A client that has been right before is no stranger.
 */
final class Attempts {
    static final int MOST_OF_ONE = 10;
    static final int MOST_OF_ALL = 100;
    static final Duration WINDOW = Duration.ofMinutes(10);
    private static final int MOST_KNOWN = 100;

    private record Guess(String client, Instant at) {}

    private final Clock clock;
    private final List<Guess> guesses = new ArrayList<>();
    private final SequencedSet<String> known = new LinkedHashSet<>();

    Attempts(Clock clock) {
        this.clock = clock;
    }

    /** Counts a guess before it is checked, so that many at once gain nothing. Gives the wait if it is refused. */
    synchronized Optional<Duration> begin(String client) {
        Instant now = clock.instant();
        guesses.removeIf(guess -> !guess.at().plus(WINDOW).isAfter(now));
        List<Guess> own =
                guesses.stream().filter(guess -> guess.client().equals(client)).toList();
        if (own.size() >= MOST_OF_ONE) {
            return Optional.of(Duration.between(now, own.getFirst().at().plus(WINDOW)));
        }
        if (guesses.size() >= MOST_OF_ALL && !known.contains(client)) {
            return Optional.of(Duration.between(now, guesses.getFirst().at().plus(WINDOW)));
        }
        guesses.add(new Guess(client, now));
        return Optional.empty();
    }

    /** Takes back that one guess only: others at the same address may be someone else's. */
    synchronized void wasRight(String client) {
        List<Guess> newestFirst = guesses.reversed();
        newestFirst.stream()
                .filter(guess -> guess.client().equals(client))
                .findFirst()
                .ifPresent(newestFirst::remove);
        known.addLast(client);
        if (known.size() > MOST_KNOWN) {
            known.removeFirst();
        }
    }

    /** Checks a token in one step, so that many right requests at once never count against each other. */
    Optional<Refusal> check(String client, Secret token, String offered, Refusal ifWrong) {
        return check(client, List.of(token), offered, ifWrong);
    }

    /** Any of the tokens will do. */
    synchronized Optional<Refusal> check(String client, List<Secret> tokens, String offered, Refusal ifWrong) {
        Optional<Duration> wait = begin(client);
        if (wait.isPresent()) {
            return wait.map(Refusal::tooManyAttempts);
        }
        if (tokens.stream().noneMatch(token -> token.matches(offered))) {
            return Optional.of(ifWrong);
        }
        wasRight(client);
        return Optional.empty();
    }
}
