package dev.bowerbird.evolution.remote;

import dev.bowerbird.core.Program;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A bare repository, and a clone in which a person works with the real git. */
public final class BareRepository {
    public final Path bare;
    public final Path clone;

    private final String prefix;

    private BareRepository(Path folder, String prefix) throws IOException {
        this.bare = Files.createDirectories(folder.resolve("bare.git"));
        this.clone = Files.createDirectories(folder.resolve("clone"));
        this.prefix = prefix;
        git(bare, "init", "--bare", "--initial-branch=main");
        git(clone, "init", "--initial-branch=main");
        git(clone, "remote", "add", "origin", bare.toString());
        for (Map.Entry<String, String> file : founder().entrySet()) {
            write(prefix + "variant_1/" + file.getKey(), file.getValue());
        }
    }

    /** With the variants in a folder, beside code. */
    public static BareRepository project(Path folder) throws IOException {
        BareRepository project = new BareRepository(folder, "variants/");
        project.write("src/Harness.java", "class Harness {}\n");
        project.write(".github/CODEOWNERS", "# Nobody yet.\n");
        project.push("main");
        return project;
    }

    /** With the variants at the top. */
    public static BareRepository ofVariants(Path folder) throws IOException {
        BareRepository variants = new BareRepository(folder, "");
        variants.push("main");
        return variants;
    }

    /** A child with the founder's prompts, and those genes as JSON fields. */
    public static Proposal child(String id, String parent, String genes) throws IOException {
        return child(id, parent, genes, "A change of look holds viewers.");
    }

    public static Proposal child(String id, String parent, String genes, String hypothesis) throws IOException {
        Map<String, String> files = founder();
        files.put("manifest.json", """
                {"format": 1, "id": "%s", "parent": "%s", "created_at": "2026-12-26T00:00:00Z", "genome": {%s}}
                """.formatted(id, parent, genes));
        return Proposal.of(
                new Experiment(id, LocalDate.of(2026, 12, 26), parent, null, "Its genes differ.", hypothesis, 0.01),
                files.entrySet().stream()
                        .map(file -> new Proposal.File("variants/" + id + "/" + file.getKey(), file.getValue()))
                        .toList());
    }

    /** Into the clone, with its entry in the log. */
    public void add(Proposal proposal) throws IOException {
        for (Proposal.File file : proposal.files()) {
            write(prefix + file.path().substring("variants/".length()), file.text());
        }
        write(
                prefix + ExperimentsLog.FILE,
                ExperimentsLog.in(clone.resolve(prefix))
                        .with(proposal.experiment())
                        .text());
    }

    public void write(String path, String text) throws IOException {
        WholeFiles.write(clone.resolve(path), text);
    }

    /** Commits all that has changed, and gives the commit. */
    public String push(String branch) {
        git(clone, "add", "--all");
        git(clone, "commit", "--allow-empty", "--message=A change");
        git(clone, "push", "--force", "origin", "HEAD:refs/heads/" + branch);
        return git(clone, "rev-parse", "HEAD");
    }

    /** Puts the clone at a branch of the bare repository. */
    public void checkOut(String branch) {
        git(clone, "fetch", "origin", branch);
        git(clone, "reset", "--hard", "FETCH_HEAD");
    }

    public String inBare(String... arguments) {
        return git(bare, arguments);
    }

    public String inClone(String... arguments) {
        return git(clone, arguments);
    }

    public static String git(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString()));
        List.of("user.name=Test", "user.email=test@example.org", "commit.gpgsign=false")
                .forEach(setting -> command.addAll(List.of("-c", setting)));
        command.addAll(List.of(arguments));
        Program.Result result = Program.run(Duration.ofMinutes(1), command);
        if (!result.succeeded()) {
            throw new IllegalStateException(result.out() + result.err());
        }
        return result.out().strip();
    }

    private static Map<String, String> founder() throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String file : List.of("manifest.json", "prompts/ideas.md", "prompts/writer.md")) {
            files.put(file, Resources.text("variants/variant_1/" + file));
        }
        return files;
    }
}
