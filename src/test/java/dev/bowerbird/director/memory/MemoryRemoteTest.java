package dev.bowerbird.director.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryRemoteTest {

    private static final JournalEntry ENTRY =
            new JournalEntry(Instant.parse("2026-03-01T10:00:00Z"), "key", "note", "A note", "As it happened.");

    @TempDir
    Path root;

    private MemoryFixture here;
    private MemoryFixture there;

    @BeforeEach
    void twoClones() throws IOException {
        MemoryFixture.git(root, "init", "--bare", "remote.git");
        here = MemoryFixture.in(root.resolve("here"));
        there = MemoryFixture.in(root.resolve("there"));
        here.memory()
                .begin(
                        "Begin",
                        "name: one\nreflect_every: 25\narchive_every: 100\n",
                        MemoryNote.of("system/a.md", "A", "First."));
        remote(here).point(root.resolve("remote.git").toString());
        remote(there).point("file://" + root.resolve("remote.git"));
    }

    @Test
    void twoClonesThatBothChangedEverythingConvergeAndLoseNeitherSide() throws IOException {
        here.write("ledger/lessons/edited.md", "Old.");
        here.write("ledger/lessons/removed.md", "Old.");
        here.write("ledger/lessons/long.md", "One.\nTwo.\nThree.\nFour.\n");
        here.write("state/cursor.md", "1");
        converge();
        here.write("system/a.md", "Mine.");
        there.write("system/a.md", "Theirs.");
        here.remove("ledger/lessons/edited.md");
        there.write("ledger/lessons/edited.md", "Edited.");
        there.remove("ledger/lessons/removed.md");
        here.write("ledger/lessons/long.md", "1.\nTwo.\nThree.\nFour.\n");
        there.write("ledger/lessons/long.md", "One.\nTwo.\nThree.\n4.\n");
        here.write("state/cursor.md", "2");
        there.write("state/cursor.md", "3");
        here.write("archive/x.md", "A file.");
        there.write("archive/x.md/y.md", "A folder.");
        here.memory().describe("Set", text -> text.replace("25", "5").replace("one", "mine"));
        there.memory().describe("Set", text -> text.replace("100", "7").replace("one", "theirs"));

        converge();

        assertThat(here.texts("system/")).containsExactlyInAnyOrder("Mine.", "Theirs.");
        assertThat(here.texts("ledger/")).containsExactly("Edited.", "1.\nTwo.\nThree.\n4.");
        assertThat(here.texts("archive/")).containsExactlyInAnyOrder("A file.", "A folder.");
        assertThat(here.texts("state/cursor.md")).containsExactly("3");
        assertThat(here.texts(TreeMerge.CONFLICTS)).containsExactly("2");
        assertThat(here.file("agent.yaml")).hasContent("name: theirs\nreflect_every: 5\narchive_every: 7\n");
        assertThat(here.git("grep", "-h", "name: mine")).isEqualTo("name: mine");
    }

    @Test
    void aJournalThatARemoteRewroteIsPutBackUnlessTheOwnerRevertedTheEntry() throws IOException {
        JournalEntry removed = new JournalEntry(ENTRY.at(), "removed", "note", "Removed", "Removed by git.");
        new Journal(here.memory()).add(Author.STUDIO, List.of(ENTRY, removed));
        new JournalEntry(ENTRY.at(), "struck", "note", "Struck", "Reverted.").addTo(here.memory(), Author.DIRECTOR);
        String struck = here.memory().head();
        converge();
        there.memory().revert(struck);
        Files.writeString(there.file(ENTRY.note().path()), "Rewritten.");
        Files.delete(there.file(removed.note().path()));
        there.git("commit", "-am", "Rewrite the past");
        remote(there).push();

        converge();

        assertThat(there.memory().read(ENTRY.note().path())).contains(ENTRY.note());
        assertThat(there.texts("journal/"))
                .containsExactlyInAnyOrder("As it happened.", "Rewritten.", "Removed by git.");
    }

    @Test
    void aHeldChangeDoesNotEscapeAsTheOtherSideOfAConflict() throws IOException {
        here.write("ledger/lessons/a.md", "Old.");
        converge();
        new Holds(here.memory())
                .hold(here.write(Author.DIRECTOR, "ledger/lessons/a.md", "Planted."), "It gives orders.");
        there.write("ledger/lessons/a.md", "Sound.");

        converge();

        assertThat(there.texts("ledger/")).containsExactly("Old.");
    }

    @Test
    void memoriesThatBeganApartConvergeAndALinkIsNotPutInTheFolder() throws IOException {
        there.memory().begin("Begin", "name: two\n", MemoryNote.of("system/b.md", "B", "Second."));
        converge();
        Files.createSymbolicLink(there.file("skills"), root);
        there.git("add", "skills");
        there.git("commit", "-m", "A link");
        remote(there).push();

        remote(here).pull();

        assertThat(here.texts("")).containsExactly("First.", "Second.");
        assertThat(here.file("skills")).doesNotExist();
    }

    @Test
    void aFailureIsShownWithoutAPasswordAndRetriedLater() throws IOException {
        Files.move(root.resolve("remote.git"), root.resolve("away.git"));
        assertThatThrownBy(remote(here)::push).hasMessageContaining("there is no repository there");
        RemoteStatus failed = remote(here).status();
        assertThat(failed.failure()).contains("there is no repository there");
        assertThat(failed.pushDue(failed.tried())).isFalse();
        assertThat(failed.pushDue(failed.tried().plusSeconds(30))).isTrue();

        Files.move(root.resolve("away.git"), root.resolve("remote.git"));
        assertThat(remote(here).push().remote())
                .returns("", RemoteStatus::failure)
                .returns(false, RemoteStatus::unpushed);

        String withPassword = "https://owner:hidden-word@example.com/memory.git";
        assertThatThrownBy(() -> remote(here).point(withPassword)).hasMessageNotContaining("hidden-word");
        here.git("remote", "set-url", "origin", withPassword);
        assertThat(remote(here).status().toString())
                .contains("no user, password")
                .doesNotContain("hidden-word");
    }

    @Test
    void anotherStudiosFolderIsNotPushedTo() {
        remote(here).point(there.memory().folder().toString());

        assertThatThrownBy(remote(here)::push).hasMessageContaining("bare repository");
    }

    private void converge() throws IOException {
        remote(here).push();
        remote(there).push();
        remote(here).pull();
        assertThat(here.memory().head()).isEqualTo(there.memory().head());
        here.assertGitFindsItSound();
        there.assertGitFindsItSound();
    }

    private static MemoryRemote remote(MemoryFixture clone) {
        return new MemoryRemote(clone.memory(), null);
    }
}
