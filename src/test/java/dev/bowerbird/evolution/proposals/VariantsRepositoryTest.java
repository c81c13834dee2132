package dev.bowerbird.evolution.proposals;

import static dev.bowerbird.evolution.proposals.ProposalRig.child;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.genome.VariantsFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.Status;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantsRepositoryTest {
    @TempDir
    Path root;

    private static String add(Path variants, int number) throws IOException {
        try (VariantsRepository repository = VariantsRepository.open(variants)) {
            return repository.add(
                    Addition.birth(StoredProposal.received(child(number, ""), Source.API, Fixtures.NOW), "owner"),
                    Fixtures.NOW);
        }
    }

    private Path seeded() throws IOException {
        new VariantsFolder(root.resolve("variants")).seed();
        return root.resolve("variants");
    }

    private static List<String> lastCommit(Git git) throws IOException {
        try (DiffFormatter differ = new DiffFormatter(OutputStream.nullOutputStream())) {
            differ.setRepository(git.getRepository());
            return differ
                    .scan(
                            git.getRepository().resolve("HEAD~1"),
                            git.getRepository().resolve("HEAD"))
                    .stream()
                    .map(DiffEntry::getNewPath)
                    .toList();
        }
    }

    private Git checkoutWith(String file) throws IOException, GitAPIException {
        Git git = Git.init().setDirectory(root.toFile()).call();
        WholeFiles.write(root.resolve(file), "/studio/\n");
        git.add().addFilepattern(".").call();
        git.commit().setMessage("Start").setSign(false).call();
        return git;
    }

    @Test
    void aCommitHoldsOnlyTheChildAndTheEntryAndIsMadeOnce() throws Exception {
        Path variants = seeded();

        assertThat(add(variants, 2)).isEqualTo(add(variants, 2));

        try (Git git = Git.open(variants.toFile())) {
            assertThat(lastCommit(git))
                    .containsExactly(
                            "EXPERIMENTS_LOG.md",
                            "variant_2/manifest.json",
                            "variant_2/prompts/ideas.md",
                            "variant_2/prompts/writer.md");
            assertThat(git.status().call().isClean()).isTrue();
        }
        assertThat(ExperimentsLog.in(variants).experiments()).hasSize(1);
    }

    @Test
    void theOwnersEditsStayAsTheyWereAndOutOfTheCommit() throws Exception {
        Path variants = seeded();
        add(variants, 2);
        Path log = variants.resolve(ExperimentsLog.FILE);
        Files.writeString(log, Files.readString(log) + "\nMy own note.\n");
        Files.writeString(variants.resolve("variant_1/prompts/ideas.md"), "Staged");
        Files.writeString(variants.resolve("notes.txt"), "Untracked");
        try (Git git = Git.open(variants.toFile())) {
            git.add().addFilepattern("variant_1").call();

            add(variants, 3);

            Status status = git.status().call();
            assertThat(status.getChanged()).containsExactly("variant_1/prompts/ideas.md");
            assertThat(status.getModified()).containsExactly(ExperimentsLog.FILE);
            assertThat(status.getUntracked()).containsExactly("notes.txt");
            assertThat(lastCommit(git)).hasSize(4).noneMatch(path -> path.startsWith("variant_1"));
            assertThat(git.getRepository()
                            .open(git.getRepository().resolve("HEAD:" + ExperimentsLog.FILE))
                            .getBytes())
                    .asString()
                    .contains("variant_3")
                    .doesNotContain("My own note");
        }
        assertThat(log).content().contains("My own note.", "## variant_3");
    }

    @Test
    void noHookRuns() throws Exception {
        Path variants = seeded();
        Path mark = root.resolve("ran");
        for (String name :
                List.of("pre-commit", "commit-msg", "post-commit", "post-checkout", "reference-transaction")) {
            Path hook = variants.resolve(".git/hooks").resolve(name);
            WholeFiles.write(hook, "#!/bin/sh\ntouch '%s'\n".formatted(mark));
            assertThat(hook.toFile().setExecutable(true)).isTrue();
        }

        add(variants, 2);

        assertThat(mark).doesNotExist();
    }

    @Test
    void aCommitWhoseFilesNeverFollowedIsFinishedAndNotRepeated() throws Exception {
        Path variants = seeded();
        byte[] index = Files.readAllBytes(variants.resolve(".git/index"));
        String commit = add(variants, 2);
        Files.write(variants.resolve(".git/index"), index);
        Files.delete(variants.resolve(ExperimentsLog.FILE));
        Scratch.at(variants.resolve("variant_2")).close();

        assertThat(add(variants, 2)).isEqualTo(commit);

        try (Git git = Git.open(variants.toFile())) {
            assertThat(git.status().call().isClean()).isTrue();
        }
    }

    @Test
    void theLocksOfAKilledStudioAreRemovedAndTheOwnersAreRespected() throws Exception {
        Path variants = seeded();
        Path git = variants.resolve(".git");
        Files.writeString(git.resolve(CommitMark.FILE), "killed");
        Files.createFile(git.resolve("index.lock"));
        Files.createFile(git.resolve("refs/heads/main.lock"));
        WholeFiles.write(variants.resolve(".birth~killed/variant_2/manifest.json"), "{");

        add(variants, 2);

        try (Git opened = Git.open(variants.toFile())) {
            assertThat(opened.status().call().isClean()).isTrue();
        }
        Files.createFile(git.resolve("index.lock"));
        assertThatThrownBy(() -> add(variants, 3)).hasMessageContaining("Another git command");
        assertThatThrownBy(() -> add(variants, 3)).hasMessageContaining("Another git command");
    }

    @Test
    void duringTheOwnersOwnMergeNothingIsTouched() throws Exception {
        Path variants = seeded();
        Files.copy(variants.resolve(".git/refs/heads/main"), variants.resolve(".git/MERGE_HEAD"));

        assertThatThrownBy(() -> add(variants, 2))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("Finish or abort");

        assertThat(variants.resolve("variant_2")).doesNotExist();
    }

    @Test
    void aCheckoutThatTracksTheFolderTakesTheCommit() throws Exception {
        try (Git git = checkoutWith("variants/variant_1/manifest.json")) {
            add(root.resolve("variants"), 2);

            assertThat(lastCommit(git))
                    .hasSize(4)
                    .contains("variants/EXPERIMENTS_LOG.md", "variants/variant_2/manifest.json");
            assertThat(git.status().call().isClean()).isTrue();
        }
    }

    @Test
    void aCheckoutThatOnlySurroundsTheFolderIsLeftAlone() throws Exception {
        try (Git git = checkoutWith(".gitignore")) {
            Path variants = Files.createDirectories(root.resolve("studio/variants"));

            add(variants, 2);

            assertThat(git.log().call()).hasSize(1);
            try (Git own = Git.open(variants.toFile())) {
                assertThat(own.log().call()).hasSize(1);
            }
        }
    }
}
