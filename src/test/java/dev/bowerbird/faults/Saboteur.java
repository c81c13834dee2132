package dev.bowerbird.faults;

import static org.awaitility.Awaitility.await;

import com.mongodb.MongoException;
import dev.bowerbird.core.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Sees errands through while it kills servers and databases at seeded points. As an owner would, it repeats a request only
 * if the studio has neither acknowledged nor stored it. All the rest the studio must finish by itself.
 */
final class Saboteur {
    /** Longer than a lease, and than the driver's first wait after a failure. */
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private static final Duration POLL = Duration.ofMillis(150);
    private static final Duration BEFORE_ASKING_AGAIN = Duration.ofMillis(500);

    enum Victim {
        SERVER,
        DATABASE
    }

    record Blow(Phase phase, Victim victim) {}

    private final Installation studio;
    private final Random random;
    private final List<Blow> owed = new ArrayList<>();
    private final List<Point> struck = new ArrayList<>();
    private int turn;

    /** The blows are shared out among the phases in turn. */
    Saboteur(Installation studio, long seed, int kills, int databaseLosses) {
        this.studio = studio;
        random = new Random(Hashes.seed(seed));
        List<Phase> phases = List.of(Phase.values());
        for (int index = 0; index < databaseLosses; index++) {
            owed.add(new Blow(phases.get((index + phases.indexOf(Phase.PUBLISH)) % phases.size()), Victim.DATABASE));
        }
        for (int index = 0; index < kills; index++) {
            owed.add(new Blow(phases.get(index % phases.size()), Victim.SERVER));
        }
    }

    boolean owes(Phase... phases) {
        return Stream.of(phases).anyMatch(phase -> !owedIn(phase).isEmpty());
    }

    List<Point> struck() {
        return struck;
    }

    /** Whichever was not the last to be killed. */
    Server server() {
        return studio.servers.get(turn % studio.servers.size()).ready();
    }

    void carryOut(Errand errand) throws IOException {
        Petition petition = new Petition(errand);
        do {
            Server server = server();
            List<Blow> blows = owedIn(errand.phase());
            if (blows.isEmpty()) {
                pursue(petition, server, () -> false);
            } else {
                ambush(petition, server, blows.get(random.nextInt(blows.size())));
            }
        } while (!known(errand.done()));
    }

    private void ambush(Petition petition, Server server, Blow blow) throws IOException {
        Point point = Point.in(blow.phase(), random);
        Trap trap = Trap.set(point, studio, server, blow.victim() == Victim.SERVER ? server::kill : this::killDatabase);
        try {
            pursue(petition, server, trap::sprung);
        } finally {
            if (trap.lift()) {
                System.out.printf("%d. %s at %s%n", struck.size() + 1, blow, point);
                owed.remove(blow);
                struck.add(point);
                if (blow.victim() == Victim.SERVER) {
                    server.start();
                    turn++;
                }
            }
        }
    }

    private void pursue(Petition petition, Server server, BooleanSupplier interrupted) {
        await().atMost(PATIENCE)
                .alias(petition.errand.path() + " " + petition.errand.json())
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(POLL)
                .until(() -> interrupted.getAsBoolean() || petition.press(server));
    }

    private List<Blow> owedIn(Phase phase) {
        return owed.stream().filter(blow -> blow.phase() == phase).toList();
    }

    private void killDatabase() {
        try {
            studio.loseTheDatabase();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean known(BooleanSupplier fact) {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .ignoreExceptionsInstanceOf(MongoException.class)
                .until(fact::getAsBoolean, _ -> true);
    }

    private static final class Petition {
        private final Errand errand;
        private CompletableFuture<Boolean> acknowledged = CompletableFuture.completedFuture(false);
        private long askAgainAt = System.nanoTime();

        Petition(Errand errand) {
            this.errand = errand;
        }

        /** Whether it is done, and no request is in the air. */
        boolean press(Server server) {
            if (!acknowledged.isDone()) {
                return false;
            }
            if (known(errand.done())) {
                return true;
            }
            if (!acknowledged.join() && System.nanoTime() - askAgainAt >= 0 && !known(errand.stored())) {
                askAgainAt = System.nanoTime() + BEFORE_ASKING_AGAIN.toNanos();
                acknowledged = server.send(errand.method(), "/api/v1" + errand.path(), errand.json())
                        .handle((answer, _) -> answer != null && accepted(answer));
            }
            return false;
        }

        private boolean accepted(HttpResponse<String> answer) {
            boolean accepted = answer.statusCode() / 100 == 2;
            if (!accepted) {
                System.out.printf("   %s gave %d: %s%n", errand.path(), answer.statusCode(), answer.body());
            }
            return accepted;
        }
    }
}
