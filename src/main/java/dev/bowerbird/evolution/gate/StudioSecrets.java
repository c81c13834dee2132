package dev.bowerbird.evolution.gate;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Vault;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.gate.secrets.Addresses;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The studio's own secret values: from the environment, the vault, the key files and the addresses in its settings. */
@Singleton
public class StudioSecrets {
    /** Anything shorter turns up in honest text. */
    private static final int SHORTEST = 8;

    private static final Pattern SECRET_VARIABLE = Pattern.compile(
            "(?i)(?:.*_)?(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?)S?(?:_\\d+)?");
    private static final Pattern SECRET_FIELD = Pattern.compile("(?i).*(?:secret|token|password|key|verifier)");
    private static final Pattern KEY_VARIABLE = Pattern.compile("(?i)key_variable\\W+(\\w+)");

    /** What people give a local server that wants no key. */
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?i)(?:sk-)?(?:(?:not|no)[-_ ]?(?:key[-_ ]?)?(?:needed|required|used)|lm-studio|anything|whatever|placeholder)");

    private final StudioFolder studio;
    private final Vault vault;
    private final Map<String, String> environment;

    @Inject
    StudioSecrets(StudioFolder studio, Vault vault) {
        this(studio, vault, System.getenv());
    }

    public StudioSecrets(StudioFolder studio, Vault vault, Map<String, String> environment) {
        this.studio = studio;
        this.vault = vault;
        this.environment = Map.copyOf(environment);
    }

    /** Blocks, and reads them anew. Longest first, so that striking them out in turn leaves no part of one. */
    public List<String> values() {
        List<String> values = new ArrayList<>();
        try {
            String settings = textOf(studio.settings());
            values.addAll(Addresses.secretsIn(settings));
            values.addAll(ofTheEnvironment(settings));
            values.addAll(ofTheKeyFiles());
            for (String name : vault.names()) {
                values.addAll(ofTheVault(name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values.stream()
                .map(value -> value.strip().replaceAll("^[\"']|[\"']$", ""))
                .filter(value -> value.length() >= SHORTEST
                        && !PLACEHOLDER.matcher(value).matches())
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private List<String> ofTheEnvironment(String settings) {
        Set<String> named = KEY_VARIABLE
                .matcher(settings)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        List<String> values = new ArrayList<>();
        environment.forEach((name, value) -> {
            if (named.contains(name) || SECRET_VARIABLE.matcher(name).matches()) {
                values.add(value);
            }
            values.addAll(Addresses.secretsIn(value));
        });
        return values;
    }

    private List<String> ofTheKeyFiles() throws IOException {
        Path keys = studio.data().resolve("keys");
        Path vaultKey = keys.resolve("vault.key");
        return List.of(
                textOf(keys.resolve("database-password")),
                textOf(keys.resolve("new-password.txt")),
                Files.exists(vaultKey) ? HexFormat.of().formatHex(Files.readAllBytes(vaultKey)) : "");
    }

    private List<String> ofTheVault(String name) {
        String secret;
        try {
            secret = vault.read(name).orElse("");
        } catch (WorkFailedException sealed) {
            // What this process cannot open, it cannot have given to a mutator either.
            return List.of();
        }
        try {
            JsonNode tree = Json.mapper().readTree(secret);
            return tree.isObject() ? fields(tree) : List.of(secret);
        } catch (JsonProcessingException plainText) {
            return List.of(secret);
        }
    }

    /** Without such fields as a channel's title or a model's name, which a prompt may well mention. */
    private static List<String> fields(JsonNode object) {
        List<String> values = new ArrayList<>();
        object.forEachEntry((name, value) -> {
            if (value.isObject()) {
                values.addAll(fields(value));
            } else if (SECRET_FIELD.matcher(name).matches()) {
                values.add(value.asText());
            } else {
                values.addAll(Addresses.secretsIn(value.asText()));
            }
        });
        return values;
    }

    private static String textOf(Path file) throws IOException {
        return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
    }
}
