package dev.bowerbird.evolution.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Vault;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.OAuthClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioSecretsTest {
    @TempDir
    Path folder;

    @Test
    void everySecretIsKnownAndNothingElse() throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        String hook = FakeKeys.random(FakeKeys.LETTERS_AND_DIGITS, 24, 3);
        String calendar = "private-" + FakeKeys.random(FakeKeys.HEX, 32, 4);
        Files.writeString(studio.settings(), """
                models: {providers: {own: {key_variable: MY_MODEL, base_url: "http://localhost:8080/v1"}}}
                channels: [{signals: {calendars: ["https://example.org/calendar/%s/basic.ics"]}}]
                """.formatted(calendar));
        Vault vault = new Vault(studio, Map.of());
        Grant.Account account = new Grant.Account("channel-id", "The Night Sky", "uploads-id");
        vault.write(
                "youtube.main.grant",
                Json.write(
                        new Grant(new OAuthClient("client-id", "client secret", false), "refresh me", account, false)));
        vault.write("plain", "plain words");
        Path keys = studio.data().resolve("keys");
        Files.writeString(keys.resolve("broken.secret"), "{}");
        Files.writeString(keys.resolve("database-password"), "embedded one\n");
        Map<String, String> environment = Map.of(
                "OPENROUTER_API_KEY", "\"quoted key\"",
                "OPENAI_API_KEY", "not-needed",
                "MY_MODEL", "named in the settings",
                "BOWERBIRD_MUTATOR_TOKEN", "mutator token",
                "TRIGGER_TOKEN", "short",
                "MONGO_URL", "mongodb://studio:" + "p%40ssw0rd!@localhost/bowerbird",
                "BOWERBIRD_WEBHOOK_URL", "https://example.org/services/" + hook,
                "MUTATOR_MODEL", "some/model-name");

        assertThat(new StudioSecrets(studio, vault, environment).values())
                .containsExactlyInAnyOrder(
                        "quoted key",
                        "named in the settings",
                        "mutator token",
                        "p%40ssw0rd!",
                        "p@ssw0rd!",
                        hook,
                        calendar,
                        "client secret",
                        "refresh me",
                        "plain words",
                        "embedded one",
                        HexFormat.of().formatHex(Files.readAllBytes(keys.resolve("vault.key"))));
    }
}
