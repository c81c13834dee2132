package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Tools;
import dev.bowerbird.harness.scoreboard.ReadOnlyAccess;
import dev.bowerbird.providers.Allowance;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every variable that the mutator's process gets. What is not named here stays behind. */
final class ChildEnvironment {
    private static final List<String> TO_FIND_TOOLS = List.of(
            "PATH",
            "LD_LIBRARY_PATH",
            "LANG",
            "LC_ALL",
            "BOWERBIRD_FFMPEG",
            "BOWERBIRD_MONGOD",
            "BOWERBIRD_PYTHON",
            "BOWERBIRD_ESPEAK",
            "BOWERBIRD_GITLEAKS",
            "BOWERBIRD_FONTS",
            "BOWERBIRD_VOICES",
            "BOWERBIRD_LOCAL_MODELS");

    private ChildEnvironment() {}

    static Map<String, String> of(
            Settings settings, Tools tools, Allowance allowance, Optional<String> scoreboardUrl, Path temporary) {
        Map<String, String> environment = new HashMap<>(allowance.keys());
        TO_FIND_TOOLS.forEach(name ->
                settings.variable(name).ifPresent(value -> environment.put(name, anchored(name, value))));
        environment.put("BOWERBIRD_CACHE", tools.cache().toString());
        environment.put("BOWERBIRD_OFFLINE", "true");
        environment.put("TMPDIR", temporary.toString());
        scoreboardUrl.ifPresent(url -> environment.put(ReadOnlyAccess.VARIABLE, url));
        return environment;
    }

    /** The child works in another folder, where a relative path would lead nowhere. */
    private static String anchored(String name, String value) {
        return name.startsWith("BOWERBIRD_") ? Path.of(value).toAbsolutePath().toString() : value;
    }
}
