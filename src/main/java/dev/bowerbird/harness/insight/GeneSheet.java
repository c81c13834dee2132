package dev.bowerbird.harness.insight;

import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.model.Effect;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One gene on one channel.
 *
 * @param allowed those of its values that the channel's pins leave open
 * @param pin the limit as it can be typed; null when there is none
 * @param effects as the lab channel measured them; empty while there is no result, or if the gene changes no video
 */
@RegisterForReflection
public record GeneSheet(
        String gene,
        String title,
        boolean numeric,
        String bounds,
        List<String> values,
        List<String> allowed,
        @Nullable String pin,
        List<Effect> effects) {

    public static List<GeneSheet> all(Pins pins, Survey survey) {
        return Genes.ALL.stream().map(gene -> of(gene, pins.open(gene), survey)).toList();
    }

    private static GeneSheet of(Gene<?> gene, List<String> allowed, Survey survey) {
        return new GeneSheet(
                gene.name(),
                GeneWords.title(gene.name()),
                gene instanceof Gene.Amount,
                gene.bounds(),
                gene.labels(),
                allowed,
                allowed.equals(gene.labels()) ? null : GeneWords.spelled(gene, allowed),
                survey.effects().stream()
                        .filter(effect -> survey.results() > 0 && effect.gene().equals(gene.name()))
                        .toList());
    }

    public String state() {
        if (pin == null) {
            return "Free";
        }
        return (allowed.size() == 1 ? "Pinned to " : "Restricted to ") + pin;
    }
}
