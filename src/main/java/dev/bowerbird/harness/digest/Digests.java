package dev.bowerbird.harness.digest;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.StandingVideos;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws up a week's digest, and sends the lab channel's once. */
@Singleton
public class Digests {
    private final Lab lab;
    private final LabChannel labChannel;
    private final StandingVideos standing;
    private final Ledger ledger;
    private final Alerts alerts;
    private final Clock clock;

    public Digests(Lab lab, LabChannel labChannel, StandingVideos standing, Ledger ledger, Alerts alerts, Clock clock) {
        this.lab = lab;
        this.labChannel = labChannel;
        this.standing = standing;
        this.ledger = ledger;
        this.alerts = alerts;
        this.clock = clock;
    }

    /** Of the week that holds this day or, without one, of the latest week whose results are in. */
    public Uni<Digest> of(Channel channel, @Nullable LocalDate day) {
        Week week = day == null ? Week.latestDue(clock.instant(), channel.zone()) : Week.of(day);
        if (week.monday().isAfter(channel.today(clock)) || week.monday().isBefore(LocalDate.EPOCH)) {
            return Uni.createFrom()
                    .failure(new BadInputException("There is no digest for the week of %s. Give a day up to today, %s."
                            .formatted(week.monday(), channel.today(clock))));
        }
        Uni<Spend> cost = ledger.spentBetween(
                channel.id(), week.start(channel.zone()), week.plus(1).start(channel.zone()));
        return Uni.combine()
                .all()
                .unis(standing.of(channel.id()), lab.survey(), cost, labChannel.get())
                .with((videos, survey, spend, learner) ->
                        Digest.of(channel.id(), week, videos, survey, spend, learner.pace()));
    }

    /** Safe to call often, and from several servers. Does nothing but for a lab channel that has had a result. */
    public Uni<Void> sendIfDue(Channel channel) {
        Week week = Week.latestDue(clock.instant(), channel.zone());
        return labChannel
                .get()
                .chain(learner -> learner.id().equals(channel.id())
                        ? alerts.raiseDigest(channel, week.due(channel.zone()), () -> alert(channel, week))
                        : Uni.createFrom().voidItem());
    }

    /** Whether this channel's digest goes out as an alert. With a faulty webhook it does not. */
    public Uni<Boolean> sentFor(Channel channel) {
        return labChannel
                .get()
                .chain(learner -> learner.id().equals(channel.id())
                        ? alerts.sendsDigest(channel)
                        : Uni.createFrom().item(false))
                .onFailure(BadInputException.class)
                .recoverWithItem(false);
    }

    private Uni<Optional<Alert.Digest>> alert(Channel channel, Week week) {
        return standing.of(channel.id()).chain(videos -> {
            boolean anyResult = videos.stream()
                    .filter(video ->
                            video.uploaded() != null && !video.uploaded().isAfter(week.sunday()))
                    .anyMatch(video -> video.fitness().isPresent());
            if (!anyResult) {
                return Uni.createFrom().item(Optional.empty());
            }
            return of(channel, week.monday())
                    .map(DigestWords::new)
                    .map(words -> Optional.of(new Alert.Digest(week.monday(), words.headline(), words.lines())));
        });
    }
}
