package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.credit.Crediting;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.publishing.Aired;
import dev.bowerbird.publishing.Airings;
import dev.bowerbird.publishing.Alarms;
import dev.bowerbird.publishing.youtube.Credentials;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.Hosted;
import dev.bowerbird.publishing.youtube.YouTube;
import dev.bowerbird.publishing.youtube.YouTubeException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** The steps of one refresh. YouTube is asked before anything is written, since it may say that the channel is closed. */
@Singleton
class Refresh {
    private static final String EXPORT_ROUTE = "Or import an export from YouTube Studio: bowerbird fitness import FILE";

    private final Credentials credentials;
    private final YouTube youtube;
    private final Alarms alarms;
    private final Airings airings;
    private final Closures closures;
    private final Observations observations;
    private final Retentions retentions;
    private final RefreshStore store;
    private final Clock clock;
    private final Erasure erasure;
    private final Adoption adoption;
    private final Crediting crediting;

    Refresh(
            Credentials credentials,
            YouTube youtube,
            Alarms alarms,
            Airings airings,
            Closures closures,
            Observations observations,
            Retentions retentions,
            RefreshStore store,
            Crediting crediting,
            Clock clock) {
        this.credentials = credentials;
        this.youtube = youtube;
        this.alarms = alarms;
        this.airings = airings;
        this.closures = closures;
        this.observations = observations;
        this.retentions = retentions;
        this.store = store;
        this.clock = clock;
        this.erasure = new Erasure(observations, retentions, store);
        this.adoption = new Adoption(observations, store, erasure, clock);
        this.crediting = crediting;
    }

    Erasure erasure() {
        return erasure;
    }

    /** Whether there is data from the API that has gone unconfirmed too long, or that a disconnect left behind. */
    Uni<Boolean> mustErase(Channel channel) {
        return store.apiData(channel).chain(data -> {
            if (data.isEmpty()) {
                return Uni.createFrom().item(false);
            }
            return data.get().expiredAt(clock.instant())
                    ? Uni.createFrom().item(true)
                    : grant(channel).map(Optional::isEmpty);
        });
    }

    Uni<RefreshReport> run(Channel channel, boolean scoring) {
        return airings.of(channel)
                .chain(aired -> grant(channel).chain(found -> {
                    if (found.isPresent() && !found.get().lapsed()) {
                        return online(channel, found.get(), aired, scoring);
                    }
                    if (found.isPresent() && scoring) {
                        throw new WorkFailedException(
                                "The sign-in to YouTube has lapsed. Renew it with: bowerbird connect youtube --channel "
                                        + channel.id());
                    }
                    String why =
                            "YouTube is not connected, so no figures were read. Connect with: bowerbird connect youtube. ";
                    return credit(channel, aired)
                            .chain(() -> report(channel, 0, Scoring.Result.skipped(why + EXPORT_ROUTE)));
                }));
    }

    private Uni<RefreshReport> online(Channel channel, Grant grant, List<Aired> aired, boolean scoring) {
        String off = "API scoring is off, so no figures were read. Turn it on with: bowerbird fitness api on. ";
        return adoption.look(channel, youtube.videos(grant), aired)
                .onFailure(YouTubeException.is(YouTubeException.Kind.SIGN_IN))
                .call(() -> alarms.lapsed(channel, grant))
                .call(() -> credit(channel, aired))
                .chain(hosted -> airings.offAir(channel, aired).chain(offAir -> {
                    Uni<Scoring.Result> scored = scoring
                            ? score(channel, grant, Adoption.without(offAir, hosted), aired)
                            : Uni.createFrom().item(Scoring.Result.skipped(off + EXPORT_ROUTE));
                    return adoption.follow(channel, hosted, offAir)
                            .chain(adopted -> scored.chain(result -> report(channel, adopted, result)));
                }))
                .onFailure(YouTubeException.is(YouTubeException.Kind.CHANNEL_CLOSED))
                .call(refusal -> closures.closed(channel, (YouTubeException) refusal));
    }

    /** A video that loses its credit loses its curve. */
    private Uni<Void> credit(Channel channel, List<Aired> aired) {
        return crediting
                .follow(channel, aired)
                .chain(() -> observations.credited(channel.id()))
                .chain(credited -> retentions.keepOnly(
                        channel.id(),
                        credited.stream().map(Observation::videoId).toList()));
    }

    private Uni<Scoring.Result> score(Channel channel, Grant grant, List<Hosted> hosted, List<Aired> aired) {
        Scoring scoring =
                new Scoring(channel, youtube.analytics(grant), observations, retentions, store, clock.instant());
        return scoring.score(hosted, aired).onFailure(YouTubeException.class).transform(Refresh::advised);
    }

    /** Publishing may work although these fail, so the sign-in is not taken as lapsed. */
    private static Throwable advised(YouTubeException failure) {
        String advice = switch (failure.reason()) {
            case "accessNotConfigured" -> "Enable the YouTube Analytics API in your Google Cloud project.";
            case "insufficientPermissions" -> "Connect again, and allow the studio to see your YouTube Analytics.";
            default -> "";
        };
        return advice.isEmpty() ? failure : new WorkFailedException(failure.getMessage() + " " + advice, failure);
    }

    private Uni<RefreshReport> report(Channel channel, int adopted, Scoring.Result result) {
        return observations
                .rebuildScoreboard()
                .chain(rows -> observations
                        .status(channel.id())
                        .map(status -> new RefreshReport(
                                channel.id(),
                                status,
                                adopted,
                                result.read(),
                                result.waiting(),
                                rows.size(),
                                result.notes())));
    }

    private Uni<Optional<Grant>> grant(Channel channel) {
        return Workers.blocking(() -> credentials.grant(channel.id()));
    }
}
