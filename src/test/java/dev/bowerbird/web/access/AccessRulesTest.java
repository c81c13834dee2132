package dev.bowerbird.web.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.HandClock;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules as plain functions. The addresses here are only text: nothing listens or connects. */
class AccessRulesTest {
    @TempDir
    Path folder;

    private final HandClock clock = new HandClock(Fixtures.NOW);

    private Lock lock(String host, Map<String, String> environment) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        return Lock.read(
                AccessSettings.read(new Settings(studio, environment), host, "trigger"), new PasswordFile(studio));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "0", "::", "192.0.2.7", "studio.example", "127.0.0.1.example"})
    void offLoopbackTheServerNeedsAKeyAndTheTriggerTokenIsNone(String host) {
        assertThatThrownBy(() -> Access.checkFitToServe(lock(host, Map.of("BOWERBIRD_PASSWORD", " "))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("serve --lan");
        assertThatCode(() -> Access.checkFitToServe(lock(host, Map.of("BOWERBIRD_TOKEN", "long enough"))))
                .doesNotThrowAnyException();
    }

    @Test
    void theMutatorsTokenIsNoKeyToTheStudioAndMayNotBeTheSameAsOne() throws IOException {
        Map<String, String> alone = Map.of("BOWERBIRD_MUTATOR_TOKEN", "long enough");

        assertThat(lock("0.0.0.0", alone).hasKey()).isFalse();
        assertThat(lock("0.0.0.0", alone).opensTo("long enough")).isFalse();
        assertThatThrownBy(() -> lock(
                        "0.0.0.0", Map.of("BOWERBIRD_MUTATOR_TOKEN", "long enough", "BOWERBIRD_TOKEN", "long enough")))
                .hasMessageContaining("a value of its own");
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "127.0.0.2", "LocalHost", "::1", "[::1]"})
    void onLoopbackItIsOpenUnlessAProxyIsNamed(String host) throws IOException {
        assertThat(lock(host, Map.of()).open()).isTrue();
        assertThat(lock(host, Map.of("BOWERBIRD_ALLOWED_HOSTS", "studio.example"))
                        .open())
                .isFalse();
        assertThat(lock(host, Map.of("BOWERBIRD_PUBLIC_URL", "https://studio.example"))
                        .open())
                .isFalse();
    }

    @Test
    void aSpaceAnswersAtTheNamesThatItsHostGivesItAndNeedsAPassword() throws IOException {
        Lock space = lock("127.0.0.1", Map.of("SPACE_HOST", "Owner-Studio.hf.space, studio.example"));

        assertThat(space.settings().publicUrl()).hasToString("https://owner-studio.hf.space");
        assertThat(new String[] {"owner-studio.hf.space", "studio.example"}).allMatch(space.settings()::answersAt);
        assertThat(space.settings().answersAt("other-studio.hf.space")).isFalse();
        assertThat(space.open()).isFalse();
    }

    @Test
    void itAnswersAtItsOwnNamesOnly() throws IOException {
        AccessSettings lan = lock("0.0.0.0", Map.of("BOWERBIRD_ALLOWED_HOSTS", "https://Laptop.local:7860/, b.example"))
                .settings();

        assertThat(new String[] {"laptop.LOCAL", "b.example", "192.0.2.7", "[2001:db8::1]", "localhost"})
                .allMatch(lan::answersAt);
        assertThat(new String[] {"a.b.example", "localhost.example", "192.0.2.7.example"})
                .noneMatch(lan::answersAt);
        assertThat(lock("127.0.0.1", Map.of()).settings().answersAt("192.0.2.7"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "BOWERBIRD_PASSWORD, abc, from 8 to",
        "BOWERBIRD_ALLOWED_HOSTS, *, whole names",
        "BOWERBIRD_PUBLIC_URL, https://studio.example/desk, no path"
    })
    void aBadSettingIsNamed(String variable, String value, String advice) {
        assertThatThrownBy(() -> lock("127.0.0.1", Map.of(variable, value))).hasMessageContainingAll(variable, advice);
    }

    @Test
    void aStoredPasswordIsAPrivateHashAndDamageNeverOpensTheDesk() throws IOException {
        new PasswordFile(new StudioFolder(folder)).set("caf\u00e9 au lait");
        Path file = folder.resolve("data/keys/owner-password.json");

        assertThat(lock("127.0.0.1", Map.of()).opensTo("cafe\u0301 au lait ")).isTrue();
        assertThat(Files.readString(file)).doesNotContain("lait");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));

        Files.writeString(file, "");
        assertThatThrownBy(() -> lock("127.0.0.1", Map.of())).hasMessageContaining("bowerbird password");
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /q/health/ready, PUBLIC",
        "GET, /assets/fonts/a.woff2, PUBLIC",
        "GET, /assets/..;/api/v1/status, OWNER",
        "GET, /q/metrics, METRICS",
        "POST, /fitness/refresh, TRIGGER",
        "GET, /run/daily, OWNER",
        "POST, /run/daily/more, OWNER"
    })
    void routesAreTheOwnersUnlessNamed(String method, String path, Door door) {
        assertThat(Door.of(method, path)).isEqualTo(door);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"//a.example", "/\\a.example", "https://a.example", "/\t/a.example", "/a\r\nX: y", "/sign-in"})
    void signingInNeverLeadsToAnotherSite(String next) {
        assertThat(SignInResource.ownPage(next)).isEqualTo("/");
    }

    @Test
    void aClientWaitsAfterTenWrongGuessesEvenIfItsNeighbourIsRight() {
        Attempts attempts = new Attempts(clock);
        for (int guess = 0; guess < Attempts.MOST_OF_ONE; guess++) {
            assertThat(attempts.begin("shared")).isEmpty();
            attempts.wasRight("shared");
            assertThat(attempts.begin("shared")).isEmpty();
        }

        assertThat(attempts.begin("shared")).contains(Attempts.WINDOW);
        assertThat(attempts.begin("other")).isEmpty();
        clock.pass(Attempts.WINDOW);
        assertThat(attempts.begin("shared")).isEmpty();
    }

    @Test
    void manyStrangersShareOneLimitThatSparesAKnownClient() {
        Attempts attempts = new Attempts(clock);
        attempts.wasRight("owner");

        assertThat(IntStream.range(0, 10_000)
                        .filter(n -> attempts.begin("stranger " + n).isEmpty())
                        .count())
                .isEqualTo(Attempts.MOST_OF_ALL);
        assertThat(attempts.begin("owner")).isEmpty();
    }

    @Test
    void aPairingLinkWorksOnceAndNotForLong() {
        Pairing pairing = new Pairing(clock);
        URI desk = URI.create("http://localhost:7860");
        String code = pairing.offer(desk).getFragment().replace("code=", "");
        assertThat(pairing.redeem("a guess")).isFalse();
        assertThat(pairing.redeem(code)).isTrue();
        assertThat(pairing.redeem(code)).isFalse();

        String late = pairing.offer(desk).getFragment().replace("code=", "");
        clock.pass(Pairing.TERM);
        assertThat(pairing.redeem(late)).isFalse();
    }
}
