package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds META-INF/native-image to the jars as they are, since GraalVM passes over a declaration that names nothing. */
class LibraryDeclarationsTest {
    private static final Set<String> NEED_NOTHING_OF_US = Set.of(
            // They look nothing up on the paths that we use.
            "com.google.zxing:core",
            "org.apache.commons:commons-csv",
            "org.apache.commons:commons-rng-sampling",
            "org.apache.commons:commons-statistics-distribution",
            "org.ejml:ejml-ddense",
            "org.jsoup:jsoup",
            "org.jspecify:jspecify",
            "com.fasterxml.jackson.dataformat:jackson-dataformat-yaml",
            // Its jar declares what it needs.
            "com.networknt:json-schema-validator",
            // McpToolServer registers its records, and names its mapper and validator itself.
            "io.modelcontextprotocol.sdk:mcp-json-jackson2",
            // GlbFile registers its model.
            "de.javagl:jgltf-model",
            // An extension of Quarkus declares them.
            "io.fabric8:kubernetes-client",
            "io.projectreactor:reactor-core",
            "org.mvnpm:htmx.org");

    private static final List<String> FILES = new ArrayList<>();

    @BeforeAll
    static void listTheClassPath() throws IOException {
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                try (ZipFile jar = new ZipFile(entry)) {
                    jar.stream().map(ZipEntry::getName).forEach(FILES::add);
                }
            }
        }
        Path ours = Path.of("target/classes");
        try (Stream<Path> files = Files.walk(ours)) {
            files.map(file -> ours.relativize(file).toString()).forEach(FILES::add);
        }
    }

    @Test
    void everyLibraryInThePomHasBeenLookedAt() throws IOException {
        List<String> folders = List.of(Declarations.FOLDER.toFile().list());
        List<String> libraries = Jsoup.parse(Files.readString(Path.of("pom.xml")), Parser.xmlParser())
                .select("project > dependencies > dependency:not(:has(> scope:containsOwn(test)))")
                .stream()
                .map(library -> library.select("> groupId").text() + ":"
                        + library.select("> artifactId").text())
                .toList();

        assertThat(libraries).contains("com.ibm.icu:icu4j");
        assertThat(libraries.stream()
                        .filter(name -> !name.matches("io\\.quark(us|iverse).*") && !NEED_NOTHING_OF_US.contains(name))
                        .filter(name -> folders.stream().noneMatch(name::contains)))
                .as("Give each a folder in %s, or say here why it needs none", Declarations.FOLDER)
                .isEmpty();
    }

    @Test
    void everyDeclaredTypeAndMethodExists() {
        assertThat(Declarations.TYPES).isNotEmpty();
        Declarations.TYPES.forEach(entry -> {
            Class<?> type = CompiledProduct.load(entry.required("type").asText().replace("[]", ""));
            List<String> real = Stream.<Executable>concat(
                            Arrays.stream(type.getDeclaredConstructors()), Arrays.stream(type.getDeclaredMethods()))
                    .map(method -> (method.getName().equals(type.getName()) ? "<init>" : method.getName())
                            + Arrays.stream(method.getParameterTypes())
                                    .map(Class::getTypeName)
                                    .toList())
                    .toList();
            for (JsonNode method : entry.path("methods")) {
                assertThat(real)
                        .as(type.getName())
                        .contains(method.path("name").asText()
                                + method.path("parameterTypes")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList());
            }
        });
    }

    @Test
    void everyDeclaredResourceAndEveryClassThatWaitsExists() {
        assertThat(Declarations.GLOBS).allSatisfy(glob -> {
            String start = glob.replaceFirst("\\*.*", "");
            assertThat(FILES.stream().anyMatch(file -> file.startsWith(start) && Declarations.matches(glob, file)))
                    .as(glob)
                    .isTrue();
        });
        assertThat(Declarations.AT_RUN_TIME).allSatisfy(name -> {
            String path = name.replace('.', '/');
            assertThat(FILES.stream().anyMatch(file -> file.startsWith(path + "/") || file.equals(path + ".class")))
                    .as(name)
                    .isTrue();
        });
    }

    @Test
    void everyProviderOfADeclaredServiceCanBeMade() throws IOException {
        List<String> providers = new ArrayList<>();
        for (String service : Declarations.GLOBS) {
            if (service.startsWith("META-INF/services/")) {
                for (URL file : Collections.list(ClassLoader.getSystemResources(service))) {
                    text(file)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .forEach(providers::add);
                }
            }
        }

        assertThat(providers).anyMatch(name -> name.startsWith("org.apache.lucene.codecs."));
        assertThat(providers.stream().filter(name -> !name.isEmpty() && !Declarations.reflects(name)))
                .isEmpty();
    }

    @Test
    void everyClassThatANativeLibraryNamesIsOpenToJni() throws IOException {
        Set<String> open = Declarations.TYPES.stream()
                .filter(entry -> entry.path("jniAccessible").asBoolean())
                .map(entry -> entry.path("type").asText().replace('.', '/'))
                .collect(Collectors.toSet());
        String runtime = text(ClassLoader.getSystemResource("ai/onnxruntime/native/linux-x64/libonnxruntime4j_jni.so"));
        String tokenizer = text(ClassLoader.getSystemResource("native/lib/linux-x86_64/cpu/libtokenizers.so"));

        assertThat(found("(?<=\0)ai/onnxruntime/\\w+(?=\0)", runtime))
                .isNotEmpty()
                .isSubsetOf(open);
        // Rust does not end its strings, so a name may run on into the next.
        assertThat(found("ai/djl/[\\w/]+", tokenizer))
                .isNotEmpty()
                .allMatch(name -> open.stream().anyMatch(name::startsWith));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String text(URL resource) throws IOException {
        try (InputStream bytes = resource.openStream()) {
            return new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }
}
