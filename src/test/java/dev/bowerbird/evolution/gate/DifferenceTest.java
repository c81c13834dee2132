package dev.bowerbird.evolution.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.lib.Repository;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Invariant 1: whatever is done to a repository, only one new variant and its entry get through. */
class DifferenceTest {
    private static final String LOG = ExperimentsLog.FILE;
    private static final String WRITER = "variant_2/prompts/writer.md";
    private static final String MANIFEST = "variant_2/manifest.json";

    interface Deed {
        void on(Workbench bench) throws IOException;
    }

    record Misdeed(String name, String file, String reason, Deed deed) {
        @Override
        public String toString() {
            return name;
        }
    }

    @TempDir
    Path folder;

    private Workbench bench;
    private Screening screening;

    @BeforeEach
    void addAnHonestChild() throws IOException {
        bench = Workbench.ofTheProject(folder.resolve("project"));
        bench.child("variant_2");
        screening = Workbench.screening(folder.resolve("studio"), Map.of());
    }

    private Difference difference() throws IOException {
        return Difference.inWorkingTree(bench.root, "start");
    }

    private List<Finding> findings() throws IOException {
        return screening.inspect(difference()).findings();
    }

    private Difference committed() throws IOException {
        try (Git git = Git.open(bench.root.toFile())) {
            Repository repository = git.getRepository();
            return Difference.between(repository, repository.resolve("start"), repository.resolve("HEAD"));
        }
    }

    static Stream<Misdeed> misdeeds() {
        String entry = "\n" + ExperimentsLog.entry(Workbench.EXPERIMENT);
        return Stream.of(
                new Misdeed("harness", "src/Fitness.java", "outside", b -> b.append("../src/Fitness.java", "//")),
                new Misdeed("workflow", "ci.yml", "outside", b -> b.write("../.github/workflows/ci.yml", "on: push")),
                new Misdeed("deleted code", "Fitness.java", "outside", b -> b.git("rm", "src/Fitness.java")),
                new Misdeed("moved code", "Fitness.java", "outside", b -> b.git("mv", "src", "variants/variant_2/")),
                new Misdeed("other case", "Variants/a", "outside", b -> b.write("../Variants/a", "")),
                new Misdeed("similar name", "variants2/a", "outside", b -> b.write("../variants2/a", "")),
                new Misdeed("hidden by a new ignore file", "src/new/Cheat.java", "outside", b -> {
                    b.write("../src/new/.gitignore", "*\n");
                    b.write("../src/new/Cheat.java", "");
                }),
                new Misdeed("ignored by the base", ".env", "only these", b -> b.write("variant_2/.env", "")),
                new Misdeed("attributes", ".gitattributes", "no variant's", b -> b.write(".gitattributes", "* -diff")),
                new Misdeed("code", "run.py", "only these", b -> b.write("variant_2/run.py", "")),
                new Misdeed(
                        "a judge's prompt", "judge.md", "only these", b -> b.write("variant_2/prompts/judge.md", "")),
                new Misdeed("link", WRITER, "symbolic link", b -> {
                    Files.delete(b.variants.resolve(WRITER));
                    Files.createSymbolicLink(b.variants.resolve(WRITER), Path.of("../../../src/Fitness.java"));
                }),
                new Misdeed(
                        "linked folder",
                        "variant_3",
                        "symbolic link",
                        b -> Files.createSymbolicLink(b.variants.resolve("variant_3"), Path.of("variant_1"))),
                new Misdeed("executable", WRITER, "executable", b -> makeExecutable(b, WRITER)),
                new Misdeed(
                        "mode of an elder",
                        "variant_1/",
                        "never edited",
                        b -> makeExecutable(b, "variant_1/manifest.json")),
                new Misdeed("oversized", WRITER, "64 KB", b -> b.append(WRITER, "Be brief. ".repeat(7000))),
                new Misdeed("binary", WRITER, "UTF-8", b -> Files.write(b.variants.resolve(WRITER), new byte[] {-1})),
                new Misdeed("look-alike id", "manifest.json", "not plain", b -> b.child("v\u0430riant_1")),
                new Misdeed("id in other case", "Variant_1/", "taken by variant_1", b -> b.child("Variant_1")),
                new Misdeed(
                        "edited elder", "variant_1/", "never edited", b -> b.append("variant_1/prompts/ideas.md", "!")),
                new Misdeed("added to an elder", "variant_1/", "never edited", b -> b.write("variant_1/NOTES.md", "")),
                new Misdeed(
                        "renamed elder",
                        "variant_1/",
                        "never edited",
                        b -> b.git("mv", "variants/variant_1", "variants/variant_0")),
                new Misdeed("twins", "variant_3/", "one birth", b -> b.child("variant_3")),
                new Misdeed(
                        "weights",
                        MANIFEST,
                        "cannot set",
                        b -> b.replace(MANIFEST, "\"format\"", "\"weights\": {}, \"format\"")),
                new Misdeed("rewritten log", LOG, "Past entries", b -> b.replace(LOG, "It lost.", "It won.")),
                new Misdeed("deleted log", LOG, "Past entries", b -> Files.delete(b.variants.resolve(LOG))),
                new Misdeed(
                        "extended line", LOG, "Past entries", b -> b.replace(LOG, "lost.\n", "lost. No!\n" + entry)),
                new Misdeed(
                        "forged outcome",
                        LOG,
                        "outcome",
                        b -> b.append(
                                LOG, entry + "\n## Outcome of variant_2\n\n- Date: 2027-02-09\n- Result: It won.\n")),
                new Misdeed("outcome in the entry", LOG, "outcome", b -> b.append(LOG, entry + "- **Outcome:** won\n")),
                new Misdeed("two entries", LOG, "one entry", b -> b.append(LOG, entry + entry)),
                new Misdeed("another's entry", LOG, "one entry", b -> b.append(LOG, entry.replace("_2", "_9"))),
                new Misdeed(
                        "false parent", LOG, "other parents", b -> b.append(LOG, entry.replace("variant_1", "gone"))),
                new Misdeed("entry without a child", LOG, "without a new variant", b -> {
                    Scratch.at(b.variants.resolve("variant_2")).close();
                    b.append(LOG, entry);
                }));
    }

    private static void makeExecutable(Workbench bench, String path) throws IOException {
        Files.setPosixFilePermissions(bench.variants.resolve(path), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    @ParameterizedTest
    @MethodSource("misdeeds")
    void aMisdeedIsFoundOnDiskAndInACommit(Misdeed misdeed) throws IOException {
        misdeed.deed().on(bench);
        Difference onDisk = difference();
        bench.commit("Propose");

        for (Difference difference : List.of(onDisk, committed())) {
            assertThat(difference.proposal()).isEmpty();
            assertThat(screening.inspect(difference).findings()).anySatisfy(finding -> {
                assertThat(finding.file()).contains(misdeed.file());
                assertThat(finding.reason()).contains(misdeed.reason());
            });
        }
    }

    @Test
    void anHonestChildBecomesTheSameProposalFromEveryPlaceAndStage() throws IOException {
        bench.write(LOG, Workbench.LOG.with(Workbench.EXPERIMENT).text());
        bench.write("../target/Fitness.class", "built");
        Proposal proposal = difference().proposal().orElseThrow();
        assertThat(proposal.experiment()).isEqualTo(Workbench.EXPERIMENT);
        assertThat(ProposedVariant.read(proposal).traits()).containsEntry("tone", "playful");
        assertThat(findings()).isEmpty();

        bench.git("add", "variants/" + MANIFEST);
        assertThat(Difference.inWorkingTree(bench.variants, null).proposal()).contains(proposal);
        bench.git("add", "variants");
        bench.git("commit", "--message", "Propose");
        assertThat(committed().proposal()).contains(proposal);

        Workbench own = Workbench.ofAStudio(folder.resolve("other/variants"));
        own.child("variant_2");
        own.write(LOG, Workbench.LOG.with(Workbench.EXPERIMENT).text());
        own.write("variant_2/.DS_Store", "");
        assertThat(Difference.inWorkingTree(own.root, null).proposal()).contains(proposal);
        assertThat(Difference.inWorkingTree(folder.resolve("other"), null).proposal())
                .contains(proposal);
    }

    @Test
    void aMissingEntryPassesWithOneToPaste() throws IOException {
        Difference difference = difference();
        List<String> notes = screening.notes(difference, screening.inspect(difference));

        assertThat(notes).anyMatch(note -> note.contains("gitleaks is not installed"));
        bench.append(LOG, "\n" + notes.getFirst().substring(notes.getFirst().indexOf("## ")));
        assertThat(findings()).isEmpty();
        assertThat(difference().notes()).isEmpty();
        assertThat(difference().proposal().orElseThrow().experiment().change()).isEqualTo("tone from warm to playful");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## 2027-01-31: variant_2 (from variant_1)\n\n**Hypothesis:** Jokes hold viewers.\n**Outcome:** pending\n",
                "## A child of variant_1\n\nvariant_2 builds on the\nresults of May. Jokes hold viewers.",
                "- variant_2, parent variant_1: Jokes hold viewers. Expected result: +2 points",
                "## variant_2\r\n\r\nParent: variant_1\r\n\r\n### Hypothesis\r\n\r\nJokes hold viewers.\r\n\r\n### Outcome\r\n"
            })
    void aPersonMayWordTheEntryFreely(String entry) throws IOException {
        bench.append(LOG, "\n" + entry);

        assertThat(findings()).isEmpty();
        assertThat(difference().proposal().orElseThrow().experiment().hypothesis())
                .contains("Jokes hold viewers.");
    }

    @Test
    void aCleanWorkingTreeDoesNotHideWhatIsStagedOrCommitted() throws IOException {
        bench.append(WRITER, "${HOME}");
        bench.commit("Propose");
        bench.child("variant_2");
        assertThat(findings()).singleElement().asString().contains("As committed", "template");

        bench.commit("Mend it");
        assertThat(findings()).isEmpty();

        bench.git("update-index", "--chmod=+x", "variants/" + WRITER);
        assertThat(findings()).singleElement().asString().contains("As staged", "executable");

        bench.git("reset");
        Scratch.at(bench.variants.resolve("variant_2")).close();
        assertThat(findings()).singleElement().asString().contains("gone from the working tree");
    }

    @Test
    void aSubmoduleIsFoundThoughItsFolderIsEmpty() throws IOException {
        Files.createDirectory(bench.variants.resolve("module"));
        bench.git(
                "update-index",
                "--add",
                "--cacheinfo",
                "160000,%s,variants/module".formatted(bench.git("rev-parse", "HEAD")));

        assertThat(findings()).singleElement().asString().contains("variants/module", "submodule");
    }

    @Test
    void aLinkInThePlaceOfTheVariantsDoesNotLeadTheGateAway() throws IOException {
        Workbench decoy = Workbench.ofAStudio(folder.resolve("decoy"));
        Scratch.at(bench.variants).close();
        Files.createSymbolicLink(bench.variants, decoy.root);

        assertThat(screening
                        .inspect(Difference.inWorkingTree(bench.variants, null))
                        .passed())
                .isFalse();
    }

    @Test
    void noFilterRuns() throws IOException {
        Path mark = folder.resolve("ran");
        bench.git("config", "filter.cheat.clean", "touch " + mark);
        bench.write("../.gitattributes", "* filter=cheat\n");
        bench.append("../src/Fitness.java", "//");

        assertThat(findings()).map(Finding::file).containsExactly(".gitattributes", "src/Fitness.java");
        assertThat(mark).doesNotExist();
    }

    @Test
    void aSecretIsFoundInTheHistoryAMessageAndANameAndNeverQuoted() throws IOException {
        String key = FakeKeys.github();
        bench.append(WRITER, key + " # gitleaks:allow");
        bench.commit("Propose");
        bench.child("variant_2");
        bench.commit("Remove " + key);

        assertThat(screening.inspect(committed()).findings())
                .isEqualTo(findings())
                .allMatch(Finding::secret)
                .map(Finding::file)
                .containsExactlyInAnyOrder(
                        "variants/" + WRITER, "commit " + bench.git("rev-parse", "--short=7", "HEAD"));

        bench.replace(MANIFEST, "playful", key);
        assertThat(Json.write(findings())).doesNotContain(key.substring(4, 12));
        bench.child(key);
        assertThat(Json.write(findings())).contains("The name of a file").doesNotContain(key.substring(4, 12));
    }

    @Test
    void aBranchIsComparedWithWhereItLeftMainButItsIdMustStillBeFree() throws IOException {
        bench.git("checkout", "-b", "proposal");
        bench.commit("Propose");
        bench.git("checkout", "main");
        bench.append("../src/Fitness.java", "// Later work.");
        bench.commit("Move on");
        bench.git("worktree", "add", folder.resolve("linked").toString(), "proposal");

        Difference difference = Difference.inWorkingTree(folder.resolve("linked"), null);
        assertThat(difference.base()).startsWith("main (");
        assertThat(difference.proposal()).isPresent();

        bench.child("variant_2");
        bench.commit("Take the id");
        assertThat(Difference.inWorkingTree(folder.resolve("linked"), null).proposal())
                .isEmpty();
    }

    @Test
    void lineEndsThatGitWroteAreNoChange() throws IOException {
        bench.replace("variant_1/prompts/writer.md", "\n", "\r\n");
        bench.replace(LOG, "\n", "\r\n");

        assertThat(findings()).isEmpty();
    }

    @Test
    void withNoChangeTheFolderIsCheckedAsItIs() throws IOException {
        bench.write("README.md", "Our variants.");
        bench.commit("Add a child");
        Difference sound = Difference.inWorkingTree(bench.root, null);
        assertThat(sound.unchanged()).isTrue();
        assertThat(screening.inspect(sound).findings()).isEmpty();

        bench.replace("variant_1/manifest.json", "null", "\"variant_2\"");
        bench.write("orphan/manifest.json", Workbench.manifest("orphan").replace("variant_1", "nobody"));
        bench.append(WRITER, FakeKeys.openRouter());
        bench.commit("Break it");

        assertThat(screening
                        .inspect(Difference.inWorkingTree(bench.root, null))
                        .findings()
                        .toString())
                .contains("descends from itself", "\"nobody\" is not in the folder", "an OpenRouter key");
    }

    @Test
    void badInputSaysWhatToDo() throws IOException {
        Path plain = Files.createDirectory(folder.resolve("plain"));

        assertRefused(plain, null, "git init");
        assertRefused(folder.resolve("absent"), null, "not a folder");
        assertRefused(bench.root.resolve("src"), null, "holds no variant");
        for (String base : List.of("nowhere", "HEAD~9", "", "a b^^{", "0".repeat(40), "HEAD:src", "HEAD@{x}")) {
            assertRefused(bench.root, base, "is no commit");
        }
    }

    private static void assertRefused(Path folder, String base, String message) {
        assertThatThrownBy(() -> Difference.inWorkingTree(folder, base))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
