package dev.bowerbird.publishing.standin;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bowerbird.core.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Google's sign-in and YouTube's Data and Analytics APIs, on loopback. Its consent page agrees at once and redirects. Starting it
 * points this JVM's studio at it; another process needs {@link #environment()}. Closing it fails the test if any request
 * broke the contract.
 */
public final class YouTubeStandIn implements AutoCloseable {
    /** The YouTube channel that signs in. Its title is "Night Sky". */
    public static final String ACCOUNT = "UCNight_Sky";

    public static final String CLIENT_SECRET = "stand-in-secret";

    /** A request with the answer that the server made, whether or not it arrived. */
    public record Exchange(Call call, Answer answer) {}

    private final HttpServer server;
    private final String clientId =
            "%s-studio.apps.googleusercontent.com".formatted(System.nanoTime() & Long.MAX_VALUE);
    private final SignInService signIn;
    private final VideoService videos;
    private final UploadService uploads;
    private final AnalyticsService analytics;
    private final List<Call.Kind> calls = new CopyOnWriteArrayList<>();
    private final List<String> breaches = new CopyOnWriteArrayList<>();
    private volatile Function<Call, Fault> faults = _ -> Fault.NONE;
    private volatile Consumer<Exchange> listener = _ -> {};

    private YouTubeStandIn(Clock clock) throws IOException {
        this.signIn = new SignInService(clock);
        this.videos = new VideoService(clock);
        this.uploads = new UploadService(videos);
        this.analytics = new AnalyticsService(videos, clock);
        this.server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    }

    public static YouTubeStandIn start() throws IOException {
        return start(Clock.systemUTC());
    }

    public static YouTubeStandIn start(Clock clock) throws IOException {
        // Otherwise each answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        YouTubeStandIn standIn = new YouTubeStandIn(clock);
        standIn.server.createContext("/", standIn::serve);
        standIn.server.start();
        // They are never cleared, so that a channel left connected cannot reach the real service.
        System.setProperty("bowerbird.youtube.url", standIn.url());
        System.setProperty("bowerbird.youtube.analytics-url", standIn.url());
        System.setProperty("bowerbird.youtube.oauth-url", standIn.url());
        System.setProperty("bowerbird.youtube.consent-url", standIn.url() + "/o/oauth2/v2/auth");
        return standIn;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public Map<String, String> environment() {
        return Map.of(
                "BOWERBIRD_YOUTUBE_URL",
                url(),
                "BOWERBIRD_YOUTUBE_ANALYTICS_URL",
                url(),
                "BOWERBIRD_YOUTUBE_OAUTH_URL",
                url(),
                "BOWERBIRD_YOUTUBE_CONSENT_URL",
                url() + "/o/oauth2/v2/auth");
    }

    /** The file that an owner downloads. Each stand-in is a project of its own, with a fresh quota. */
    public String clientJson() {
        return Json.write(Map.of("installed", Map.of("client_id", clientId, "client_secret", CLIENT_SECRET)));
    }

    /** Visits the consent page as a browser would, and gives the address that it sends the browser back to. */
    public String visit(URI page) throws IOException, InterruptedException {
        assertThat(page.toString()).startsWith(url());
        try (HttpClient browser = HttpClient.newHttpClient()) {
            return browser.send(HttpRequest.newBuilder(page).build(), HttpResponse.BodyHandlers.discarding())
                    .headers()
                    .firstValue("Location")
                    .orElseThrow(() -> new AssertionError(breaches));
        }
    }

    /** Oldest first. Removing one deletes the video. */
    public List<HostedVideo> videos() {
        return videos.videos;
    }

    public List<Call.Kind> calls() {
        return calls;
    }

    /** Asked before each request is acted on. It may block, and so make something happen at that very moment. */
    public void faults(Function<Call, Fault> plan) {
        faults = plan;
    }

    /** The next such request meets the fault, and no other does. */
    public void once(Call.Kind kind, Supplier<Fault> fault) {
        AtomicBoolean met = new AtomicBoolean();
        faults(call -> call.kind() == kind && !met.getAndSet(true) ? fault.get() : Fault.NONE);
    }

    public void listen(Consumer<Exchange> next) {
        listener = next;
    }

    public synchronized void signInAs(String account) {
        signIn.nextAccount = account;
    }

    public synchronized void agree(boolean agrees) {
        signIn.agrees = agrees;
    }

    public synchronized Set<String> refreshTokens() {
        return Set.copyOf(signIn.accountByRefreshToken.keySet());
    }

    public synchronized void revokeAll() {
        signIn.accountByRefreshToken.clear();
    }

    /** How long a new video takes to show among the channel's uploads. */
    public synchronized void listAfter(Duration delay) {
        videos.listingDelay = delay;
    }

    public synchronized void processSlowly() {
        videos.processesAtOnce = false;
    }

    /** Asked once for each video that has been public, so it may draw at random. By default nobody watches. */
    public synchronized void audience(Function<HostedVideo, Viewers> audience) {
        analytics.audience(audience);
    }

    /** Views by search term. */
    public synchronized void searchedFor(Map<String, Long> searches) {
        analytics.searches = searches;
    }

    /** How long after its end a day has figures. By default, 60 hours. */
    public synchronized void reportAfter(Duration delay) {
        analytics.delay = delay;
    }

    /** A public video that the owner uploaded themselves. */
    public synchronized HostedVideo uploadByHand(String account, String title) {
        Map<String, ?> status =
                Map.of("privacyStatus", "public", "selfDeclaredMadeForKids", false, "containsSyntheticMedia", true);
        return videos.add(
                account, Json.mapper().valueToTree(Map.of("snippet", Map.of("title", title), "status", status)), "");
    }

    @Override
    public void close() {
        server.stop(0);
        assertThat(breaches).as("requests that broke YouTube's contract").isEmpty();
    }

    private void serve(HttpExchange http) throws IOException {
        // Closing an exchange that has no answer drops the line.
        try (http) {
            Map<String, String> headers = new HashMap<>();
            http.getRequestHeaders()
                    .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.getFirst()));
            Call call = new Call(
                    http.getRequestMethod(),
                    http.getRequestURI(),
                    headers,
                    http.getRequestBody().readAllBytes());
            calls.add(call.kind());
            Answer answer = under(faults.apply(call), call);
            if (answer != null) {
                byte[] body = answer.body().getBytes(StandardCharsets.UTF_8);
                answer.headers().forEach(http.getResponseHeaders()::set);
                http.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
                http.getResponseBody().write(body);
            }
        }
    }

    /** Null when the line drops. */
    private synchronized @Nullable Answer under(Fault fault, Call call) {
        return switch (fault) {
            case Fault.None _ -> act(call, true);
            case Fault.Dropped(boolean acted) -> {
                if (acted) {
                    act(call, true);
                }
                yield null;
            }
            case Fault.Answered(Answer instead, boolean acted) -> {
                if (acted) {
                    act(call, true);
                }
                yield instead;
            }
            case Fault.HalfStored _ -> {
                act(call, false);
                yield null;
            }
            case Fault.SessionsExpire(boolean acted) -> {
                if (acted) {
                    act(call, true);
                }
                uploads.expireAll();
                yield acted ? null : act(call, true);
            }
            case Fault.TokensExpire _ -> {
                signIn.expireAccessTokens();
                yield act(call, true);
            }
        };
    }

    private Answer act(Call call, boolean whole) {
        try {
            Breach.unless(call.kind() != Call.Kind.UNKNOWN, "There is no such route");
            Answer answer = switch (call.kind()) {
                case CONSENT -> signIn.consent(call);
                case TOKEN -> signIn.token(call);
                case REVOKE -> signIn.revoke(call);
                default ->
                    signIn.accountOf(call)
                            .map(account -> api(call, account, whole))
                            .orElseGet(() -> Answer.error(401, "authError"));
            };
            listener.accept(new Exchange(call, answer));
            return answer;
        } catch (RuntimeException breach) {
            breaches.add("%s %s: %s".formatted(call.method, call.path, breach));
            return Answer.error(400, "badRequest");
        }
    }

    private Answer api(Call call, String account, boolean whole) {
        return switch (call.kind()) {
            case CHANNELS -> videos.channels(call, account);
            case OPEN -> uploads.open(call, account, url());
            case PROBE, CHUNK, LAST_CHUNK -> uploads.put(call, account, whole);
            case PLAYLIST -> videos.playlist(call, account);
            case LIST -> videos.list(call, account);
            case UPDATE -> videos.update(call, account);
            case CAPTIONS -> videos.captions(call, account);
            case COVER -> videos.cover(call, account);
            case REPORT -> analytics.report(call, account);
            case CONSENT, TOKEN, REVOKE, UNKNOWN -> throw new IllegalArgumentException("Not part of an API");
        };
    }
}
