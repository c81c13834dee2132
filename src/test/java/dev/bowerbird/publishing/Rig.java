package dev.bowerbird.publishing;

import com.sun.net.httpserver.HttpServer;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Vault;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.publishing.youtube.Credentials;
import dev.bowerbird.publishing.youtube.GoogleOAuth;
import dev.bowerbird.publishing.youtube.Http;
import dev.bowerbird.publishing.youtube.QuotaLedger;
import dev.bowerbird.publishing.youtube.YouTube;
import dev.bowerbird.studio.driver.Switchboard;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A channel of its own in the shared test studio, with a stand-in for YouTube, a webhook and a clock that the test
 * moves. It posts at 09:00 and 17:00 UTC, and begins on Monday 1 March 2027 at 06:00.
 */
public final class Rig extends Clock implements AutoCloseable {
    public static final URI BACK = URI.create("http://127.0.0.1:7860/publishing/callback");
    public static final LocalDate MONDAY = LocalDate.of(2027, 3, 1);

    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final Pacing HASTY = new Pacing(256 << 10, Duration.ofMillis(1));

    private static final ConnectionListener NOBODY = new ConnectionListener() {
        @Override
        public Uni<Void> connected(Channel channel) {
            return Uni.createFrom().voidItem();
        }

        @Override
        public Uni<Void> disconnected(Channel channel) {
            return Uni.createFrom().voidItem();
        }
    };

    private volatile Instant now = Fixtures.NOW;
    private ConnectionListener listener = NOBODY;

    public final YouTubeStandIn youtube = YouTubeStandIn.start(this);
    public final Approvals approvals = new Approvals(this);
    public final StudioFolder studio = bean(StudioFolder.class);
    public final KillSwitch killSwitch = bean(KillSwitch.class);
    public final List<String> alerts = new CopyOnWriteArrayList<>();
    public final Channel channel;
    public final Channel other;
    public Publisher publisher;
    public Connections connections;
    public ByHand byHand;
    public Publications publications;

    private final String id = "posting-" + COUNT.incrementAndGet();
    private final String settingsBefore = Files.readString(studio.settings());
    private final HttpServer webhook =
            HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);

    public Rig() throws IOException {
        webhook.createContext("/", exchange -> {
            try (exchange) {
                alerts.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                exchange.sendResponseHeaders(204, -1);
            }
        });
        webhook.start();
        set("");
        channel = bean(Settings.class).channel(id);
        other = bean(Settings.class).channel(id + "-other");
        restart();
    }

    public static Instant at(int daysOn, String time) {
        return MONDAY.plusDays(daysOn).atTime(LocalTime.parse(time)).toInstant(ZoneOffset.UTC);
    }

    public static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(2));
    }

    /** More fields for the publishing section. */
    public void set(String fields) throws IOException {
        Files.writeString(studio.settings(), """
                channels:
                  - id: %1$s
                    zone: UTC
                    publishing: {times: [9am, 5pm], %2$s}
                    alerts: {webhook: "http://127.0.0.1:%3$s/hook"}
                  - {id: %1$s-other, zone: UTC}
                """.formatted(
                        id, fields, webhook.getAddress().getPort()));
    }

    /** Makes every part anew, so that only the database and the studio folder remember anything. */
    public void restart() {
        Settings settings = bean(Settings.class);
        ItemStore items = bean(ItemStore.class);
        PostingStore postings = new PostingStore();
        Credentials credentials = new Credentials(new Vault(studio, Map.of()), settings);
        GoogleOAuth oauth = new GoogleOAuth(bean(Http.class), this);
        QuotaLedger quota = new QuotaLedger(this);
        YouTube api = new YouTube(bean(Http.class), oauth, quota);
        Latch latch = new Latch(items, postings, bean(Leases.class), killSwitch, this);
        Backlog backlog = new Backlog(items, postings);
        Courier.Kit kit = new Courier.Kit(api, quota, bean(VideoFiles.class), settings);
        publisher = new Publisher(latch, backlog, credentials, kit, bean(Alarms.class), killSwitch, this, HASTY);
        connections = new Connections(credentials, oauth, api, quota, latch, listener, settings, this);
        byHand = new ByHand(items, latch, kit.files(), settings, studio, bean(LinkListener.class));
        publications = new Publications(postings, backlog, this);
    }

    /** In place of nobody. */
    public void tell(ConnectionListener next) {
        listener = next;
        restart();
    }

    public YouTube api() {
        return new YouTube(bean(Http.class), new GoogleOAuth(bean(Http.class), this), new QuotaLedger(this));
    }

    public Connection connect() throws Exception {
        return connect(channel);
    }

    public Connection connect(Channel which) throws Exception {
        return done(connections.finish(consent(which)));
    }

    public Callback consent(Channel which) throws Exception {
        done(connections.keepClient(which, youtube.clientJson()));
        return Callback.parse(youtube.visit(done(connections.begin(which, BACK, BACK))));
    }

    public String approved(String title) throws IOException {
        return approvals.approved(id, title);
    }

    public String wordedFor(int daysOn, String title) throws IOException {
        return approvals.approved(id, title, MONDAY.plusDays(daysOn), null);
    }

    public PublishingReport publish() {
        return done(publisher.publish(channel));
    }

    public boolean hasWork() {
        return done(publisher.hasWork(channel));
    }

    public Disposition disposition(String item) {
        return approvals.item(item).disposition();
    }

    public Publication publication(String item) {
        return done(publications.of(item)).getLast();
    }

    /** Fails unless there is exactly one. */
    public HostedVideo video(String title) {
        List<HostedVideo> found = youtube.videos().stream()
                .filter(video -> video.title().equals(title))
                .toList();
        if (found.size() != 1) {
            throw new AssertionError("YouTube has %d videos called %s".formatted(found.size(), title));
        }
        return found.getFirst();
    }

    /** Runs as the request arrives, before the stand-in acts on it. */
    public void during(Call.Kind kind, Runnable event) {
        youtube.once(kind, () -> {
            event.run();
            return Fault.NONE;
        });
    }

    public void failEvery(Call.Kind kind, Fault fault) {
        youtube.faults(call -> call.kind() == kind ? fault : Fault.NONE);
    }

    public void mend() {
        youtube.faults(_ -> Fault.NONE);
    }

    public void moveTo(Instant time) {
        now = time;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.fixed(now, zone);
    }

    @Override
    public void close() throws IOException {
        done(bean(Switchboard.class).resume(List.of()));
        Files.writeString(studio.settings(), settingsBefore);
        webhook.stop(0);
        youtube.close();
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }
}
