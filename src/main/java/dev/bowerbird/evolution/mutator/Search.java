package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import dev.bowerbird.studio.Tryouts;
import io.smallrye.mutiny.Uni;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** One run of the mutator: candidates are screened, scouted and tested, one step at a time, until one passes. */
final class Search {
    private static final int CANDIDATES = 3;
    private static final int THRIFTY_CANDIDATES = 2;
    private static final int MOST_REPAIRS = 2;
    private static final int LONGEST_NOTE = 600;

    record Bench(MergeGate gate, Tryouts tryouts, Path folder, Models models) {}

    /** A child that has passed all of the gate but its video. */
    private record Screened(Child child, int repairsLeft) {}

    private final Stock stock;
    private final Bench bench;
    private final Heredity heredity;
    private final Adviser adviser;
    private final int field;
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final AtomicInteger repairs = new AtomicInteger();
    private final AtomicBoolean anyFailed = new AtomicBoolean();

    Search(Stock stock, List<Row> scoreboard, Bench bench, Instant now) {
        this.stock = stock;
        this.bench = bench;
        this.heredity = new Heredity(stock, now);
        this.adviser = new Adviser(stock, scoreboard, bench.models());
        this.field = bench.models().thrifty() ? THRIFTY_CANDIDATES : CANDIDATES;
    }

    Uni<Mutation> open() {
        return (bench.models().bound(Role.MUTATOR) ? advised() : suggested("")).map(this::mutation);
    }

    /** On the best parent that can take it. */
    Uni<Mutation> of(FirstExperiment experiment) {
        List<Candidate> candidates = stock.parents().stream()
                .map(parent -> experiment.on(parent.id()))
                .toList();
        return screen(candidates, 1, 0, List.of()).chain(this::firstToPass).map(this::mutation);
    }

    private Uni<Optional<Child>> advised() {
        return adviser.advise(field).chain(answer -> switch (answer) {
            case Answer.Given<Adviser.Advice>(Adviser.Advice advice, String model) -> {
                note("%s gave the candidates.".formatted(model));
                yield choose(advice.candidates(), MOST_REPAIRS)
                        .chain(
                                chosen -> chosen.isPresent()
                                        ? Uni.createFrom().item(chosen)
                                        : suggested(
                                                "None of the language model's candidates passed, so this is the gene model's."));
            }
            case Answer.Failed<Adviser.Advice> failed -> {
                fail("The mutator's model failed. " + failed.sentence());
                yield suggested("The language model failed (%s), so this is the gene model's suggestion."
                        .formatted(failed.reason().label()));
            }
        });
    }

    private Uni<Optional<Child>> suggested(String preface) {
        return choose(Suggestions.of(stock, preface), 0);
    }

    private Uni<Optional<Child>> choose(List<Candidate> candidates, int repairsEach) {
        return screen(candidates, field, repairsEach, List.of())
                .chain(this::scout)
                .chain(this::firstToPass);
    }

    /** The first few that pass, no two of them alike. */
    private Uni<List<Screened>> screen(List<Candidate> candidates, int wanted, int repairsEach, List<Screened> passed) {
        if (candidates.isEmpty() || passed.size() == wanted) {
            return Uni.createFrom().item(passed);
        }
        return screen(candidates.getFirst(), repairsEach).chain(screened -> {
            List<Screened> more = new ArrayList<>(passed);
            screened.filter(next -> passed.stream()
                            .noneMatch(earlier -> stock.alike(
                                    next.child().variant(), earlier.child().variant())))
                    .ifPresent(more::add);
            return screen(rest(candidates), wanted, repairsEach, more);
        });
    }

    private Uni<Optional<Screened>> screen(Candidate candidate, int repairsLeft) {
        return switch (heredity.conceive(candidate)) {
            case Heredity.Result.Flawed(List<String> faults) -> repair(candidate, faults, repairsLeft);
            case Heredity.Result.Viable(Child child) -> {
                Optional<String> repeated = stock.repeatedBy(child.variant());
                if (repeated.isPresent()) {
                    note("A child of %s was dropped, since it repeats %s."
                            .formatted(candidate.parent(), repeated.get()));
                    yield nobody();
                }
                yield bench.gate()
                        .inspect(child.proposal(), bench.folder())
                        .chain(verdict -> verdict.passed()
                                ? Uni.createFrom().item(Optional.of(new Screened(child, repairsLeft)))
                                : repair(candidate, faults(verdict), repairsLeft));
            }
        };
    }

    /** When thrifty, all candidates share the repairs that each would have. */
    private Uni<Optional<Screened>> repair(Candidate candidate, List<String> faults, int repairsLeft) {
        boolean spent = repairsLeft == 0 || (bench.models().thrifty() && repairs.get() >= MOST_REPAIRS);
        fail("A child of %s was %s. %s"
                .formatted(candidate.parent(), spent ? "dropped" : "sent back", String.join(" ", faults)));
        if (spent) {
            return nobody();
        }
        return adviser.mend(candidate, faults, repairs.incrementAndGet()).chain(answer -> switch (answer) {
            case Answer.Given<Candidate> mended -> screen(mended.value(), repairsLeft - 1);
            case Answer.Failed<Candidate> failed -> {
                fail("The model did not mend it. " + failed.sentence());
                yield nobody();
            }
        });
    }

    private Uni<List<Screened>> scout(List<Screened> screened) {
        List<Variant> variants = screened.stream()
                .map(one -> stock.pins().bind(one.child().variant()))
                .toList();
        List<Variant> entrants = Scouting.entrants(variants);
        if (entrants.size() < 2) {
            return Uni.createFrom().item(screened);
        }
        return bench.tryouts()
                .rank(entrants, bench.models())
                .map(places -> Scouting.order(variants, places).stream()
                        .map(place -> placed(screened.get(variants.indexOf(place.variant())), place))
                        .toList())
                .onFailure(WorkFailedException.class)
                .recoverWithItem(failure -> {
                    note("The tryout failed, so the candidates keep their order. " + failure.getMessage());
                    return screened;
                });
    }

    private Screened placed(Screened screened, Tryouts.Place place) {
        String score = place.score() == null ? "unscored" : String.format(Locale.ROOT, "%.2f", place.score());
        note("Tryout of %s with %s: %s. %s"
                .formatted(
                        screened.child().parent().id(),
                        screened.child().change(),
                        score,
                        String.join(" ", place.faults())));
        return screened;
    }

    private Uni<Optional<Child>> firstToPass(List<Screened> ranked) {
        if (ranked.isEmpty()) {
            return nobody();
        }
        return film(ranked.getFirst())
                .chain(passed -> passed.isPresent() ? Uni.createFrom().item(passed) : firstToPass(rest(ranked)));
    }

    /** The studio's own gate films the child whatever happens here. This finds a fault while it can still be mended. */
    private Uni<Optional<Child>> film(Screened screened) {
        Child child = screened.child();
        if (bench.models().thrifty()) {
            return Uni.createFrom().item(Optional.of(child));
        }
        return bench.gate()
                .check(child.proposal(), bench.folder(), stock.pins(), bench.models())
                .chain(checked -> checked.verdict().passed()
                        ? Uni.createFrom().item(Optional.of(child))
                        : repair(child.candidate(), faults(checked.verdict()), screened.repairsLeft())
                                .chain(mended -> firstToPass(mended.stream().toList())))
                .onFailure(WorkFailedException.class)
                .recoverWithItem(failure -> {
                    note("Its video could not be tried here, and is left to the studio's gate. "
                            + failure.getMessage());
                    return Optional.of(child);
                });
    }

    private Mutation mutation(Optional<Child> chosen) {
        if (chosen.isPresent()) {
            return new Mutation.Proposed(chosen.get().proposal(), List.copyOf(notes));
        }
        String reason = anyFailed.get()
                ? "No candidate passed."
                : "There is nothing new to try: every candidate repeats an experiment, or the pins leave nothing to change.";
        return new Mutation.None(reason, anyFailed.get(), List.copyOf(notes));
    }

    private void note(String text) {
        notes.add(Excerpts.head(text.strip(), LONGEST_NOTE));
    }

    private void fail(String text) {
        anyFailed.set(true);
        note(text);
    }

    private static List<String> faults(Verdict verdict) {
        return verdict.findings().stream()
                .map(finding -> finding.file() + ": " + finding.reason())
                .toList();
    }

    private static <T> Uni<Optional<T>> nobody() {
        return Uni.createFrom().item(Optional.empty());
    }

    private static <T> List<T> rest(List<T> list) {
        return list.subList(1, list.size());
    }
}
