package dev.bowerbird.studio.bench;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.providers.standin.Faults;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.RunObserver;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Measures whole cycles against a stand-in model. It rewrites the studio's settings, so the studio must be a scratch one. */
public final class CycleBench {
    public static final int ITEMS = 5;
    public static final Duration DELAY = Duration.ofMillis(500);
    public static final double MOST_RATIO = 1.3;
    public static final double SHARE_OF_FAULTS = 0.3;
    public static final int FEWEST_IN_REVIEW = 4;

    private static final Set<String> MODEL_JUDGES = Set.of("rubric", "craft");
    private static final int STAGES = 8;
    private static final int WARM_UPS = 3;
    private static final int TIMED_RUNS = 5;
    private static final int TIMEOUT_SECONDS = 3;
    private static final LocalDate DATE = LocalDate.of(2027, 3, 1);

    /**
     * Cycles without faults or rendering.
     *
     * @param chain the calls that must wait for each other
     * @param seconds of each timed cycle
     * @param ratio the median of those, over the time that the chain must take
     */
    @RegisterForReflection
    public record Speed(
            int requests, List<String> chain, double baseline, List<Double> seconds, double ratio, int written) {
        public boolean met() {
            return written == ITEMS && ratio <= MOST_RATIO;
        }
    }

    /**
     * One cycle with faults, through to rendered videos.
     *
     * @param invented model judges' marks that differ from the only score that the stand-in gives
     */
    @RegisterForReflection
    public record Resilience(
            int requests,
            int faults,
            int repairs,
            List<Disposition> dispositions,
            List<String> reasons,
            int unscored,
            int invented) {
        public boolean met() {
            return Collections.frequency(dispositions, Disposition.IN_REVIEW) >= FEWEST_IN_REVIEW
                    && !dispositions.contains(Disposition.PRODUCING)
                    && invented == 0;
        }
    }

    private record Trial(RunReport report, double seconds, List<Request> requests, int faults) {}

    private final StudioFolder studio;
    private final Cycle cycle;
    private final ItemStore items;
    private int trials;

    public CycleBench(StudioFolder studio, Cycle cycle, ItemStore items) throws IOException {
        this.studio = studio;
        this.cycle = cycle;
        this.items = items;
        Samples.addTo(studio);
    }

    /** Blocks. The first cycles only warm the JVM up. */
    public Speed speed() throws IOException {
        for (int run = 0; run < WARM_UPS; run++) {
            trial(Duration.ZERO, Faults.NONE, true);
        }
        List<Trial> timed = new ArrayList<>();
        while (timed.size() < TIMED_RUNS) {
            timed.add(trial(DELAY, Faults.NONE, true));
        }
        Trial median = timed.stream()
                .sorted(Comparator.comparingDouble(Trial::seconds))
                .toList()
                .get(TIMED_RUNS / 2);
        List<String> chain =
                median.requests().stream().map(CycleBench::stage).distinct().toList();
        if (chain.size() != STAGES) {
            throw new WorkFailedException("The cycle did not go through every stage, but only %s.".formatted(chain));
        }
        double baseline = chain.size() * DELAY.toMillis() / 1000.0;
        return new Speed(
                median.requests().size(),
                chain,
                baseline,
                timed.stream().map(Trial::seconds).toList(),
                median.seconds() / baseline,
                (int) itemsOf(median).stream().filter(Item::written).count());
    }

    /** Blocks. */
    public Resilience resilience(long seed) throws IOException {
        Trial trial = trial(DELAY, new Faults(SHARE_OF_FAULTS, seed), false);
        List<Item> made = itemsOf(trial);
        List<Opinion> opinions = made.stream()
                .flatMap(item -> item.work().attempts().stream())
                .flatMap(attempt -> attempt.entries().stream())
                .flatMap(entry -> Stream.ofNullable(entry.scorecard()))
                .flatMap(card -> card.opinions().stream())
                .filter(opinion -> MODEL_JUDGES.contains(opinion.judge()))
                .toList();
        double given = (ScriptedModel.SCORE - 1) / 4.0;
        return new Resilience(
                trial.requests().size(),
                trial.faults(),
                (int) trial.requests().stream().filter(Request::repair).count(),
                made.stream().map(Item::disposition).toList(),
                made.stream().flatMap(item -> item.reasons().stream()).toList(),
                opinions.stream().mapToInt(opinion -> opinion.failures().size()).sum(),
                (int) opinions.stream()
                        .flatMap(opinion -> opinion.marks().stream())
                        .filter(mark -> Math.abs(mark.mean() - given) > 1e-9)
                        .count());
    }

    /** Each has a new channel and a new provider, so it starts with nothing covered and a governor at its first limit. */
    private Trial trial(Duration delay, Faults faults, boolean scriptsOnly) throws IOException {
        String channel = "bench-" + ++trials;
        try (StandIn model = StandIn.start(new ScriptedModel(), delay, faults)) {
            Files.writeString(studio.settings(), """
                    models:
                      providers:
                        stand-in: {base_url: "%s", model: %s, timeout_seconds: %d}
                      roles: {ideas: stand-in, writer: stand-in, judges: stand-in}
                      daily_cap: {requests: 100000, tokens: 100000000}
                    channels:
                      - {id: %s, zone: UTC, sky: false}
                    """.formatted(model.url(), StandIn.MODEL, TIMEOUT_SECONDS, channel));
            RunRequest request = new RunRequest(channel, DATE, ITEMS, null, null, 0, scriptsOnly, false);
            long start = System.nanoTime();
            RunReport report = cycle.run(request, new RunObserver() {}).await().indefinitely();
            double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
            if (model.requests().isEmpty() || !model.complaints().isEmpty()) {
                throw new WorkFailedException(
                        "The stand-in was not asked as it should be. Unset VIDEO_AGENT_DISABLE_LLM. "
                                + model.complaints());
            }
            return new Trial(report, seconds, model.requests(), model.faulted());
        }
    }

    private List<Item> itemsOf(Trial trial) {
        return items.between(trial.report().channel(), DATE, DATE).await().indefinitely();
    }

    /** Calls of one stage need nothing of each other. */
    private static String stage(Request request) {
        return switch (request.schemaName()) {
            case "outline", "hooks" -> "preparation";
            case "script" -> request.data().has("revise") ? "revision" : "draft";
            case "rubric_verdict", "craft_verdict", "claims_verdict" -> "panel";
            case "hook_verdict", "pair_verdict" -> "tournament";
            default -> request.schemaName();
        };
    }
}
