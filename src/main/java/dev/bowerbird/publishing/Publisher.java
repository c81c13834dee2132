package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.publishing.youtube.Credentials;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;

/** Brings YouTube into line with the owner's decisions. */
@Singleton
public class Publisher {
    private final Latch latch;
    private final Backlog backlog;
    private final Credentials credentials;
    private final Courier.Kit kit;
    private final Alarms alarms;
    private final KillSwitch killSwitch;
    private final Clock clock;
    private final Pacing pacing;

    @Inject
    Publisher(
            Latch latch,
            Backlog backlog,
            Credentials credentials,
            Courier.Kit kit,
            Alarms alarms,
            KillSwitch killSwitch,
            Clock clock) {
        this(latch, backlog, credentials, kit, alarms, killSwitch, clock, Pacing.USUAL);
    }

    Publisher(
            Latch latch,
            Backlog backlog,
            Credentials credentials,
            Courier.Kit kit,
            Alarms alarms,
            KillSwitch killSwitch,
            Clock clock,
            Pacing pacing) {
        this.latch = latch;
        this.backlog = backlog;
        this.credentials = credentials;
        this.kit = kit;
        this.alarms = alarms;
        this.killSwitch = killSwitch;
        this.clock = clock;
        this.pacing = pacing;
    }

    /**
     * One pass, which waits for any other on the channel. What goes wrong with an item, and a halt, are in the report.
     * It fails only when the database does, or another process takes the channel over.
     */
    public Uni<PublishingReport> publish(Channel channel) {
        return latch.holding(channel, this::pass);
    }

    /** For a person who asks: it also reads back all that is scheduled or held, which they may have changed. */
    public Uni<PublishingReport> publishNow(Channel channel) {
        return latch.holding(channel, records -> records.bringChecksForward().chain(() -> pass(records)));
    }

    /**
     * After a restore, gives items the videos that they had been given since the backup. False while that cannot be done,
     * and an item may therefore be further on than it seems.
     */
    public Uni<Boolean> reconcile(Channel channel) {
        return signIn(channel)
                .chain(signIn -> reconciliationDue(channel, signIn))
                .chain(due -> due
                        ? latch.holding(channel, records -> prepare(records).chain(Pass::reconcile))
                                .map(clearance -> !(clearance instanceof Clearance.Unchecked))
                        : Uni.createFrom().item(true));
    }

    /** Whether a step is due that could be taken now. It calls nobody, and is cheap enough to ask each minute. */
    public Uni<Boolean> hasWork(Channel channel) {
        return Uni.combine()
                .all()
                .unis(backlog.of(channel, clock.instant()), signIn(channel), killSwitch.find(Family.PUBLISHING))
                .withUni((cases, signIn, halt) -> cases.stream()
                                .anyMatch(found ->
                                        due(found, channel, signIn.usable().isPresent(), halt.isPresent()))
                        ? Uni.createFrom().item(true)
                        : reconciliationDue(channel, signIn));
    }

    private Uni<PublishingReport> pass(Records records) {
        return prepare(records).chain(pass -> pass.over(() -> backlog.of(records.channel(), clock.instant())));
    }

    private Uni<Pass> prepare(Records records) {
        return signIn(records.channel()).map(signIn -> {
            Courier courier = signIn.usable()
                    .map(grant -> new Courier(records, kit, grant, pacing.chunkBytes()))
                    .orElse(null);
            Reconciliation reconciliation = lookout(signIn)
                    .map(lookout -> new Reconciliation(records, lookout, alarms))
                    .orElse(null);
            return new Pass(records, alarms, pacing.pause(), signIn, courier, reconciliation);
        });
    }

    private Uni<Boolean> reconciliationDue(Channel channel, SignIn signIn) {
        return lookout(signIn)
                .map(lookout -> Reconciliation.due(channel, lookout, clock.instant()))
                .orElseGet(() -> Uni.createFrom().item(false));
    }

    private Optional<Lookout> lookout(SignIn signIn) {
        return signIn.usable().map(grant -> new YouTubeLookout(kit.youtube().videos(grant), clock));
    }

    private boolean due(Case found, Channel channel, boolean connected, boolean halted) {
        Step step = Steps.next(found, clock.instant(), channel.zone());
        if (!step.callsYouTube()) {
            return step != Step.REST;
        }
        Posting.FollowUp followUp = found.posting().followUp();
        boolean backingOff = followUp.error() != null && !followUp.due(clock.instant());
        return connected && !backingOff && !(halted && found.wanted());
    }

    private Uni<SignIn> signIn(Channel channel) {
        return Workers.blocking(() -> SignIn.read(credentials, channel));
    }
}
