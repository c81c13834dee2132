package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Tuning;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The panel and each of its judges, measured on one set of videos. */
@RegisterForReflection
public record JudgeTable(JudgeReport panel, List<JudgeReport> judges) {
    /** @param tuning null across categories, where no one weight applies */
    static JudgeTable of(List<GoldItem> gold, List<Outcome> outcomes, @Nullable Tuning tuning) {
        Stream<Scorecard> cards = Stream.concat(
                gold.stream().map(GoldItem::scorecard), outcomes.stream().map(Outcome::scorecard));
        return new JudgeTable(
                JudgeReport.of(Scorer.PANEL, gold, outcomes, null),
                Scorer.judgesOf(cards).stream()
                        .map(judge -> JudgeReport.of(
                                judge, gold, outcomes, tuning == null ? null : tuning.weight(judge.name())))
                        .toList());
    }

    /** The panel first. */
    public List<JudgeReport> rows() {
        return Stream.concat(Stream.of(panel), judges.stream()).toList();
    }

    public boolean weighted() {
        return judges.stream().anyMatch(judge -> judge.weight() != null);
    }

    /** Whether there is any figure to show. */
    public boolean anyKnown() {
        return panel.needs() == 0 || panel.fitness().n() >= Estimate.FEWEST;
    }

    /** Why figures are unknown: each reason once, with the figures and the judges that it holds for. */
    public List<String> unknowns() {
        Map<Gap, List<String>> judgesByGap = new LinkedHashMap<>();
        for (JudgeReport row : rows()) {
            gapsOf(row)
                    .forEach(gap -> judgesByGap
                            .computeIfAbsent(gap, _ -> new ArrayList<>())
                            .add(row.judge()));
        }
        return judgesByGap.entrySet().stream()
                .map(entry -> entry.getKey()
                        .sentence(
                                entry.getValue().size() == rows().size()
                                        ? "every judge"
                                        : String.join(", ", entry.getValue())))
                .toList();
    }

    private record Gap(List<String> figures, String reason) {
        String sentence(String judges) {
            return "Unknown for %s: %s. %s".formatted(judges, String.join(", ", figures), reason);
        }
    }

    private static Stream<Gap> gapsOf(JudgeReport row) {
        Map<String, List<String>> figuresByReason = new LinkedHashMap<>();
        BiConsumer<String, Estimate> note = (figure, estimate) -> {
            if (estimate.unknown() != null) {
                figuresByReason
                        .computeIfAbsent(estimate.unknown(), _ -> new ArrayList<>())
                        .add(figure);
            }
        };
        note.accept("κ", row.kappa());
        note.accept("r", row.pearson());
        note.accept("length bias", row.lengthBias());
        note.accept("foretold fitness", row.fitness());
        return figuresByReason.entrySet().stream().map(entry -> new Gap(entry.getValue(), entry.getKey()));
    }
}
