package dev.bowerbird.providers;

import static dev.bowerbird.providers.Asking.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Spend;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is sent to any model. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class AllowancesTest {
    private static final Instant NOON = Instant.parse("1999-01-01T12:00:00Z");
    private static final Clock CLOCK = Clock.fixed(NOON, ZoneOffset.UTC);

    @Inject
    ReactiveMongoClient database;

    @Test
    void theBorrowerGetsTheSameChainsAndOnlyTheirKeys(@TempDir Path folder) throws IOException {
        Settings owner = studio(
                folder.resolve("owner"),
                """
                models:
                  thrifty: true
                  providers:
                    home: {base_url: "http://localhost:9931/v1", concurrency: 2, reasoning_effort: low}
                  roles:
                    writer: [home, "gemini:other"]
                    mutator: [openrouter]
                    director: [openai]
                """,
                Map.of(
                        "OPENROUTER_API_KEY",
                        "router-key",
                        "OPENAI_API_KEY",
                        "director-key",
                        "MUTATOR_MODEL",
                        "a/b:free"));
        SavedKey saved = new SavedKey(1, URI.create(Vendor.GEMINI.url()), "saved-key", "", false);
        owner.vault().write(KeyProvider.GEMINI.secretName(), Json.write(saved));
        ModelSettings lent = ModelSettings.read(owner);
        Usage share = new Usage(7, 1_000, 1_234);
        Allowance allowance = new Allowance(lent, Set.of(Role.MUTATOR, Role.WRITER), LocalDate.EPOCH, share);

        ModelSettings borrowed =
                ModelSettings.read(studio(folder.resolve("borrower"), allowance.settingsFile(), allowance.keys()));

        assertThat(allowance.keys().values()).containsExactlyInAnyOrder("router-key", "saved-key");
        assertThat(allowance.settingsFile()).doesNotContain("-key");
        assertThat(Role.values()).filteredOn(borrowed::bound).containsExactly(Role.WRITER, Role.MUTATOR);
        assertThat(borrowed.cap()).isEqualTo(share);
        assertThat(borrowed.thrifty()).isTrue();
        for (Role role : List.of(Role.WRITER, Role.MUTATOR)) {
            assertThat(borrowed.chain(role))
                    .hasSize(2)
                    .usingRecursiveComparison()
                    .ignoringFields("endpoint.key.variable")
                    .isEqualTo(lent.chain(role));
        }
    }

    @Test
    void halfOfWhatIsLeftIsReservedUntilTheSpendTakesItsPlace() {
        Allowances allowances = new Allowances(database, CLOCK);
        ModelSettings settings = Asking.settings(
                new Usage(100, 10_000, 1_000),
                Asking.model("unasked", URI.create("http://127.0.0.1/v1"), Asking.AMPLE));
        Set<Role> roles = Set.of(Role.JUDGES);

        Allowance first = result(allowances.reserve(settings, roles));
        Allowance second = result(allowances.reserve(settings, roles));
        var line = new Statement.Line("step", "judges", false, "unasked", "priced", NOON, "accepted", 150L, 50L, 250L);
        result(allowances.settle(first, new Statement(1, 200, 250, List.of(line)), "main", "borrower"));

        assertThat(first.share()).isEqualTo(new Usage(50, 5_000, 500));
        assertThat(second.share()).isEqualTo(new Usage(25, 2_500, 250));
        assertThat(result(allowances.reserve(settings, roles)).share()).isEqualTo(new Usage(37, 3_650, 250));
        assertThat(result(new Ledger(CLOCK).spentToday())).isEqualTo(new Spend(1, 0, 150, 50, 250, 0));
    }

    private static Settings studio(Path folder, String settings, Map<String, String> environment) throws IOException {
        StudioFolder studio = new StudioFolder(folder).create();
        Files.writeString(studio.settings(), settings);
        return new Settings(studio, environment);
    }
}
