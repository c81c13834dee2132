package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.LongForm;
import dev.bowerbird.core.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches the libraries at work, and fails if one finds a class or a resource by name that a binary would lack. */
@LongForm
class LibraryLookupsTest {
    /** Between them they use every library that looks things up. */
    private static final List<String> WORK = List.of(
            "library.LibraryTest",
            "library.tags.TagsTest",
            "library.reading.MarkdownReaderTest",
            "library.reading.HtmlReaderTest",
            "providers.bucket.BucketTest",
            "providers.local.LocalModelsTest",
            "signals.calendar.CalendarLeadsTest",
            "production.explainer.QuestionsTest",
            "render.model.TurntableTest",
            "render.picture.PicturesTest");

    @Test
    void allThatTheLibrariesLookUpIsDeclared(@TempDir Path folder) throws Exception {
        Path seen = folder.resolve("seen.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-javaagent:" + agent(folder.resolve("agent.jar")),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-classpath",
                System.getProperty("java.class.path"),
                LookupAgent.class.getName(),
                seen.toString()));
        WORK.forEach(test -> command.add("dev.bowerbird." + test));

        Program.Result result = Program.run(Duration.ofMinutes(15), command);

        assertThat(result.succeeded()).as(result.err()).isTrue();
        List<String> lookups = Files.readAllLines(seen);
        assertThat(lookups)
                .contains(
                        "type opennlp.tools.postag.POSTaggerFactory",
                        "type com.drew.metadata.exif.ExifIFD0Directory",
                        "resource META-INF/services/org.apache.lucene.codecs.Codec");
        assertThat(lookups.stream().filter(lookup -> !declared(lookup)).sorted())
                .isEmpty();
    }

    private static boolean declared(String lookup) {
        String name = lookup.substring(lookup.indexOf(' ') + 1);
        return lookup.startsWith("type ") ? Declarations.reflects(name) : Declarations.includes(name);
    }

    private static Path agent(Path jar) throws Exception {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", LookupAgent.class.getName());
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
