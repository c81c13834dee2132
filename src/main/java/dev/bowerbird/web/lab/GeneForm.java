package dev.bowerbird.web.lab;

import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.harness.insight.GeneSheet;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One gene on the Genes page, with the form that pins it. */
@RegisterForReflection
public record GeneForm(
        GeneSheet sheet,
        @Nullable EffectPlot plot,
        @Nullable Mistake mistake) {
    /** What was typed for a gene, and why it was refused. */
    @RegisterForReflection
    public record Mistake(String gene, String typed, String message) {}

    @RegisterForReflection
    public record Box(String value, String label, boolean ticked) {}

    static List<GeneForm> of(List<GeneSheet> sheets, @Nullable Mistake mistake) {
        Map<String, EffectPlot> plots =
                EffectPlot.of(sheets.stream()
                                .flatMap(sheet -> sheet.effects().stream())
                                .toList())
                        .stream()
                        .collect(Collectors.toMap(EffectPlot::gene, plot -> plot));
        return sheets.stream()
                .map(sheet -> new GeneForm(
                        sheet,
                        plots.get(sheet.gene()),
                        mistake != null && mistake.gene().equals(sheet.gene()) ? mistake : null))
                .toList();
    }

    public List<Box> boxes() {
        return sheet.values().stream()
                .map(value -> new Box(
                        value,
                        GeneWords.value(sheet.gene(), value),
                        sheet.allowed().contains(value)))
                .toList();
    }

    public String typed() {
        return mistake == null ? Objects.requireNonNullElse(sheet.pin(), "any") : mistake.typed();
    }

    public String example() {
        return sheet.values().getFirst() + " to "
                + sheet.values().get(sheet.values().size() / 2);
    }
}
