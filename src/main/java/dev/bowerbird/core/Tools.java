package dev.bowerbird.core;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds outside programs and their data: where a setting names them, else in the launcher's cache, else on the PATH.
 */
public final class Tools {
    private final Map<String, String> environment;

    public Tools(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    public static Tools fromEnvironment() {
        return new Tools(System.getenv());
    }

    public Path cache() {
        return setting("BOWERBIRD_CACHE")
                .orElseGet(() -> setting("XDG_CACHE_HOME")
                        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                        .resolve("bowerbird"));
    }

    public Optional<Path> ffmpeg() {
        return program("BOWERBIRD_FFMPEG", "ffmpeg", "ffmpeg");
    }

    /** The one that came with ffmpeg. */
    public Optional<Path> ffprobe() {
        return ffmpeg().map(ffmpeg -> ffmpeg.resolveSibling("ffprobe")).filter(Files::isExecutable);
    }

    public Optional<Path> mongod() {
        return program("BOWERBIRD_MONGOD", "mongodb", "mongod");
    }

    /** The Python that should have Piper installed. */
    public Optional<Path> python() {
        return program("BOWERBIRD_PYTHON", "piper", "python3");
    }

    /** The Python that should have MoviePy installed, which only the render benchmark uses. */
    public Optional<Path> moviePython() {
        return setting("BOWERBIRD_MOVIEPY")
                .or(() -> Optional.of(cache().resolve("moviepy/bin/python3")))
                .filter(Files::isExecutable);
    }

    public Optional<Path> espeak() {
        return program("BOWERBIRD_ESPEAK", "espeak", "espeak-ng");
    }

    public Optional<Path> gitleaks() {
        return program("BOWERBIRD_GITLEAKS", "gitleaks", "gitleaks");
    }

    public Path fonts() {
        return setting("BOWERBIRD_FONTS").orElseGet(() -> cache().resolve("fonts/fonts"));
    }

    public Path voices() {
        return setting("BOWERBIRD_VOICES").orElseGet(() -> cache().resolve("voices"));
    }

    /** The folder of the local models. Empty when the owner turned them off. */
    public Optional<Path> models() {
        String variable = "BOWERBIRD_LOCAL_MODELS";
        return environment.getOrDefault(variable, "").strip().equalsIgnoreCase("off")
                ? Optional.empty()
                : setting(variable).or(() -> Optional.of(cache().resolve("models")));
    }

    public Optional<Path> onPath(String name) {
        return Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .filter(folder -> !folder.isBlank())
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** An environment variable, unless it is blank. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    /** For {@code orElseThrow}. */
    public static Supplier<WorkFailedException> missing(String name) {
        return () -> new WorkFailedException(name
                + " was not found. Run ./bowerbird setup to fetch it, or ./bowerbird doctor to see what is missing.");
    }

    private Optional<Path> program(String variable, String cacheFolder, String name) {
        Optional<Path> named = setting(variable);
        if (named.isPresent()) {
            return named.filter(Files::isExecutable);
        }
        return Optional.of(cache().resolve(cacheFolder).resolve("bin").resolve(name))
                .filter(Files::isExecutable)
                .or(() -> onPath(name));
    }

    private Optional<Path> setting(String variable) {
        return variable(variable).map(value -> Path.of(value).toAbsolutePath());
    }
}
