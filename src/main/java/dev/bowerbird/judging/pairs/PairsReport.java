package dev.bowerbird.judging.pairs;

import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.models.AnswerJudge;
import dev.bowerbird.providers.Answer;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A judge model, measured on pairs that people have decided. A pair without both verdicts counts in no figure.
 *
 * @param pairs how many were to be judged
 * @param asked fewer than {@code pairs} when the trial stopped early
 * @param models how many verdicts each gave
 * @param subsets those with enough pairs for figures; none when all pairs are of one
 */
@RegisterForReflection
public record PairsReport(
        int pairs,
        int asked,
        Map<String, Long> models,
        PairScores overall,
        List<PairScores> subsets,
        List<LeftOut> unjudged,
        List<String> warnings) {

    /** The pairs that went unjudged for one reason. */
    @RegisterForReflection
    public record LeftOut(String reason, int pairs, String example) {}

    static PairsReport of(int pairs, List<Hearing> heard) {
        List<Hearing.Judged> judged = only(Hearing.Judged.class, heard);
        Map<String, Long> models = judged.stream()
                .flatMap(each -> each.models().stream())
                .collect(Collectors.groupingBy(model -> model, TreeMap::new, Collectors.counting()));
        List<String> warnings = new ArrayList<>();
        if (heard.size() < pairs) {
            warnings.add("It stopped after %d of %d pairs, since no more verdicts were to be had."
                    .formatted(heard.size(), pairs));
        }
        if (models.size() > 1) {
            warnings.add("These figures mix several models. To measure one, name it alone in models.roles.judges.");
        }
        long cut =
                judged.stream().filter(each -> each.pair().tooLongToShowWhole()).count();
        if (cut > 0) {
            warnings.add("In %d of the pairs, a text of over %d characters was shown without its middle."
                    .formatted(cut, AnswerJudge.LONGEST_TEXT));
        }
        return new PairsReport(
                pairs, heard.size(), models, PairScores.of("all", judged), subsets(judged), failures(heard), warnings);
    }

    /** Whether the trial ran to its end, and gave verdicts. */
    public boolean completed() {
        return asked == pairs
                && overall.judged() > 0
                && unjudged.stream().noneMatch(failures -> failures.reason().equals(Answer.Reason.CAP_REACHED.label()));
    }

    private static List<PairScores> subsets(List<Hearing.Judged> judged) {
        Map<String, List<Hearing.Judged>> byName = judged.stream()
                .collect(Collectors.groupingBy(each -> each.pair().subset(), TreeMap::new, Collectors.toList()));
        return byName.entrySet().stream()
                .filter(subset -> byName.size() > 1 && !subset.getKey().isEmpty())
                .filter(subset -> subset.getValue().size() >= Estimate.FEWEST)
                .map(subset -> PairScores.of(subset.getKey(), subset.getValue()))
                .toList();
    }

    private static List<LeftOut> failures(List<Hearing> heard) {
        Map<Answer.Reason, List<Hearing.Unjudged>> byReason = only(Hearing.Unjudged.class, heard).stream()
                .collect(Collectors.groupingBy(Hearing.Unjudged::reason, TreeMap::new, Collectors.toList()));
        return byReason.entrySet().stream()
                .map(same -> new LeftOut(
                        same.getKey().label(),
                        same.getValue().size(),
                        same.getValue().getFirst().detail()))
                .toList();
    }

    private static <T extends Hearing> List<T> only(Class<T> kind, List<Hearing> heard) {
        return heard.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
