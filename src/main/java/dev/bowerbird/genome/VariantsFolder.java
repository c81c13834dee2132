package dev.bowerbird.genome;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;

/** The studio's population of variants: a git repository with one folder for each. */
public final class VariantsFolder {
    public static final int MAX_FILE_BYTES = 64 * 1024;
    /** Whoever commits to the folder, or needs it to stand still, holds this lease. */
    public static final String LEASE = "evolution/variants";

    static final List<String> SHIPPED =
            List.of("variant_1/manifest.json", "variant_1/prompts/ideas.md", "variant_1/prompts/writer.md");

    /** The usable variants, oldest first, and a sentence about each one that is not. */
    public record Population(List<Variant> variants, List<String> problems) {}

    private final Path folder;

    public VariantsFolder(Path folder) {
        this.folder = folder;
    }

    /** Copies the shipped variants in, unless the folder is already there. */
    public void seed() throws IOException {
        if (Files.exists(folder)) {
            return;
        }
        try (Scratch staging = Scratch.at(folder.resolveSibling(".variants-" + UUID.randomUUID()));
                Git git = Git.init()
                        .setDirectory(staging.folder().toFile())
                        .setInitialBranch("main")
                        .call()) {
            for (String file : SHIPPED) {
                WholeFiles.write(staging.resolve(file), Resources.text("variants/" + file));
            }
            PersonIdent studio = new PersonIdent("Bowerbird", "");
            git.add().addFilepattern(".").call();
            git.commit()
                    .setMessage("Seed the shipped variants")
                    .setAuthor(studio)
                    .setCommitter(studio)
                    .setSign(false)
                    .setNoVerify(true)
                    .call();
            moveIn(staging.folder());
        } catch (GitAPIException e) {
            throw new IOException("Could not start a git repository in " + folder, e);
        }
    }

    /** A page and a cycle may both find the folder missing. Whoever comes second leaves the first one's. */
    private void moveIn(Path staged) throws IOException {
        try {
            Files.move(staged, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        }
    }

    public Population read() throws IOException {
        List<Variant> variants = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path candidate :
                visibleEntries(folder).stream().filter(Files::isDirectory).toList()) {
            try {
                variants.add(read(candidate));
            } catch (BadInputException | IOException e) {
                problems.add("Skipped variants/%s: %s".formatted(candidate.getFileName(), Failures.describe(e)));
            }
        }
        variants.sort(Comparator.comparing(Variant::createdAt).thenComparing(Variant::id));
        return new Population(variants, problems);
    }

    private static Variant read(Path variant) throws IOException {
        Path file = variant.resolve(Manifest.FILE);
        if (!Files.exists(file)) {
            throw new BadInputException("it has no manifest.json.");
        }
        Manifest manifest = Manifest.read(variant.getFileName().toString(), Files.readAllBytes(small(file)));
        List<Variant.Prompt> prompts = new ArrayList<>();
        for (Path prompt : visibleEntries(variant.resolve("prompts"))) {
            prompts.add(new Variant.Prompt(prompt.getFileName().toString(), Files.readString(small(prompt))));
        }
        return manifest.with(prompts);
    }

    private static Path small(Path file) throws IOException {
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw new BadInputException(
                    "%s is over the limit of %d KB.".formatted(file.getFileName(), MAX_FILE_BYTES / 1024));
        }
        return file;
    }

    private static List<Path> visibleEntries(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        }
    }
}
