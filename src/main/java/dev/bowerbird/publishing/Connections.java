package dev.bowerbird.publishing;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.publishing.youtube.Consent;
import dev.bowerbird.publishing.youtube.Credentials;
import dev.bowerbird.publishing.youtube.GoogleOAuth;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.OAuthClient;
import dev.bowerbird.publishing.youtube.QuotaLedger;
import dev.bowerbird.publishing.youtube.YouTube;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.publishing.youtube.YouTubeSettings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each channel's sign-in to YouTube. */
@Singleton
public class Connections {
    /** Google's file is about 400 characters long. */
    public static final int LONGEST_CLIENT = 16_000;

    private static final String REVOKE_BY_HAND =
            "Google could not be told. Remove the studio's access at https://myaccount.google.com/permissions";

    /** The connection afterwards, and what is left for the owner to do or to know. */
    @RegisterForReflection
    public record Disconnection(Connection connection, List<String> manualSteps) {
        public List<String> lines() {
            return Stream.concat(
                            Stream.of("Disconnected. The tokens and YouTube's data are deleted."), manualSteps.stream())
                    .toList();
        }
    }

    private final Credentials credentials;
    private final GoogleOAuth oauth;
    private final YouTube youtube;
    private final QuotaLedger quota;
    private final Latch latch;
    private final ConnectionListener listener;
    private final Settings settings;
    private final Clock clock;

    Connections(
            Credentials credentials,
            GoogleOAuth oauth,
            YouTube youtube,
            QuotaLedger quota,
            Latch latch,
            ConnectionListener listener,
            Settings settings,
            Clock clock) {
        this.credentials = credentials;
        this.oauth = oauth;
        this.youtube = youtube;
        this.quota = quota;
        this.latch = latch;
        this.listener = listener;
        this.settings = settings;
        this.clock = clock;
    }

    /** From what is stored. It calls nobody. */
    public Uni<Connection> status(Channel channel) {
        return signIn(channel)
                .chain(signIn -> quotaOf(signIn.client())
                        .map(used -> new Connection(
                                channel.id(), signIn.state(), signIn.account(), signIn.advice(), used.orElse(null))));
    }

    /** Takes the text of the client's JSON file. It counts from the next sign-in. */
    public Uni<Connection> keepClient(Channel channel, String json) {
        return Workers.blocking(() -> {
                    if (json.length() > LONGEST_CLIENT) {
                        throw new BadInputException("That is too long for an OAuth client's JSON file.");
                    }
                    credentials.keep(channel.id(), OAuthClient.parse(json));
                    return channel;
                })
                .chain(this::status);
    }

    /**
     * Gives Google's page for the owner to open.
     *
     * @param loopback where a desktop client comes back to
     * @param registered where a web client comes back to, which Google must know of
     */
    public Uni<URI> begin(Channel channel, URI loopback, URI registered) {
        return Workers.blocking(() -> {
            OAuthClient client = credentials
                    .client(channel.id())
                    .orElseThrow(() -> new RefusedException(
                            "There is no OAuth client yet. Give its JSON file with --client, or on the desk's "
                                    + "Publishing page. docs/publishing.md shows how to make one."));
            Consent consent =
                    Consent.begin(channel.id(), client, client.web() ? registered : loopback, clock.instant());
            credentials.keep(channel.id(), consent);
            return oauth.page(consent);
        });
    }

    /** Fails with {@link MissingException} for an answer to no sign-in, which leaves a begun one open. */
    public Uni<Connection> finish(Callback callback) {
        return Workers.blocking(() -> channelOf(callback))
                .chain(channel -> Workers.blocking(() -> claim(channel, callback))
                        .chain(consent -> grant(consent, callback.code()))
                        .chain(grant -> Workers.blocking(() -> keep(channel, grant))))
                .call(listener::connected)
                .chain(this::status);
    }

    /** Revokes the tokens, and deletes all that came from the API. Safe to repeat. */
    public Uni<Disconnection> disconnect(Channel channel) {
        return latch.holding(
                        channel,
                        records -> signIn(channel)
                                .chain(signIn -> revoke(signIn))
                                .chain(unrevoked -> Forgetting.all(records)
                                        .map(left -> Stream.concat(unrevoked.stream(), left.stream())
                                                .toList()))
                                .call(() -> Workers.blocking(() -> {
                                    credentials.forget(channel.id());
                                    return channel;
                                })))
                .call(() -> listener.disconnected(channel))
                .chain(steps -> status(channel).map(connection -> new Disconnection(connection, steps)));
    }

    private Channel channelOf(Callback callback) {
        return settings.channels().stream()
                .filter(channel -> channel.id().equals(Consent.channelOf(callback.state())))
                .findFirst()
                .orElseThrow(Connections::unknownSignIn);
    }

    private Consent claim(Channel channel, Callback callback) {
        Consent consent = credentials
                .claim(channel.id(), callback.state(), clock.instant())
                .orElseThrow(Connections::unknownSignIn);
        if (callback.code().isEmpty()) {
            throw new RefusedException(
                    callback.error().equals("access_denied")
                            ? "Access was not allowed. Connect again, and choose Allow on Google's page."
                            : "Google sent no code. Connect again.");
        }
        return consent;
    }

    private Uni<Grant> grant(Consent consent, String code) {
        return oauth.exchange(consent, code)
                .chain(token -> youtube.account(consent.client(), token)
                        .map(found -> found.orElseThrow(() -> new RefusedException(
                                "That Google account has no YouTube channel. Make one, or connect with another.")))
                        .map(account -> new Grant(consent.client(), token, account, false)))
                .onFailure(YouTubeException.class)
                .transform(failure -> new WorkFailedException(
                        "The sign-in did not work. %s Check the client, and connect again."
                                .formatted(failure.getMessage()),
                        failure));
    }

    /** It is easy to pick the wrong one of an account's channels, and videos would then go there. */
    private Channel keep(Channel channel, Grant grant) {
        Grant before = SignIn.read(credentials, channel).grant();
        if (before != null && !before.account().id().equals(grant.account().id())) {
            throw new RefusedException("You picked %s, but this channel posts to %s. To change that, disconnect first."
                    .formatted(grant.account().title(), before.account().title()));
        }
        credentials.keep(channel.id(), grant);
        return channel;
    }

    private Uni<List<String>> revoke(SignIn signIn) {
        Grant grant = signIn.grant();
        if (grant == null) {
            return Uni.createFrom().item(signIn.fault() == null ? List.of() : List.of(REVOKE_BY_HAND));
        }
        return oauth.revoke(grant.refreshToken())
                .replaceWith(List.<String>of())
                .onFailure(YouTubeException.class)
                .recoverWithItem(List.of(REVOKE_BY_HAND));
    }

    private Uni<Optional<Quota>> quotaOf(@Nullable OAuthClient client) {
        if (client == null) {
            return Uni.createFrom().item(Optional.empty());
        }
        YouTubeSettings limits = YouTubeSettings.read();
        Instant reset = QuotaLedger.resetAfter(clock.instant());
        return quota.used(client)
                .map(used ->
                        Optional.of(new Quota(used.units(), limits.units(), used.uploads(), limits.uploads(), reset)));
    }

    private Uni<SignIn> signIn(Channel channel) {
        return Workers.blocking(() -> SignIn.read(credentials, channel));
    }

    private static MissingException unknownSignIn() {
        return new MissingException("That sign-in has been used, has run out or was not begun here. Connect again.");
    }
}
