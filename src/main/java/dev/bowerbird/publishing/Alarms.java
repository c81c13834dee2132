package dev.bowerbird.publishing;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Workers;
import dev.bowerbird.publishing.youtube.Credentials;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.YouTubeException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** What follows from the failures that need a person. */
@Singleton
public class Alarms {
    private final Alerts alerts;
    private final ClosureListener closures;
    private final Credentials credentials;

    Alarms(Alerts alerts, ClosureListener closures, Credentials credentials) {
        this.alerts = alerts;
        this.closures = closures;
        this.credentials = credentials;
    }

    public Uni<Void> lapsed(Channel channel, Grant grant) {
        return Workers.blocking(() -> {
                    credentials.lapse(channel.id(), grant);
                    return new Alert.SignInLapsed("YouTube");
                })
                .chain(alert -> alerts.raise(channel, alert));
    }

    Uni<Void> closed(Channel channel, YouTubeException refusal) {
        return closures.closed(channel, refusal);
    }

    Uni<Void> strays(Channel channel, List<String> titles) {
        return titles.isEmpty() ? Uni.createFrom().voidItem() : alerts.raise(channel, new Alert.StrayVideos(titles));
    }

    Uni<Void> failed(Channel channel, Posting posting, String why) {
        return alerts.raise(channel, new Alert.PublishFailed(posting.key().title(), why));
    }
}
