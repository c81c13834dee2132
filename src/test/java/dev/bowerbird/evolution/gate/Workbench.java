package dev.bowerbird.evolution.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Program;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Vault;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A repository in which a person works with git itself: the project's, or a studio's own. */
public final class Workbench {
    public static final Experiment EXPERIMENT = new Experiment(
            "variant_2", LocalDate.of(2027, 1, 31), "variant_1", null, "A playful tone", "Jokes hold viewers.", 0.02);
    static final ExperimentsLog LOG = new ExperimentsLog("")
            .with(new Experiment("gone", LocalDate.of(2027, 1, 1), "variant_1", null, "Slower", "It calms.", 0.01))
            .with(new ExperimentsLog.Outcome("gone", LocalDate.of(2027, 1, 20), "It lost."));

    private static final List<String> FILES = List.of("manifest.json", "prompts/writer.md", "prompts/ideas.md");

    public final Path root;
    public final Path variants;

    private Workbench(Path root, Path variants) throws IOException {
        this.root = root;
        this.variants = variants;
        for (String file : FILES) {
            write("variant_1/" + file, Resources.text("variants/variant_1/" + file));
        }
        write(ExperimentsLog.FILE, LOG.text());
        git("init", "--initial-branch=main", "--template=");
        commit("Begin");
        git("tag", "start");
    }

    public static Workbench ofTheProject(Path root) throws IOException {
        WholeFiles.write(root.resolve("src/Fitness.java"), "class Fitness {}\n");
        WholeFiles.write(root.resolve(".gitignore"), "/target/\n.env\n");
        return new Workbench(root, root.resolve("variants"));
    }

    public static Workbench ofAStudio(Path root) throws IOException {
        return new Workbench(root, root);
    }

    /** With the built-in rules alone, and these variables. */
    static Screening screening(Path studio, Map<String, String> environment) {
        StudioFolder folder = new StudioFolder(studio);
        return new Screening(
                new StudioSecrets(folder, new Vault(folder, environment), environment),
                new Tools(Map.of("BOWERBIRD_CACHE", studio.toString())));
    }

    /** A copy of variant_1 with a playful tone. */
    public static String manifest(String id) throws IOException {
        return Resources.text("variants/variant_1/manifest.json")
                .replace("\"variant_1\"", "\"" + id + "\"")
                .replace("null", "\"variant_1\"")
                .replace("warm", "playful");
    }

    public void child(String id) throws IOException {
        for (String file : FILES) {
            write(id + "/" + file, Resources.text("variants/variant_1/" + file));
        }
        write(id + "/manifest.json", manifest(id));
    }

    /** Paths are from the variants folder. */
    public void write(String path, String text) throws IOException {
        Path file = variants.resolve(path).normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    public void append(String path, String text) throws IOException {
        write(path, Files.readString(variants.resolve(path)) + text);
    }

    public void replace(String path, String old, String text) throws IOException {
        String before = Files.readString(variants.resolve(path));
        assertThat(before).contains(old);
        write(path, before.replace(old, text));
    }

    public void commit(String message) {
        git("add", "--all", "--force");
        git("commit", "--allow-empty", "--message", message);
    }

    public String git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", root.toString()));
        for (String setting : List.of("user.name=Owner", "user.email=owner@example.org", "commit.gpgsign=false")) {
            command.addAll(List.of("-c", setting));
        }
        command.addAll(List.of(arguments));
        Program.Result result = Program.run(Duration.ofMinutes(1), command);
        assertThat(result.succeeded()).as(result.err()).isTrue();
        return result.out().strip();
    }
}
