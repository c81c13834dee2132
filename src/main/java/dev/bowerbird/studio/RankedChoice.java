package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Workers;
import dev.bowerbird.ideas.Agenda;
import dev.bowerbird.ideas.Ideas;
import dev.bowerbird.ideas.Pitch;
import dev.bowerbird.ideas.Suppression;
import dev.bowerbird.ideas.Synthesizer;
import dev.bowerbird.item.Idea;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.signals.Signal;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills a slate with the best-ranked ideas that have a source. */
final class RankedChoice {
    private static final int RUNNERS_UP_REPORTED = 10;

    /** Research goes over the network, so a feed of dead links must not hold the day up for long. */
    private static final int LOOKUPS_FOR_A_SLOT = 3;

    private final Slate slate;
    private final Day day;
    private final SourceFinder finder;
    private int lookupsLeft;

    RankedChoice(Slate slate, SourceFinder finder) {
        this.slate = slate;
        this.day = slate.day();
        this.finder = finder;
        this.lookupsLeft = LOOKUPS_FOR_A_SLOT * slate.empty();
    }

    Uni<Void> fill() {
        return synthesized()
                .chain(pitches -> Workers.blocking(() -> agenda(pitches)))
                .call(agenda -> Multi.createBy()
                        .repeating()
                        .uni(() -> tryNext(agenda))
                        .whilst(tried -> tried && slate.empty() > 0)
                        .onItem()
                        .ignoreAsUni())
                .chain(agenda -> Workers.blocking(agenda::remaining))
                .invoke(rest -> rest.stream()
                        .limit(RUNNERS_UP_REPORTED)
                        .forEach(ranked -> slate.pass(ranked, "It ranked below the day's slots.")))
                .replaceWithVoid();
    }

    private Uni<List<Pitch>> synthesized() {
        if (slate.sensing().clues().isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        ChannelHistory history = slate.history();
        var briefing = new Synthesizer.Briefing(
                day.channel(),
                day.date(),
                day.steering(),
                day.lessons(),
                day.lineup().leader().instructions("ideas.md", day.channel().language()),
                slate.sensing().clues(),
                history.finishedTopics(),
                history.queuedTopics(),
                slate.empty());
        return Synthesizer.pitches(briefing, day.models(day.cycle())).map(answer -> switch (answer) {
            case Answer.Given<List<Pitch>> given -> given.value();
            case Answer.Failed<List<Pitch>> failed -> {
                slate.note(
                        "No model gave ideas, so signals were taken at their word (%s)".formatted(failed.sentence()));
                yield List.of();
            }
        });
    }

    private Agenda agenda(List<Pitch> synthesized) {
        Set<Signal> pitched = synthesized.stream().map(Pitch::signal).collect(Collectors.toSet());
        Stream<Pitch> plain = slate.sensing().signals().stream()
                .filter(signal -> !pitched.contains(signal))
                .map(signal -> Pitch.of(signal, day.channel().niche()));
        ChannelHistory history = slate.history();
        return new Agenda(
                Stream.concat(synthesized.stream(), plain).toList(),
                slate.novelty(),
                slate.draws(),
                history.ideasOfTheWeekBefore(),
                history.ideasOfToday());
    }

    /** False when no pitch is left. */
    private Uni<Boolean> tryNext(Agenda agenda) {
        return Workers.blocking(() -> agenda.next().map(ranked -> consider(ranked, agenda)))
                .chain(next -> next.map(considering -> considering.replaceWith(true))
                        .orElseGet(() -> Uni.createFrom().item(false)));
    }

    /** Blocks. */
    private Uni<Void> consider(Agenda.Ranked ranked, Agenda agenda) {
        Pitch pitch = ranked.pitch();
        Optional<Suppression.Suppressed> ban = slate.suppression().of(pitch);
        if (ban.isPresent()) {
            slate.pass(ranked, ban.get().sentence());
            return Uni.createFrom().voidItem();
        }
        switch (pitch.signal()) {
            case Signal.Sky sky ->
                admit(
                        Ideas.ofTheSky(
                                pitch,
                                sky.event(),
                                ranked.standing(),
                                day.request().wish()),
                        ranked,
                        agenda);
            case Signal.Offer offer ->
                admit(Ideas.ofAnOffer(offer, ranked.standing(), day.request().wish()), ranked, agenda);
            case Signal.Uncovered passages -> admit(passages, ranked, agenda);
            case Signal.Lead lead -> {
                return lookUp(lead, ranked, agenda);
            }
        }
        return Uni.createFrom().voidItem();
    }

    private Uni<Void> lookUp(Signal.Lead lead, Agenda.Ranked ranked, Agenda agenda) {
        if (lookupsLeft-- == 0) {
            slate.note("Too many leads had no usable source, so the rest were left. The cycle's report says why.");
        }
        if (lookupsLeft < 0) {
            agenda.dropLeads();
            return Uni.createFrom().voidItem();
        }
        return finder.forLead(lead, day, slate.shelved(), slate.covered())
                .onFailure()
                .recoverWithItem(failure -> SourceFinder.Found.none(Failures.describe(failure)))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(found -> found.passages().stream()
                        .findFirst()
                        .ifPresentOrElse(
                                passages -> admit(passages, ranked, agenda),
                                () -> slate.pass(ranked, "It has no source. " + found.whyNone())))
                .replaceWithVoid();
    }

    private void admit(Signal.Uncovered passages, Agenda.Ranked ranked, Agenda agenda) {
        admit(
                Ideas.ofPassages(
                        ranked.pitch(),
                        passages,
                        ranked.standing(),
                        day.modelWrites(),
                        day.request().wish()),
                ranked,
                agenda);
    }

    // Research may have led to a topic or passages that the pitch did not name.
    private void admit(Idea idea, Agenda.Ranked ranked, Agenda agenda) {
        Optional<Suppression.Suppressed> ban = slate.suppression().of(idea);
        if (ban.isPresent()) {
            slate.pass(ranked, ban.get().sentence());
        } else if (slate.hasTopic(idea.topic())) {
            slate.pass(ranked, "The day has a video on this topic.");
        } else {
            slate.take(
                    idea,
                    "It ranked highest of what was left.",
                    ranked.pitch().synthesized() ? day.lessons() : List.of());
            agenda.taken(idea);
        }
    }
}
