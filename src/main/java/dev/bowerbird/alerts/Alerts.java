package dev.bowerbird.alerts;

import dev.bowerbird.alerts.DeliveryStore.Stored;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Tells the owner, through the channel's webhook, what needs them. */
@Singleton
public class Alerts {
    private static final Logger LOG = Logger.getLogger(Alerts.class);

    private final Settings settings;
    private final DeliveryStore store;
    private final WebhookClient client;
    private final DeskAddress desk;
    private final EventLog events;
    private final Clock clock;

    Alerts(
            Settings settings,
            DeliveryStore store,
            WebhookClient client,
            DeskAddress desk,
            EventLog events,
            Clock clock) {
        this.events = events;
        this.settings = settings;
        this.store = store;
        this.client = client;
        this.desk = desk;
        this.clock = clock;
    }

    /**
     * Never fails, and waits at most five seconds for the webhook. Safe to repeat: an equal alert is sent once in 20
     * hours. One that cannot be delivered is kept for {@link #retry}, until a newer one of its kind takes its place.
     */
    public Uni<Void> raise(Channel channel, Alert alert) {
        if (alert instanceof Alert.VideosWait(List<String> titles) && titles.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return log(alert, channel)
                .chain(() -> withWebhook(channel, webhook -> raise(channel, Notice.of(alert), webhook)));
    }

    /** As {@link #raise}, for what concerns every channel. Channels that share a webhook get one message. */
    public Uni<Void> raiseForAll(Alert alert) {
        Set<Webhook> told = new HashSet<>();
        Function<Channel, Uni<Void>> once = channel -> withWebhook(
                channel,
                webhook -> told.add(webhook)
                        ? raise(channel, Notice.of(alert), webhook)
                        : Uni.createFrom().voidItem());
        return quietly(log(alert, null)
                .chain(() -> Workers.blocking(settings::channels))
                .chain(channels -> Joins.inTurn(channels, once)));
    }

    /**
     * For when nothing can be stored: it goes to each webhook once, and the caller sees to repeats. False when there are
     * webhooks and it reached none. Fails only if the settings do.
     */
    public Uni<Boolean> sendUnrecorded(Alert alert) {
        return log(alert, null)
                .chain(() -> Workers.blocking(this::firstChannelOfEachWebhook))
                .chain(channels -> Joins.inTurn(
                        List.copyOf(channels.entrySet()),
                        each -> send(each.getValue(), Notice.of(alert), each.getKey())
                                .replaceWith(true)
                                .onFailure()
                                .invoke(Alerts::warn)
                                .onFailure()
                                .recoverWithItem(false)))
                .map(arrived -> arrived.isEmpty() || arrived.contains(true));
    }

    /**
     * Draws up a digest and sends it, unless it is turned off or one has been raised since it fell due. One write both
     * claims it and keeps it for {@link #retry}, so no restart or second server sends another. Fails if the settings,
     * the database or the drawing up do.
     */
    public Uni<Void> raiseDigest(Channel channel, Instant due, Supplier<Uni<Optional<Alert.Digest>>> digest) {
        return Workers.blocking(() -> Webhook.of(settings, channel).filter(_ -> Webhook.takesDigest(settings, channel)))
                .chain(found -> ifPresent(found, webhook -> raiseDigest(channel, due, digest, webhook)));
    }

    /** Whether the owner has left the weekly digest on, and has a webhook for it. */
    public Uni<Boolean> sendsDigest(Channel channel) {
        return Workers.blocking(
                () -> Webhook.of(settings, channel).isPresent() && Webhook.takesDigest(settings, channel));
    }

    /** After a resume: a late word of the halt would mislead, and the next halt is news again. Never fails. */
    public Uni<Void> withdrawHalted() {
        return quietly(store.deleteAll(Notice.HALTED));
    }

    /** Tries the undelivered alerts whose time has come. Fails only if the database does. */
    public Uni<Void> retry(Channel channel) {
        return store.of(channel.id())
                .map(all -> all.stream().filter(this::due).toList())
                .chain(due -> Joins.inTurn(
                        due, seen -> withWebhook(channel, webhook -> attempt(seen, seen.delivery(), webhook))))
                .replaceWithVoid();
    }

    /** Sends a message at once, and fails with the reason if it does not arrive. */
    public Uni<Dialect> sendTest(Channel channel) {
        return webhook(channel)
                .map(found -> found.orElseThrow(() -> new BadInputException(
                        "The channel has no webhook. Set BOWERBIRD_WEBHOOK_URL, or alerts.webhook in studio.yaml.")))
                .call(webhook -> send(channel.id(), Notice.TEST, webhook))
                .map(Webhook::dialect);
    }

    /** Empty when the channel has no webhook. */
    public Uni<Optional<Dialect>> dialect(Channel channel) {
        return webhook(channel).map(found -> found.map(Webhook::dialect));
    }

    /** The latest alert of each kind, newest first. */
    public Uni<List<Delivery>> latest(Channel channel) {
        return store.of(channel.id())
                .map(all -> all.stream()
                        .map(Stored::delivery)
                        .sorted(Comparator.comparing(Delivery::raisedAt).reversed())
                        .toList());
    }

    /** With or without a webhook. The kill switch tells of its own halts. */
    private Uni<Void> log(Alert alert, @Nullable Channel channel) {
        return Uni.createFrom().voidItem().invoke(() -> {
            if (!(alert instanceof Alert.Halted)) {
                Notice notice = Notice.of(alert);
                boolean goodNews = alert instanceof Alert.ProposalMerged || alert instanceof Alert.OutageEnded;
                Happening what = Happening.of(
                                "alert." + notice.event(),
                                goodNews ? Importance.NOTABLE : Importance.URGENT,
                                notice.headline() + ".")
                        .detailed(String.join("\n", notice.lines()));
                events.postUnlessRepeated(channel == null ? what : what.in(channel.id()), Delivery.SILENCE);
            }
        });
    }

    private Uni<Void> raise(Channel channel, Notice notice, Webhook webhook) {
        return lastOfItsKind(channel, notice.event()).chain(last -> {
            Stored seen = last.orElse(null);
            return seen != null && seen.delivery().silences(notice, clock.instant())
                    ? Uni.createFrom().voidItem()
                    : attempt(seen, Delivery.raised(channel.id(), notice, clock.instant()), webhook);
        });
    }

    private Uni<Void> raiseDigest(
            Channel channel, Instant due, Supplier<Uni<Optional<Alert.Digest>>> digest, Webhook webhook) {
        return lastOfItsKind(channel, Notice.DIGEST).chain(last -> {
            if (last.isPresent() && !last.get().delivery().raisedAt().isBefore(due)) {
                return Uni.createFrom().voidItem();
            }
            return digest.get()
                    .map(drawn -> drawn.map(alert -> Delivery.raised(channel.id(), Notice.of(alert), clock.instant())))
                    .chain(raised -> ifPresent(raised, delivery -> attempt(last.orElse(null), delivery, webhook)));
        });
    }

    private Uni<Optional<Stored>> lastOfItsKind(Channel channel, String event) {
        return store.of(channel.id())
                .map(all -> all.stream()
                        .filter(stored -> stored.delivery().notice().event().equals(event))
                        .findFirst());
    }

    /** The attempt is claimed in the database first, so that of two processes one sends. */
    private Uni<Void> attempt(@Nullable Stored seen, Delivery delivery, Webhook webhook) {
        return store.replace(seen, delivery.attempted(clock.instant()))
                .chain(claimed -> claimed.map(mine -> deliver(mine, webhook))
                        .orElseGet(() -> Uni.createFrom().voidItem()));
    }

    private Uni<Void> deliver(Stored claimed, Webhook webhook) {
        Delivery delivery = claimed.delivery();
        return send(delivery.channel(), delivery.notice(), webhook)
                .map(_ -> delivery.delivered(clock.instant()))
                .onFailure()
                .invoke(Alerts::warn)
                .onFailure()
                .recoverWithItem(failure -> delivery.failed(Failures.describe(failure)))
                .chain(outcome -> store.replace(claimed, outcome))
                .replaceWithVoid();
    }

    private Uni<Void> send(String channel, Notice notice, Webhook webhook) {
        return Uni.createFrom().deferred(() -> {
            URI link = desk.find()
                    .map(address -> URI.create(address + notice.page() + "?channel=" + channel))
                    .orElse(null);
            return client.post(webhook.address(), webhook.dialect().write(channel, notice, link));
        });
    }

    private boolean due(Stored stored) {
        Instant retryAt = stored.delivery().retryAt();
        return retryAt != null && !retryAt.isAfter(clock.instant());
    }

    private Uni<Void> withWebhook(Channel channel, Function<Webhook, Uni<Void>> work) {
        return quietly(webhook(channel).chain(found -> ifPresent(found, work)));
    }

    private static <T> Uni<Void> ifPresent(Optional<T> found, Function<T, Uni<Void>> work) {
        return found.map(work).orElseGet(() -> Uni.createFrom().voidItem());
    }

    private Map<Webhook, String> firstChannelOfEachWebhook() {
        Map<Webhook, String> first = new LinkedHashMap<>();
        for (Channel channel : settings.channels()) {
            try {
                Webhook.of(settings, channel).ifPresent(webhook -> first.putIfAbsent(webhook, channel.id()));
            } catch (BadInputException faulty) {
                warn(faulty);
            }
        }
        return first;
    }

    private Uni<Optional<Webhook>> webhook(Channel channel) {
        return Workers.blocking(() -> Webhook.of(settings, channel));
    }

    private static Uni<Void> quietly(Uni<?> work) {
        return work.replaceWithVoid()
                .onFailure()
                .invoke(Alerts::warn)
                .onFailure()
                .recoverWithNull();
    }

    private static void warn(Throwable failure) {
        LOG.warnf("An alert was not delivered. %s", Failures.describe(failure));
    }
}
