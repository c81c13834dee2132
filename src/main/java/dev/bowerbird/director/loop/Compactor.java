package dev.bowerbird.director.loop;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes room in an errand's context, and writes in the journal that it did. */
@Singleton
class Compactor {

    /** What a compaction leaves, of the room for messages. Much more would soon call for the next. */
    private static final double SHARE_KEPT = 0.4;

    private static final int LEAST_KEPT_TOKENS = 400;

    private record Compacted(List<Remark> kept, String how) {}

    private final Agents agents;
    private final Settings settings;
    private final EventLog events;
    private final Clock clock;

    Compactor(Agents agents, Settings settings, EventLog events, Clock clock) {
        this.agents = agents;
        this.settings = settings;
        this.events = events;
        this.clock = clock;
    }

    /**
     * Gives a sentence on what it did.
     *
     * @param forced the context is full, so the window follows a strategy that frees too little
     */
    Uni<String> compact(Errand errand, Models models, Framing framing, Optional<Strategy> chosen, boolean forced) {
        int tolerable = (int) (2 * SHARE_KEPT * framing.room());
        return Workers.blocking(() -> chosen.orElseGet(
                        () -> CompactionSettings.of(errand.caller().kind(), settings)))
                .chain(strategy -> errand.transcript()
                        .context()
                        .chain(before -> apply(strategy, before, errand, models, framing, aim(framing, before))
                                .map(result -> forced && Sizes.of(result.kept()) > tolerable
                                        ? new Compacted(
                                                Trimming.window(result.kept(), tolerable),
                                                result.how() + ", then window")
                                        : result)
                                .chain(result -> result.kept().equals(before)
                                        ? Uni.createFrom().item("%s found nothing to remove.".formatted(result.how()))
                                        : record(
                                                errand,
                                                result,
                                                "The %s's context went from %d%% to %d%% full, by %s%s."
                                                        .formatted(
                                                                errand.caller()
                                                                        .kind()
                                                                        .label(),
                                                                framing.fullness(before),
                                                                framing.fullness(result.kept()),
                                                                result.how(),
                                                                forced ? ", as it had run out" : "")))));
    }

    /** An early compaction still halves what there is. */
    private static int aim(Framing framing, List<Remark> remarks) {
        return Math.min((int) (SHARE_KEPT * framing.room()), Math.max(LEAST_KEPT_TOKENS, Sizes.of(remarks) / 2));
    }

    private static Uni<Compacted> apply(
            Strategy strategy, List<Remark> remarks, Errand errand, Models models, Framing framing, int aim) {
        return switch (strategy) {
            case CLEAR_RESULTS ->
                Uni.createFrom().item(new Compacted(Trimming.clearResults(remarks), strategy.label()));
            case DROP_TRIVIAL -> Uni.createFrom().item(new Compacted(Trimming.dropTrivial(remarks), strategy.label()));
            case WINDOW -> Uni.createFrom().item(new Compacted(Trimming.window(remarks, aim), strategy.label()));
            case SUMMARY -> summarised(remarks, errand, models, framing, aim);
        };
    }

    private static Uni<Compacted> summarised(
            List<Remark> remarks, Errand errand, Models models, Framing framing, int aim) {
        List<Remark> fresh = remarks.stream()
                .filter(remark -> !(remark instanceof Remark.Summary))
                .toList();
        List<Remark> recent =
                Trimming.window(fresh, Math.min(aim, Sizes.of(fresh)) / 2 + Math.min(aim / 2, Recap.MOST_TOKENS / 2));
        if (recent.equals(fresh)) {
            return Uni.createFrom().item(new Compacted(remarks, Strategy.SUMMARY.label()));
        }
        // Its instructions are far shorter than the errand's, so what filled the room for messages fits here.
        List<Remark> shown = Trimming.window(remarks, framing.room());
        return models.ask(Recap.of(shown, errand.caller().kind().role())).map(answer -> switch (answer) {
            case Answer.Given<Recap> given -> {
                Remark summary =
                        Trimming.shortened(new Remark.Summary(given.value().inWords()), aim);
                yield new Compacted(
                        Stream.concat(Stream.of(summary), recent.stream()).toList(), Strategy.SUMMARY.label());
            }
            case Answer.Failed<Recap> failed ->
                new Compacted(
                        Trimming.window(remarks, aim),
                        "window (the summary failed: %s)"
                                .formatted(failed.reason().label()));
        });
    }

    private Uni<String> record(Errand errand, Compacted result, String sentence) {
        Caller caller = errand.caller();
        String summary = result.kept().stream()
                .flatMap(remark ->
                        remark instanceof Remark.Summary(String text) ? Stream.of("\n\n" + text) : Stream.empty())
                .collect(Collectors.joining());
        var entry = new JournalEntry(
                clock.instant(),
                errand.account() + sentence,
                "compaction",
                "Compacted the context",
                sentence + summary);
        return Workers.blocking(() -> {
                    // A summary is a model's words, which the guard must read.
                    entry.addTo(
                            agents.memory(caller.agent()),
                            summary.isEmpty() ? Author.STUDIO : caller.kind().author());
                    return sentence;
                })
                .call(() -> errand.transcript().compactTo(result.kept()))
                .call(() -> events.publish(Happening.of("context.compacted", Importance.ROUTINE, sentence)
                        .about(caller.conversation())
                        .by(caller.agent().id())));
    }
}
