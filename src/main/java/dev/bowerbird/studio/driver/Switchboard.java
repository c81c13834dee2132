package dev.bowerbird.studio.driver;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.review.Submission;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/** The owner's hand on the kill switch. Families are taken as they were typed, and none means all. */
@Singleton
public class Switchboard {
    private static final int LONGEST_REASON = 500;

    private final KillSwitch killSwitch;
    private final Alerts alerts;
    private final Closures closures;

    Switchboard(KillSwitch killSwitch, Alerts alerts, Closures closures) {
        this.killSwitch = killSwitch;
        this.alerts = alerts;
        this.closures = closures;
    }

    /** Gives all that is stopped now. */
    public Uni<List<Halt>> halt(List<String> families, String reason) {
        if (reason.length() > LONGEST_REASON) {
            throw new BadInputException(
                    "The reason is over %d characters, and nothing was halted. Shorten it.".formatted(LONGEST_REASON));
        }
        return killSwitch
                .halt(parse(families), reason.strip(), Submission.OWNER)
                .call(halts -> alerts.raiseForAll(new Alert.Halted(halts)));
    }

    /** Gives all that is still stopped. Resuming evolution also lets a closed channel have results again. */
    public Uni<List<Halt>> resume(List<String> families) {
        List<Family> resumed = parse(families);
        Uni<Void> reopened = resumed.contains(Family.EVOLUTION)
                ? closures.liftAll()
                : Uni.createFrom().voidItem();
        return reopened.chain(() -> killSwitch.resume(resumed)).call(alerts::withdrawHalted);
    }

    /** Lifts what a strike or a suspension halted. Gives all that is still stopped. */
    public Uni<List<Halt>> resumeAfterClosure() {
        return resume(Closures.HALTED.stream().map(Family::label).toList());
    }

    private static List<Family> parse(List<String> typed) {
        List<String> names = typed.stream()
                .map(String::valueOf)
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .map(String::strip)
                .toList();
        return typed.isEmpty() || names.stream().anyMatch("all"::equalsIgnoreCase)
                ? List.of(Family.values())
                : names.stream().map(Switchboard::family).distinct().toList();
    }

    private static Family family(String name) {
        return Labelled.parse(Family.class, name)
                .orElseThrow(() -> new BadInputException(
                        "\"%s\" is no family of work, and nothing was changed. Name some of %s, or none for all."
                                .formatted(name, Labelled.labels(Family.class))));
    }
}
