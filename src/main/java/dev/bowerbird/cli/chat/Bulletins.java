package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.director.chat.InnerEvents;
import dev.bowerbird.director.tools.Confirmation;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.Cancellable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** What happens while the owner sits at the prompt: late results, inner events, and confirmations from elsewhere. */
final class Bulletins implements AutoCloseable {
    private static final Duration AFTER_AN_OUTAGE = Duration.ofSeconds(2);

    private final Sitting sitting;
    private final Queue<Happening> heard = new ConcurrentLinkedQueue<>();
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private final Cancellable following;

    Bulletins(Sitting sitting) {
        this.sitting = sitting;
        EventLog events = sitting.parts().events();
        AtomicLong last = new AtomicLong(await(events.lastId()));
        following = Multi.createFrom()
                .deferred(() -> events.follow(last.get()))
                .onFailure()
                .retry()
                .withBackOff(AFTER_AN_OUTAGE, AFTER_AN_OUTAGE)
                .indefinitely()
                .subscribe()
                .with(event -> {
                    last.set(event.id());
                    heard.add(event.what());
                });
    }

    /** The owner has seen this confirmation, so it is no news. */
    void asked(Confirmation confirmation) {
        told.add(confirmation.id());
    }

    /** Takes what is new, as lines that are fit to print. Blocks. */
    List<String> take() {
        List<Confirmation> waiting = await(sitting.parts().confirmations().waiting());
        List<String> lines = new ArrayList<>();
        sitting.unseen(_ -> true).forEach(message -> lines.add(sitting.line(message)));
        for (Happening what = heard.poll(); what != null; what = heard.poll()) {
            if (worthALine(what)) {
                lines.add(ChatLines.hanging("[%s] %s".formatted(what.kind(), what.summary())));
            }
        }
        for (Confirmation confirmation : waiting) {
            if (told.add(confirmation.id())) {
                lines.add("%s%n%sAnswer with /confirm %3$s or /decline %3$s."
                        .formatted(ChatLines.question(confirmation), ChatLines.INDENT, confirmation.id()));
            }
        }
        return lines;
    }

    /** Of memory, only what steers later work. The journal grows with every turn. */
    private boolean worthALine(Happening what) {
        if (what.kind().equals("memory.committed")) {
            return sitting.agent().id().equals(what.agent())
                    && what.detail().lines().anyMatch(path -> path.matches("(system|ledger)/.*"));
        }
        return InnerEvents.concern(sitting.agent(), what);
    }

    @Override
    public void close() {
        following.cancel();
    }
}
