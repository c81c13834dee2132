package dev.bowerbird.judging;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Ranking.Place;
import dev.bowerbird.judging.models.ModelJudges;
import dev.bowerbird.judging.models.PairJudge;
import dev.bowerbird.judging.rules.RuleJudges;
import dev.bowerbird.judging.rules.Ruling;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ranks an attempt's drafts: the panel, the quality gate, then a tournament among those that pass. */
public final class Jury {
    private static final Comparator<Place> BEST_FIRST = Comparator.comparing((Place place) -> !passes(place))
            .thenComparing(Jury::mean, Comparator.reverseOrder())
            .thenComparingInt(Place::draft);

    private final JudgingSettings settings;
    private final Models models;
    private final ModelJudges modelJudges;
    private final QualityGate gate;

    public Jury(JudgingSettings settings, Models models) {
        this.settings = settings;
        this.models = models;
        this.modelJudges = new ModelJudges(models);
        this.gate = QualityGate.of(settings);
    }

    /**
     * Never blocks, and no model's failure fails it. Drafts that pass the gate come first.
     *
     * @param step begins the step of every question asked
     */
    public Uni<Ranking> rank(Case matter, List<Draft> drafts, String step) {
        Uni<List<Ruling>> rulings = Workers.blocking(
                () -> drafts.stream().map(draft -> ruling(matter, draft)).toList());
        if (drafts.isEmpty() || !models.bound(Role.JUDGES)) {
            return rulings.map(ruled -> new Ranking(byRules(ruled), List.of()));
        }
        if (models.thrifty()) {
            return rulings.chain(ruled -> checkTheBest(matter, drafts, ruled, step));
        }
        PairJudge referee = new PairJudge(models, matter, drafts, step);
        return Uni.combine()
                .all()
                .unis(rulings, readings(matter, drafts, step))
                .withUni((ruled, read) -> hooksAndEarlyBouts(ruled, read, referee))
                .chain(places -> tournament(places, referee));
    }

    private Uni<List<ModelJudges.Reading>> readings(Case matter, List<Draft> drafts, String step) {
        return Joins.all(IntStream.range(0, drafts.size())
                .mapToObj(index ->
                        modelJudges.read(matter, drafts.get(index), settings.samples(), stepOf(step, index + 1)))
                .toList());
    }

    /**
     * Five items' panels are more calls than a provider may have in flight. So the hooks wait for the second wave, beside
     * the bouts of the drafts that pass so far. Swiss pairings need the final scores, and are not played early.
     */
    private Uni<List<Place>> hooksAndEarlyBouts(
            List<Ruling> rulings, List<ModelJudges.Reading> readings, PairJudge referee) {
        List<Integer> likely = passing(byPanel(
                rulings,
                readings.stream().map(ModelJudges.Reading::withoutTheHook).toList()));
        Uni<?> early = Pairings.rounds(likely.size()) == 1
                ? play(likely, referee)
                : Uni.createFrom().voidItem();
        return Uni.combine()
                .all()
                .unis(
                        Joins.all(readings.stream()
                                .map(ModelJudges.Reading::withTheHook)
                                .toList()),
                        early)
                .with((opinions, _) -> byPanel(rulings, opinions));
    }

    private List<Place> byRules(List<Ruling> rulings) {
        return byPanel(rulings, rulings.stream().map(_ -> List.<Opinion>of()).toList());
    }

    private List<Place> byPanel(List<Ruling> rulings, List<List<Opinion>> ofModels) {
        return IntStream.range(0, rulings.size())
                .mapToObj(index -> place(index + 1, rulings.get(index), ofModels.get(index)))
                .sorted(BEST_FIRST)
                .toList();
    }

    private Place place(int draft, Ruling ruling, List<Opinion> ofModels) {
        List<Opinion> opinions =
                Stream.concat(ruling.opinions().stream(), ofModels.stream()).toList();
        return switch (Panel.score(opinions, !ruling.blockers().isEmpty(), settings.tuning())) {
            case Panel.Scored(Scorecard card) -> new Place(draft, card, gate.faults(card, ruling.blockers()));
            case Panel.Incomplete incomplete -> new Place(draft, null, List.of(incomplete.sentence()));
        };
    }

    private Ruling ruling(Case matter, Draft draft) {
        JudgingSettings.Standard standard = settings.standard(matter.category());
        Ruling rules = RuleJudges.judge(matter, draft, standard);
        Opinion readers = new ReadersJudge(Readers.of(models.local())).opinion(matter, draft, standard);
        return new Ruling(
                Stream.concat(rules.opinions().stream(), Stream.of(readers)).toList(), rules.blockers());
    }

    private static Uni<Standings> play(List<Integer> seeds, PairJudge referee) {
        return Tournament.play(seeds, pair -> referee.bout(pair.first(), pair.second()));
    }

    private static Uni<Ranking> tournament(List<Place> places, PairJudge referee) {
        List<Integer> seeds = passing(places);
        return play(seeds, referee).map(standings -> {
            List<Integer> order = standings.order();
            List<Place> ranked = new ArrayList<>(places);
            ranked.subList(0, seeds.size()).sort(Comparator.comparingInt(place -> order.indexOf(place.draft())));
            return new Ranking(ranked, standings.bouts());
        });
    }

    private Uni<Ranking> checkTheBest(Case matter, List<Draft> drafts, List<Ruling> rulings, String step) {
        List<Place> places = byRules(rulings);
        int best = places.getFirst().draft();
        return modelJudges
                .thrifty(matter, drafts.get(best - 1), stepOf(step, best))
                .map(opinion -> {
                    Place checked = place(best, rulings.get(best - 1), List.of(opinion));
                    Stream<Place> others = places.stream().skip(1).map(other -> behind(checked, other));
                    return new Ranking(Stream.concat(Stream.of(checked), others).toList(), List.of());
                });
    }

    /** A weaker draft must not win merely because the model judge never saw it. */
    private static Place behind(Place best, Place other) {
        if (passes(best) || !passes(other)) {
            return other;
        }
        String fault =
                "The rules ranked it below draft %d, which then failed with the model judge.".formatted(best.draft());
        return new Place(other.draft(), other.scorecard(), List.of(fault));
    }

    private static String stepOf(String step, int draft) {
        return step + "/draft-" + draft;
    }

    private static List<Integer> passing(List<Place> places) {
        return places.stream().filter(Jury::passes).map(Place::draft).toList();
    }

    private static boolean passes(Place place) {
        return place.faults().isEmpty();
    }

    private static double mean(Place place) {
        return place.scorecard() == null
                ? Double.NEGATIVE_INFINITY
                : place.scorecard().mean();
    }
}
