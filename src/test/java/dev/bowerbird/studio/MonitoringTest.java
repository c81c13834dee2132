package dev.bowerbird.studio;

import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bowerbird.Fixtures;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.operations.pruning.Pruner;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.studio.bench.ScriptedModel;
import dev.bowerbird.studio.driver.Driver;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the shipped rules and dashboard against what a working studio really exports. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class MonitoringTest {
    private static final Pattern SELECTOR = Pattern.compile("\\b((?:bowerbird|jvm)_\\w+)(\\{[^}]*})?");
    private static final Pattern MATCHER = Pattern.compile("(\\w+)=\"[^\"]*\"");
    private static final Pattern GROUPING = Pattern.compile("(?:by|ignoring) \\(([^)]*)\\)");

    /** Prometheus adds these itself. */
    private static final Set<String> TARGET_LABELS = Set.of("job", "instance");

    @Inject
    StudioClock clock;

    @Inject
    Observations observations;

    @Inject
    MediaServices services;

    @Inject
    KillSwitch killSwitch;

    @Inject
    ItemStore items;

    // A server has these from its start.
    @Inject
    Driver driver;

    @Inject
    Pruner pruner;

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }

    /** So many hours on, when the fitness of an earlier scrape is no longer kept. */
    private List<String> scrape(int hours) throws Exception {
        try (var _ = clock.follow(Clock.offset(Clock.systemUTC(), Duration.ofHours(hours)))) {
            return get("/q/metrics")
                    .asString()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }

    private static List<String> shippedQueries() throws IOException {
        return Stream.of(
                        new YAMLMapper().readTree(new File("monitoring/alerts.yml")),
                        Json.mapper().readTree(new File("monitoring/dashboard.json")))
                .flatMap(file -> file.findValuesAsText("expr").stream())
                .toList();
    }

    @Test
    void everySeriesThatARuleOrAPanelNamesIsExportedAndWhatIsUnknownIsAbsent() throws Exception {
        try (TestChannel channel = new TestChannel();
                StandIn model = StandIn.start(new ScriptedModel());
                WebhookStandIn painter = new WebhookStandIn();
                Scratch backups = Scratch.at(channel.studio.data().resolve("backups"))) {
            channel.withModel(model, "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}");
            channel.write(LocalDate.of(2027, 8, 11), 1, null);
            Item item = channel.items().getFirst();
            assertThat(scrape(1))
                    .contains("bowerbird_variant_results{variant=\"%s\"} 0.0"
                            .formatted(item.commission().variant()))
                    .noneMatch(line -> line.startsWith("bowerbird_variant_fitness"))
                    .noneMatch(line -> line.startsWith("bowerbird_backup"));

            done(items.change(item.id(), Fixtures::inReview));
            done(services.charged(channel.id, item.id())
                    .send(
                            Service.at("painter", URI.create(painter.address())),
                            ServiceRequest.post("", Body.NONE).paid("illustration", "brush", Cost.of(0.04))));
            Files.writeString(backups.resolve("last-to-folder.json"), "{\"upToDate\": \"2027-01-01T00:00:00Z\"}");
            List<String> exported = scrapeWithAResultAndAHalt(item);

            assertThat(exported)
                    .contains(
                            "bowerbird_database_up 1.0",
                            "bowerbird_halted{family=\"publishing\"} 1.0",
                            "bowerbird_halted{family=\"creation\"} 0.0",
                            "bowerbird_spend_cap_dollars 1000.0")
                    .noneMatch(line -> line.startsWith("bowerbird_") && line.contains(channel.id));
            assertThat(shippedQueries()).hasSizeGreaterThan(40).allSatisfy(query -> assertAnswered(query, exported));
            assertThat(scrape(3)).noneMatch(line -> line.startsWith("bowerbird_variant_fitness"));
        }
    }

    private List<String> scrapeWithAResultAndAHalt(Item item) throws Exception {
        String channel = item.slot().channel();
        LocalDate uploaded = LocalDate.now(ZoneOffset.UTC).minusDays(5);
        try {
            done(observations.change(
                    channel,
                    "monitored",
                    blank -> blank.described("A title", uploaded, 20.0)
                            .madeBy(Origin.of(item, List.of()))
                            .with(new Measure(Measure.Kind.APV, Measure.Source.EXPORT, 0.8, 5000L, 5, Instant.now()))
                            .with(new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.7, 5000L, 5, Instant.now()))));
            done(killSwitch.halt(List.of(Family.PUBLISHING), "A test", "owner"));
            return scrape(2);
        } finally {
            done(killSwitch.resume(List.of(Family.PUBLISHING)));
            done(observations.erase(channel, "monitored", _ -> Optional.empty()));
        }
    }

    private static void assertAnswered(String query, List<String> exported) {
        List<String> selected = new ArrayList<>();
        for (MatchResult selector : SELECTOR.matcher(query).results().toList()) {
            List<String> wanted = MATCHER.matcher(Objects.requireNonNullElse(selector.group(2), ""))
                    .results()
                    .filter(matcher -> !TARGET_LABELS.contains(matcher.group(1)))
                    .map(MatchResult::group)
                    .toList();
            List<String> series = exported.stream()
                    .filter(line -> line.matches(selector.group(1) + "[{ ].*"))
                    .filter(line -> wanted.stream().allMatch(line::contains))
                    .toList();
            assertThat(series).as(selector.group()).isNotEmpty();
            selected.addAll(series);
        }
        GROUPING.matcher(query)
                .results()
                .flatMap(grouping -> Stream.of(grouping.group(1).split(", ", -1)))
                .filter(label -> !TARGET_LABELS.contains(label))
                .forEach(label -> assertThat(selected).as(query).anyMatch(line -> line.contains(label + "=\"")));
    }
}
