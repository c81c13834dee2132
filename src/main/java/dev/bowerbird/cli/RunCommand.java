package dev.bowerbird.cli;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.studio.CycleReport;
import dev.bowerbird.studio.RunObserver;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Make the day's videos. Running a date again makes only what is missing.")
class RunCommand implements Action.InStudio {
    @Option(
            names = "--date",
            paramLabel = "D",
            description = "The day to make videos for. Default: today, in the channel's zone.")
    @Nullable
    LocalDate date;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "How many videos the day should have; with --topic or --format, how many of that.")
    @Nullable
    Integer budget;

    @Option(
            names = "--topic",
            paramLabel = "TEXT",
            description = "Make a video on this subject, even if the day is full.")
    @Nullable
    String topic;

    @Option(
            names = "--source",
            paramLabel = "URL",
            description = "Make a video from this web page or PDF, even if the day is full.")
    @Nullable
    URI source;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description =
                    "Make a video of this format, even if the day is full: sky-brief, explainer, quiz, countdown, meme or story.")
    @Nullable
    String format;

    @Option(names = "--scripts-only", description = "Write and judge, and leave the rendering to the next run.")
    boolean scriptsOnly;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Varies wording and look. Without a model, the same seed gives the same videos.")
    @Nullable
    Long seed;

    @Override
    public int run(CommonOptions options, Services services) {
        RunRequest request = RunRequest.of(options.channel(), services.clock(), date, budget, topic, seed)
                .withSource(source)
                .withFormat(format)
                .withScriptsOnly(scriptsOnly);
        RunReport report =
                services.cycle().run(request, new Commentary()).await().indefinitely();
        List<String> summary = summary(report, options.studio());
        if (options.json) {
            summary.stream().map(Terminal::plain).forEach(System.err::println);
        }
        options.print(report, summary);
        return report.succeeded() ? ExitCodes.SUCCESS : ExitCodes.WORK_FAILED;
    }

    private static List<String> summary(RunReport report, StudioFolder studio) {
        List<String> lines = new ArrayList<>(List.of(""));
        report.notes().forEach(note -> lines.add("Note: " + note));
        if (report.passagesLeft() != null) {
            lines.add("Uncovered passages left in the library: " + report.passagesLeft());
        }
        CycleReport cycle = report.report();
        if (cycle != null && cycle.spent().requests() > 0) {
            lines.add("Spent: " + ReportLines.spend(cycle.spent()));
        }
        lines.add("");
        lines.addAll(ItemLines.of(report.items()));
        Stream.ofNullable(report.publishing()).forEach(publishing -> lines.addAll(publishing.lines()));
        if (report.error() != null) {
            lines.add(report.error());
        }
        if (report.items().stream().anyMatch(item -> item.disposition() == Disposition.PRODUCTION_FAILED)) {
            lines.add("Run the same command again to retry what failed.");
        }
        if (report.items().stream()
                .anyMatch(item ->
                        Set.of(Disposition.PARKED, Disposition.PRODUCING).contains(item.disposition()))) {
            lines.add("Read an item's drafts and scores with: bowerbird review show ID");
        }
        if (report.items().stream().anyMatch(item -> item.disposition() == Disposition.IN_REVIEW)) {
            lines.add("");
            lines.add(
                    "Watch the videos in " + studio.out().resolve(report.date().toString()));
        }
        return lines;
    }

    static final class Commentary implements RunObserver {
        private final ProgressBar bar = new ProgressBar();

        @Override
        public void waiting() {
            System.err.println("Another run is working on this channel. Waiting for it to end.");
        }

        @Override
        public void planning(List<String> models) {
            models.stream().map(Terminal::plain).forEach(System.err::println);
            System.err.println("Reading the signals and choosing ideas.");
        }

        @Override
        public void writing(int items) {
            System.err.printf("Writing and judging %d %s.%n", items, items == 1 ? "script" : "scripts");
        }

        @Override
        public void rendering(Item item, double fraction) {
            if (!bar.started()) {
                System.err.printf(
                        "Rendering %s: %s%n",
                        item.id(), Terminal.plain(item.draft().title()));
            }
            bar.show(fraction);
        }

        @Override
        public void settled(Item item) {
            bar.end();
            System.err.printf("  %s is %s.%n", item.id(), item.disposition().label());
        }
    }
}
