package dev.bowerbird.judging;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Ranking.Place;
import dev.bowerbird.judging.grounding.ClaimJudge;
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

/** Ranks an attempt's drafts: the panel and the check of their claims, the quality gate, then a tournament among those that pass. */
public final class Jury {
    private static final Comparator<Place> BEST_FIRST = Comparator.comparing((Place place) -> !passes(place))
            .thenComparingInt(Jury::doubts)
            .thenComparing(Jury::mean, Comparator.reverseOrder())
            .thenComparingInt(Place::draft);

    /** What needs no panel of models: the rules' view of a draft, and the verdicts on its claims. */
    private record Findings(Ruling ruling, Grounding grounding) {}

    /** The same, before any language model is asked. */
    private record Local(int draft, Ruling ruling, ClaimJudge.Reading claims) {
        Findings alone() {
            return new Findings(ruling, claims.alone());
        }

        Uni<Findings> seconded(String step) {
            return claims.withASecondOpinion(stepOf(step, draft)).map(grounding -> new Findings(ruling, grounding));
        }
    }

    private final JudgingSettings settings;
    private final ClaimJudge claims;
    private final Models models;
    private final ModelJudges modelJudges;
    private final QualityGate gate;

    public Jury(JudgingSettings settings, ClaimJudge claims, Models models) {
        this.claims = claims;
        this.settings = settings;
        this.models = models;
        this.modelJudges = new ModelJudges(models);
        this.gate = QualityGate.of(settings);
    }

    /**
     * Never blocks, and no model's failure fails it. Drafts that pass the gate come first, and of those
     * the ones with the fewest unsupported claims.
     *
     * @param step begins the step of every question asked
     */
    public Uni<Ranking> rank(Case matter, List<Draft> drafts, String step) {
        Uni<List<Ruling>> rulings = Workers.blocking(
                () -> drafts.stream().map(draft -> ruling(matter, draft)).toList());
        // One after another, since drafts share most of their claims and the local models remember them.
        Uni<List<Local>> local = rulings.chain(ruled -> Joins.inTurn(drafts, draft -> claimsOf(matter, draft))
                .map(read -> IntStream.range(0, drafts.size())
                        .mapToObj(index -> new Local(index + 1, ruled.get(index), read.get(index)))
                        .toList()));
        if (drafts.isEmpty() || !models.bound(Role.JUDGES)) {
            return local.map(found -> new Ranking(byRules(found), List.of()));
        }
        if (models.thrifty()) {
            return local.chain(found -> checkTheBest(matter, drafts, found, step));
        }
        PairJudge referee = new PairJudge(models, matter, drafts, step);
        Uni<List<Findings>> seconded = local.chain(found ->
                Joins.all(found.stream().map(each -> each.seconded(step)).toList()));
        return Uni.combine()
                .all()
                .unis(seconded, readings(matter, drafts, step))
                .withUni((ruled, read) -> hooksAndEarlyBouts(ruled, read, referee))
                .chain(places -> tournament(places, referee));
    }

    private Uni<ClaimJudge.Reading> claimsOf(Case matter, Draft draft) {
        return settings.standard(matter.category()).exempt() && !claims.holdsACanon()
                ? Uni.createFrom().item(ClaimJudge.Reading.unchecked("This category is exempt, as fiction or jokes."))
                : claims.read(draft);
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
            List<Findings> findings, List<ModelJudges.Reading> readings, PairJudge referee) {
        List<Integer> likely = passing(byPanel(
                findings,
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
                .with((opinions, _) -> byPanel(findings, opinions));
    }

    private List<Place> byRules(List<Local> found) {
        return byPanel(
                found.stream().map(Local::alone).toList(),
                found.stream().map(_ -> List.<Opinion>of()).toList());
    }

    private List<Place> byPanel(List<Findings> findings, List<List<Opinion>> ofModels) {
        return IntStream.range(0, findings.size())
                .mapToObj(index -> place(index + 1, findings.get(index), ofModels.get(index)))
                .sorted(BEST_FIRST)
                .toList();
    }

    private Place place(int draft, Findings findings, List<Opinion> ofModels) {
        Grounding grounding = findings.grounding();
        Ruling ruling =
                ClaimJudge.opinion(grounding).map(findings.ruling()::groundedBy).orElse(findings.ruling());
        List<Opinion> opinions =
                Stream.concat(ruling.opinions().stream(), ofModels.stream()).toList();
        List<String> blockers = ruling.blockers();
        return switch (Panel.score(opinions, !blockers.isEmpty(), settings.tuning())) {
            case Panel.Scored(Scorecard card) -> {
                List<String> faults = Stream.concat(
                                grounding.faults(Verdict.CONTRADICTED).stream(), gate.faults(card, blockers).stream())
                        .toList();
                yield new Place(draft, card, faults, blockers, grounding);
            }
            case Panel.Incomplete incomplete ->
                new Place(draft, null, List.of(incomplete.sentence()), blockers, grounding);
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
            ranked.subList(0, seeds.size())
                    .sort(Comparator.comparingInt(Jury::doubts)
                            .thenComparingInt(place -> order.indexOf(place.draft())));
            return new Ranking(ranked, standings.bouts());
        });
    }

    private Uni<Ranking> checkTheBest(Case matter, List<Draft> drafts, List<Local> found, String step) {
        List<Place> places = byRules(found);
        int best = places.getFirst().draft();
        Local local = found.get(best - 1);
        Uni<Findings> findings = doubts(places.getFirst()) > 0
                ? local.seconded(step)
                : Uni.createFrom().item(local.alone());
        return Uni.combine()
                .all()
                .unis(findings, modelJudges.thrifty(matter, drafts.get(best - 1), stepOf(step, best)))
                .with((verdicts, opinion) -> {
                    Place checked = place(best, verdicts, List.of(opinion));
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
        return other.failing(fault);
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

    private static int doubts(Place place) {
        return place.grounding().with(Verdict.UNSUPPORTED).size();
    }

    private static double mean(Place place) {
        return place.scorecard() == null
                ? Double.NEGATIVE_INFINITY
                : place.scorecard().mean();
    }
}
