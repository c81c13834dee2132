package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.harness.digest.DigestWords;
import dev.bowerbird.harness.digest.Digests;
import dev.bowerbird.harness.insight.Findings;
import dev.bowerbird.harness.insight.GeneSheet;
import dev.bowerbird.harness.insight.GeneSheets;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.harness.model.Effect;
import dev.bowerbird.item.Spend;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.CycleReport;
import dev.bowerbird.studio.RunReport;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A day's runs, a week's digest and the gene model. */
@Singleton
class ReportTools implements ToolSource {
    private static final int MOST_RUNS = 2;
    private static final int MOST_OF_A_KIND = 6;
    private static final int MOST_LINES = 24;

    private final Channels channels;
    private final Cycle cycle;
    private final Digests digests;
    private final GeneSheets genes;

    ReportTools(Channels channels, Cycle cycle, Digests digests, GeneSheets genes) {
        this.channels = channels;
        this.cycle = cycle;
        this.digests = digests;
        this.genes = genes;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.reading(
                        "report(when?)",
                        "For a day, what its runs chose and why. For a week, the digest of results.",
                        channels.acting(this::report)),
                Tool.reading(
                        "genes(gene?)",
                        "What results show about voice, hook, length and the other genes.",
                        channels.acting((use, channel) -> genes.of(channel)
                                .map(sheets -> use.optional("gene")
                                        .map(name -> oneGene(name, sheets))
                                        .orElseGet(() -> allGenes(sheets))))));
    }

    static String spend(Spend spend) {
        return "%s, %s%s"
                .formatted(
                        Points.count(spend.requests(), "request"),
                        dollars(spend.costMicros()),
                        spend.unpriced() == 0 ? "" : " without %d of unknown price".formatted(spend.unpriced()));
    }

    static String dollars(long micros) {
        return String.format(Locale.ROOT, "$%.4f", micros / 1e6);
    }

    private Uni<ToolResult> report(ToolUse use, Channel channel) {
        DaySpan span = DaySpan.parse(use.optional("when").orElse("today"), channels.today(channel), DaySpan.Lean.PAST);
        if (span.first().equals(span.last())) {
            return cycle.reports(channel, span.first()).map(runs -> {
                Lines lines = new Lines();
                // A run for a tweak chooses nothing, and must not hide the day's own.
                runs.reversed().stream()
                        .sorted(Comparator.comparing(run ->
                                run.report() == null || run.report().ideas().isEmpty()))
                        .limit(MOST_RUNS)
                        .forEach(run -> lines.add(of(run)));
                return lines.under("%s for %s.".formatted(Points.count(runs.size(), "run"), span.inWords()));
            });
        }
        if (span.last().isAfter(span.first().plusDays(6))) {
            throw new BadInputException("A digest covers one week. Name one, such as last week.");
        }
        return digests.of(channel, span.first().plusDays(ChronoUnit.DAYS.between(span.first(), span.last()) / 2))
                .map(DigestWords::new)
                .map(words -> new Lines()
                        .add(words.lines().stream().flatMap(String::lines), MOST_LINES)
                        .under(words.headline()));
    }

    private static Lines of(RunReport run) {
        Lines lines = new Lines()
                .add("Run: %s. %s".formatted(run.state().label(), Objects.requireNonNullElse(run.error(), "")))
                .add(run.notes().stream(), MOST_OF_A_KIND);
        CycleReport report = run.report();
        if (report != null) {
            lines.add(
                            report.ideas().stream()
                                    .sorted(Comparator.comparing(idea -> idea.item() == null))
                                    .map(idea -> "%s: %s (from %s). %s"
                                            .formatted(
                                                    Objects.requireNonNullElse(idea.item(), "Passed over"),
                                                    idea.topic(),
                                                    idea.signal(),
                                                    idea.why())),
                            MOST_OF_A_KIND)
                    .add(report.suppressed().stream().map(ban -> ban.topic() + ": " + ban.sentence()), MOST_OF_A_KIND)
                    .add("Spent: " + spend(report.spent()));
        }
        return lines.add(Stream.ofNullable(run.publishing()).flatMap(done -> done.lines().stream()), MOST_OF_A_KIND);
    }

    private static ToolResult allGenes(List<GeneSheet> sheets) {
        List<Effect> effects =
                sheets.stream().flatMap(sheet -> sheet.effects().stream()).toList();
        List<Effect> findings = Findings.among(effects);
        return new Lines()
                .add(findings.stream().map(Findings::sentence), MOST_LINES)
                .add(
                        sheets.stream()
                                .filter(sheet -> sheet.pin() != null)
                                .map(sheet -> sheet.gene() + ": " + sheet.state()),
                        MOST_LINES)
                .add("Genes: " + sheets.stream().map(GeneSheet::gene).collect(Collectors.joining(", ")))
                .under(
                        effects.isEmpty()
                                ? "No video has a result yet, so no effect is known."
                                : "%s. Every other effect may be chance."
                                        .formatted(Points.count(findings.size(), "finding")));
    }

    private static ToolResult oneGene(String typed, List<GeneSheet> sheets) {
        String name = Genes.named(typed).name();
        GeneSheet sheet = sheets.stream()
                .filter(each -> each.gene().equals(name))
                .findFirst()
                .orElseThrow();
        return new Lines()
                .add(
                        sheet.effects().isEmpty()
                                ? "No effect is known."
                                : "Effects, in points of fitness against its average:")
                .add(
                        sheet.effects().stream()
                                .map(effect -> "%s: %s, %s"
                                        .formatted(
                                                effect.value(),
                                                Findings.verdict(effect),
                                                Points.count(effect.videos(), "video"))),
                        MOST_LINES)
                .under("%s: %s. %s.".formatted(sheet.title(), sheet.bounds(), sheet.state()));
    }
}
