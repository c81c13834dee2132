package dev.bowerbird.web.lab;

import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.harness.insight.Findings;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.harness.model.Effect;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The effects of one gene's values, drawn on a scale that all genes share. */
@RegisterForReflection
public record EffectPlot(String gene, String title, List<Bar> bars, String least, String most) {
    private static final double STEP = 0.01;

    /**
     * One value.
     *
     * @param verdict "helps", "hurts", "unclear" or "untried", as a class
     * @param figure the estimate of a finding; a word for any other, so that it is not taken for a result
     */
    @RegisterForReflection
    public record Bar(
            String value,
            String videos,
            String verdict,
            String figure,
            String low,
            String at,
            String high,
            String label) {
        public boolean tried() {
            return !verdict.equals("untried");
        }
    }

    /** In the order of the genes, without those that have one value only. */
    static List<EffectPlot> of(List<Effect> effects) {
        double furthest = effects.stream()
                .filter(effect -> effect.videos() > 0 || effect.finding())
                .mapToDouble(effect -> Math.max(-effect.low(), effect.high()))
                .max()
                .orElse(0);
        double reach = STEP * Math.max(1, Math.ceil(furthest / STEP));
        Scale scale = new Scale(-reach, reach);
        return effects.stream()
                .collect(Collectors.groupingBy(Effect::gene, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(gene -> gene.getValue().size() > 1)
                .map(gene -> new EffectPlot(
                        gene.getKey(),
                        GeneWords.title(gene.getKey()),
                        gene.getValue().stream()
                                .map(effect -> bar(effect, scale))
                                .toList(),
                        "−" + Points.of(reach),
                        "+" + Points.of(reach)))
                .toList();
    }

    public boolean hasFinding() {
        return bars.stream().anyMatch(bar -> bar.verdict().matches("helps|hurts"));
    }

    private static Bar bar(Effect effect, Scale scale) {
        String verdict;
        if (effect.finding()) {
            verdict = effect.estimate() > 0 ? "helps" : "hurts";
        } else {
            verdict = effect.videos() == 0 ? "untried" : "unclear";
        }
        return new Bar(
                GeneWords.value(effect.gene(), effect.value()),
                Points.count(effect.videos(), "video"),
                verdict,
                effect.finding() ? Points.signed(effect.estimate()) : verdict,
                scale.percent(effect.low()),
                scale.percent(effect.estimate()),
                scale.percent(effect.high()),
                Findings.verdict(effect));
    }
}
