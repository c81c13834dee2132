package dev.bowerbird.shipping;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;

/** What the project tells a native build: in annotations, in application.properties and in META-INF/native-image. */
final class Declarations {
    static final Path RESOURCES = Path.of("src/main/resources");
    static final Path FOLDER = RESOURCES.resolve("META-INF/native-image/dev.bowerbird");

    /** The entries of every reachability-metadata.json. */
    static final List<JsonNode> TYPES = entries("reflection");

    static final List<String> GLOBS = globs();
    static final List<String> AT_RUN_TIME = atRunTime();

    /** Quarkus includes these by itself. */
    private static final List<String> SERVED = List.of("META-INF/resources/**", "templates/**");

    private static final Set<String> REFLECTED = reflected();

    private Declarations() {}

    static boolean reflects(String type) {
        return REFLECTED.contains(type);
    }

    static boolean includes(String resource) {
        return Stream.concat(GLOBS.stream(), SERVED.stream()).anyMatch(glob -> matches(glob, resource));
    }

    static boolean initialisesAtRunTime(String type) {
        return AT_RUN_TIME.stream().anyMatch(name -> covers(name, type));
    }

    /** A name is a package or one class, without the classes nested in it. */
    static boolean covers(String name, String type) {
        return type.equals(name) || type.startsWith(name + ".");
    }

    static boolean matches(String glob, String resource) {
        return FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(Path.of(resource));
    }

    private static Set<String> reflected() {
        Set<String> names = new HashSet<>();
        TYPES.forEach(entry -> names.add(entry.path("type").asText()));
        CompiledProduct.CLASSES.forEach((name, model) -> {
            if (model.findAttribute(Attributes.runtimeVisibleAnnotations()).isPresent()) {
                registeredBy(CompiledProduct.load(name)).forEach(type -> names.add(type.getName()));
            }
        });
        return names;
    }

    /** An annotation that names classes registers those, and not the one that it is on. */
    private static Stream<Class<?>> registeredBy(Class<?> annotated) {
        RegisterForReflection mark = annotated.getAnnotation(RegisterForReflection.class);
        if (mark == null) {
            return Stream.empty();
        }
        List<Class<?>> named = new ArrayList<>(List.of(mark.targets()));
        Arrays.stream(mark.classNames()).map(CompiledProduct::load).forEach(named::add);
        Stream<Class<?>> types = named.isEmpty() ? Stream.of(annotated) : named.stream();
        return mark.ignoreNested() ? types : types.flatMap(Declarations::withNested);
    }

    private static Stream<Class<?>> withNested(Class<?> type) {
        return Stream.concat(
                Stream.of(type), Arrays.stream(type.getDeclaredClasses()).flatMap(Declarations::withNested));
    }

    private static List<String> globs() {
        String listed = properties(RESOURCES.resolve("application.properties"))
                .getProperty("quarkus.native.resources.includes");
        return Stream.concat(
                        Arrays.stream(listed.split(",", -1)),
                        entries("resources").stream()
                                .map(entry -> entry.required("glob").asText()))
                .toList();
    }

    private static List<String> atRunTime() {
        String option = "--initialize-at-run-time=";
        return files("native-image.properties").stream()
                .flatMap(file ->
                        Arrays.stream(properties(file).getProperty("Args").split("\\s+", -1)))
                .filter(argument -> argument.startsWith(option))
                .flatMap(argument ->
                        Arrays.stream(argument.substring(option.length()).split(",", -1)))
                .toList();
    }

    private static List<JsonNode> entries(String section) {
        List<JsonNode> entries = new ArrayList<>();
        try {
            for (Path file : files("reachability-metadata.json")) {
                Json.mapper().readTree(file.toFile()).path(section).forEach(entries::add);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    private static List<Path> files(String name) {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(file -> file.endsWith(name)).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Properties properties(Path file) {
        try (Reader text = Files.newBufferedReader(file)) {
            Properties properties = new Properties();
            properties.load(text);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
