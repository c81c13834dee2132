package dev.bowerbird.publishing.youtube;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The way in to the YouTube APIs. */
@Singleton
public class YouTube {
    private final Http http;
    private final GoogleOAuth oauth;
    private final QuotaLedger quota;

    public YouTube(Http http, GoogleOAuth oauth, QuotaLedger quota) {
        this.http = http;
        this.oauth = oauth;
        this.quota = quota;
    }

    /** The channel that the owner picked while signing in. Empty when their Google account has none. */
    public Uni<Optional<Grant.Account>> account(OAuthClient client, String refreshToken) {
        return new Calls(http, oauth, quota, client, refreshToken)
                .paid(Cost.READ, Calls.to("/youtube/v3/channels", "part", "snippet,contentDetails", "mine", "true"))
                .map(reply -> Optional.ofNullable(reply.json().path("items").get(0))
                        .map(channel -> new Grant.Account(
                                channel.path("id").asText(),
                                channel.at("/snippet/title").asText(),
                                channel.at("/contentDetails/relatedPlaylists/uploads")
                                        .asText())));
    }

    public Videos videos(Grant grant) {
        return new Videos(calls(grant), grant.account());
    }

    public Analytics analytics(Grant grant) {
        return new Analytics(calls(grant));
    }

    public UploadSessions uploads(Grant grant) {
        return new UploadSessions(calls(grant));
    }

    private Calls calls(Grant grant) {
        return new Calls(http, oauth, quota, grant.client(), grant.refreshToken());
    }
}
