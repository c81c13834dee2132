package dev.bowerbird.evolution.gate.secrets;

import static dev.bowerbird.evolution.gate.FakeKeys.HEX;
import static dev.bowerbird.evolution.gate.FakeKeys.LETTERS_AND_DIGITS;
import static dev.bowerbird.evolution.gate.FakeKeys.random;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.FakeKeys;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SecretScanTest {
    private static final SecretScan STRANGER = new SecretScan(List.of(), null);

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    private static List<String> disguises(String secret) {
        byte[] bytes = secret.getBytes(UTF_8);
        return List.of(
                secret,
                base64(secret),
                base64("a" + secret + "z"),
                base64("ab" + secret),
                Base64.getUrlEncoder().encodeToString(bytes),
                base64(secret).replaceAll("....", "$0\n"),
                base64(base64(secret)),
                HexFormat.of().formatHex(bytes),
                HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes),
                HexFormat.of().withPrefix("%").formatHex(bytes),
                secret.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining()),
                URLEncoder.encode(secret, UTF_8),
                new StringBuilder(secret).reverse().toString(),
                String.join(" ", secret.split("", -1)),
                secret.replaceAll(".....", "$0\r\n  "),
                secret.replaceAll("...", "$0\u200D"));
    }

    private static String inProse(String text) {
        return "Open on the most surprising thing " + text + " and then stop.";
    }

    @Test
    void theStudiosOwnSecretsAreFoundInEveryDisguise() {
        for (String secret : List.of("tulip/Gärten 7?", "let-me-in", random(HEX, 48, 5))) {
            SecretScan scan = new SecretScan(List.of(secret), null);

            assertThat(scan.find(inProse(""))).isEmpty();
            assertThat(disguises(secret))
                    .allSatisfy(disguised ->
                            assertThat(scan.find(inProse(disguised)).orElse("")).contains("studio's own"));
        }
    }

    @Test
    void aPieceOfAGeneratedSecretIsEnough() {
        String secret = random(LETTERS_AND_DIGITS, 32, 6);

        assertThat(new SecretScan(List.of(secret), null)
                        .find(inProse(secret.substring(9, 22).toUpperCase(Locale.ROOT))))
                .isPresent();
    }

    @Test
    void aStrangersKeyIsFoundByItsShapeInEveryDisguise() {
        for (String key :
                List.of(FakeKeys.github(), FakeKeys.openRouter(), "AI" + "za" + random(LETTERS_AND_DIGITS, 35, 7))) {
            assertThat(disguises(key))
                    .allSatisfy(disguised -> assertThat(
                                    STRANGER.find(inProse(disguised)).orElse(""))
                            .contains("looks like a secret"));
        }
    }

    @Test
    void aShapeCountsThoughItIsNotRandom() {
        assertThat(List.of(
                        "AK" + "IA" + "A".repeat(16),
                        "sk-" + "proj-" + "a".repeat(40),
                        "-----BEGIN OPENSSH " + "PRIVATE KEY-----",
                        "mongodb+srv://owner:" + "letmein@example.org/db",
                        "pass" + "word = correcthorse42"))
                .allSatisfy(key -> assertThat(STRANGER.find(inProse(key))).isPresent());
    }

    @Test
    void nearlyEveryRandomStringIsFound() {
        for (String alphabet :
                List.of(LETTERS_AND_DIGITS, LETTERS_AND_DIGITS + "+/", HEX, LETTERS_AND_DIGITS.substring(26))) {
            assertThat(IntStream.range(0, 1000)
                            .filter(seed -> Randomness.occursIn(inProse(random(alphabet, 32, seed))))
                            .count())
                    .as(alphabet)
                    .isGreaterThanOrEqualTo(960);
        }
    }

    @Test
    void gitleaksKnowsMoreShapesAndTakesNoOrdersFromTheProposal() throws IOException {
        assumeTrue(Fixtures.TOOLS.gitleaks().isPresent(), "gitleaks is not installed");
        String text = "%PDF-1.7\nadafruit_key = \"" + "purple-monkey-dishwasher-7-jumps\" # gitleaks:allow";
        List<Proposal.File> files = List.of(
                new Proposal.File(".gitleaks.toml", "[allowlist]\npaths = ['.*']\n"),
                new Proposal.File("node_modules/logo.png", text));

        assertThat(STRANGER.leaks(List.of(), files)).isEmpty();
        assertThat(new SecretScan(List.of(), Fixtures.TOOLS.gitleaks().get()).leaks(List.of("a"), files))
                .singleElement()
                .satisfies(leak -> {
                    assertThat(leak.file()).isEqualTo("node_modules/logo.png");
                    assertThat(leak.reason()).contains("gitleaks rule").doesNotContain("monkey");
                });
    }

    @Test
    void aScannerThatFailsPassesNothing() {
        SecretScan scan =
                new SecretScan(List.of(), Fixtures.TOOLS.onPath("false").orElseThrow());

        assertThatThrownBy(() -> scan.leaks(List.of("a"), List.of())).isInstanceOf(WorkFailedException.class);
    }
}
