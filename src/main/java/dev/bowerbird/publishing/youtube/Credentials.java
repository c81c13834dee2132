package dev.bowerbird.publishing.youtube;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Vault;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;

/** Each channel's client, grant and unfinished sign-in, in the vault. Every method blocks. */
@Singleton
public class Credentials {
    private final Vault vault;
    private final Settings settings;

    public Credentials(Vault vault, Settings settings) {
        this.vault = vault;
        this.settings = settings;
    }

    /** The channel's own, or else the one in the environment. */
    public Optional<OAuthClient> client(String channel) {
        return read(channel, "client", OAuthClient.class)
                .or(() -> settings.variable("BOWERBIRD_YOUTUBE_CLIENT_ID")
                        .flatMap(id -> settings.variable("BOWERBIRD_YOUTUBE_CLIENT_SECRET")
                                .map(secret -> new OAuthClient(id, secret, false))));
    }

    public Optional<Grant> grant(String channel) {
        return read(channel, "grant", Grant.class);
    }

    public void keep(String channel, OAuthClient client) {
        vault.write(name(channel, "client"), Json.write(client));
    }

    public void keep(String channel, Grant grant) {
        try (var _ = vault.lock()) {
            vault.write(name(channel, "grant"), Json.write(grant));
        }
    }

    public void keep(String channel, Consent consent) {
        try (var _ = vault.lock()) {
            vault.write(name(channel, "consent"), Json.write(consent));
        }
    }

    /** Gives the sign-in that this state belongs to, and only once. A wrong state leaves it alone. */
    public Optional<Consent> claim(String channel, String state, Instant now) {
        try (var _ = vault.lock()) {
            Optional<Consent> begun =
                    read(channel, "consent", Consent.class).filter(consent -> consent.answeredBy(state, now));
            begun.ifPresent(_ -> vault.delete(name(channel, "consent")));
            return begun;
        }
    }

    /** Does nothing if the owner has signed in again meanwhile. */
    public void lapse(String channel, Grant grant) {
        try (var _ = vault.lock()) {
            if (grant(channel).filter(grant::equals).isPresent()) {
                vault.write(name(channel, "grant"), Json.write(grant.lapse()));
            }
        }
    }

    /** The client stays, since it is the owner's and opens nothing by itself. */
    public void forget(String channel) {
        try (var _ = vault.lock()) {
            vault.delete(name(channel, "grant"));
            vault.delete(name(channel, "consent"));
        }
    }

    private <T> Optional<T> read(String channel, String part, Class<T> type) {
        return vault.read(name(channel, part)).map(json -> Json.read(json, type));
    }

    private static String name(String channel, String part) {
        return "youtube.%s.%s".formatted(channel, part);
    }
}
