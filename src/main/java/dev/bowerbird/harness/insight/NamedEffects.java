package dev.bowerbird.harness.insight;

import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.model.Effect;
import java.util.List;

/** A version of the prompts is a hash, which tells a person nothing. It is named after the first variant that has it. */
public final class NamedEffects {
    private NamedEffects() {}

    public static List<Effect> of(Survey survey) {
        return survey.effects().stream()
                .map(effect -> effect.gene().equals(Variant.PROMPTS) ? named(effect, survey) : effect)
                .toList();
    }

    private static Effect named(Effect version, Survey survey) {
        String name = survey.variants().stream()
                .filter(variant -> version.value().equals(variant.genes().get(Variant.PROMPTS)))
                .map(Survey.Rated::id)
                .findFirst()
                .orElse(version.value());
        return new Effect(version.gene(), name, version.estimate(), version.low(), version.high(), version.videos());
    }
}
