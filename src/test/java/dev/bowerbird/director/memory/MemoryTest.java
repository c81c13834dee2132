package dev.bowerbird.director.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.RefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {

    private static final String LESSON = "ledger/lessons/hooks.md";
    private static final JournalEntry ENTRY =
            new JournalEntry(Instant.parse("2026-03-01T10:00:00Z"), "key", "note", "A note", "As it happened.");

    @TempDir
    Path root;

    private MemoryFixture one;
    private Memory memory;

    @BeforeEach
    void open() throws IOException {
        one = MemoryFixture.in(root.resolve("studio"));
        memory = one.memory();
    }

    @Test
    void everyChangeIsACommitThatGitReadsAndARevertTakesBack() throws IOException {
        one.write("system/a.md", "A");
        one.write("system/a-b.md", "B");
        one.write("system/a/c.md", "C");
        String first = one.write(Author.DIRECTOR, LESSON, "Short.");
        String second = one.write(Author.REFLECTION, LESSON, "Shorter.");

        assertThat(memory.difference(second)).containsExactly(new FileDifference(LESSON, "Short.", "Shorter."));
        assertThat(memory.history(LESSON, 0, 9))
                .extracting(MemoryCommit::author)
                .containsExactly("reflection", "director");
        assertThatThrownBy(() -> memory.revert(first)).hasMessageContaining("has changed since");
        memory.revert(second);
        memory.revert(first);
        assertThatThrownBy(() -> memory.revert(first)).hasMessageContaining("taken back already");
        assertThat(one.file("ledger")).doesNotExist();
        one.assertGitFindsItSound();
    }

    @ParameterizedTest
    @CsvSource({
        "DIRECTOR, system/a.md", "SUBCONSCIOUS, system/a.md", "REFLECTION, system/a.md", "ARCHIVIST, system/a.md",
        "STUDIO, system/a.md", "SUBAGENT, system/a.md", "DIRECTOR, archive/a.md", "DICTATION, skills/a/SKILL.md",
        "DIRECTOR, state/held/a.md", "SUBAGENT, inbox/a.md", "OWNER, ledger/a.md", "OWNER, agent.yaml",
        "OWNER, ledger/lessons/../../system/a.md", "OWNER, system/.git/a.md", "OWNER, other/a.md", "OWNER, System/a.md"
    })
    void aDomainRefusesWhatIsNotForIt(Author author, String path) {
        assertThatThrownBy(() -> one.write(author, path, "Words.")).isInstanceOf(BadInputException.class);
        assertThat(memory.head()).isEmpty();
    }

    @Test
    void aJournalEntryIsWrittenOnceAndNotAgainAfterTheOwnerRevertsIt() {
        ENTRY.addTo(memory, Author.STUDIO);
        String added = memory.head();
        ENTRY.addTo(memory, Author.STUDIO);

        assertThat(memory.head()).isEqualTo(added);
        assertThatThrownBy(() -> one.write(ENTRY.note().path(), "Otherwise.")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> one.remove(ENTRY.note().path())).isInstanceOf(RefusedException.class);
        memory.revert(added);
        ENTRY.addTo(memory, Author.STUDIO);
        assertThat(one.texts("journal/")).isEmpty();
    }

    @Test
    void aHeldChangeIsShownAsNotMadeUntilItIsAllowed() {
        one.write(LESSON, "Sound.");
        Holds holds = new Holds(memory);
        List<String> planted = List.of(one.write(LESSON, "Planted."), one.write(LESSON, "Planted twice."));
        planted.forEach(commit -> holds.hold(commit, "It gives orders."));
        one.write("state/held/stray.md", "It names no commit.");

        assertThat(one.texts("ledger/")).containsExactly("Sound.");
        assertThat(MemorySearch.in(memory, "planted", 5)).isEmpty();
        planted.forEach(holds::allow);
        assertThat(one.texts("ledger/")).containsExactly("Planted twice.");
    }

    @Test
    void systemHasABoundForEachChannel() {
        Preferences preferences = new Preferences(memory);
        for (int number = 0; number < 5; number++) {
            preferences.keep(number + "x".repeat(900), "one");
        }
        preferences.keep("y".repeat(900), "two");

        assertThatThrownBy(() -> preferences.keep("z".repeat(900), "")).hasMessageContaining("at most 5000 bytes");
    }

    @Test
    void aPreferenceIsKeptOnceAndGrowsInItsFile() {
        Preferences preferences = new Preferences(memory);
        preferences.keep("No puns.", "");

        assertThat(preferences.keep("no  PUNS", "main")).isEmpty();
        preferences.keep("No puns. Except on Fridays.", "");
        assertThat(one.texts("system/")).containsExactly("No puns. Except on Fridays.");
    }

    @Test
    void filesEditedByHandAreCommittedAsTheOwnersButTheJournalIsPutBack() throws IOException {
        one.write(LESSON, "Short.");
        one.write("system/gone.md", "Gone soon.");
        ENTRY.addTo(memory, Author.STUDIO);
        Files.writeString(one.file(LESSON), "Brief.");
        Files.delete(one.file("system/gone.md"));
        Files.writeString(one.file("system/My voice.md"), "\uFEFF---\r\nChannel: Main\r\n---\r\nDry.\r\n");
        Files.writeString(one.file("keys.env"), "Not a note.");
        Files.writeString(one.file(ENTRY.note().path()), "As I wish it had.");

        String later = one.write(Author.DIRECTOR, "ledger/lessons/other.md", "Other.");

        assertThat(memory.commit(later).paths()).containsExactly("ledger/lessons/other.md");
        assertThat(memory.history("", 1, 1).getFirst())
                .returns("owner", MemoryCommit::author)
                .returns(List.of(LESSON, "system/My voice.md", "system/gone.md"), MemoryCommit::paths);
        assertThat(memory.read("system/My voice.md").orElseThrow().channel()).isEqualTo("main");
        memory.takeHandEdits(true);
        assertThat(memory.read(ENTRY.note().path())).contains(ENTRY.note());
        assertThat(one.texts("journal/")).containsExactlyInAnyOrder("As it happened.", "As I wish it had.");
        assertThat(one.git("status", "--porcelain")).isEqualTo("?? keys.env");
    }

    @Test
    void aKillAfterTheBranchMovedLeavesNothingToBeTakenForTheOwners() throws IOException {
        String before = one.write(LESSON, "Short.");
        byte[] index = Files.readAllBytes(one.file(".git/index"));
        String after = one.write(Author.DIRECTOR, LESSON, "Shorter.");
        Files.writeString(one.file(LESSON), "Short.");
        Files.write(one.file(".git/index"), index);
        Files.writeString(one.file("ledger/lessons/.519b722c-74d8-46db-b8c2-bb97f437c7f2.part"), "Sho");
        Files.writeString(one.file(".git/bowerbird-moving"), before);
        for (String lock : List.of(".git/index.lock", ".git/refs/heads/main.lock")) {
            Files.setLastModifiedTime(Files.createFile(one.file(lock)), FileTime.from(Instant.EPOCH));
        }

        memory.takeHandEdits(true);

        assertThat(memory.head()).isEqualTo(after);
        assertThat(one.file(LESSON)).hasContent("Shorter.");
        Files.writeString(one.file(".git/index"), "Cut off");
        one.write("system/a.md", "It goes on.");
        one.assertGitFindsItSound();
    }

    @Test
    void noLinkIsReadOrWrittenThrough() throws IOException {
        Path outside = Files.createDirectory(root.resolve("outside"));
        Files.writeString(outside.resolve("private.md"), "Private.");
        one.write("system/a.md", "A");
        Files.createSymbolicLink(one.file("system/linked.md"), outside.resolve("private.md"));
        Files.createSymbolicLink(one.file("ledger"), outside);
        one.git("add", "system");
        one.git("commit", "-m", "A link");

        memory.takeHandEdits(true);

        assertThat(one.texts("")).containsExactly("A");
        assertThatThrownBy(() -> one.write(LESSON, "Through.")).hasMessageContaining("Remove the link");
        assertThat(outside.toFile().list()).containsExactly("private.md");
    }

    @Test
    void aSearchRanksRareWordsFirstAndKnowsTheirForms() {
        one.write("archive/2026-01.md", "The video on Mars was rejected for its puns.");
        one.write(LESSON, "A video should be short.");
        one.write("ledger/lessons/other.md", "End each video on the payoff.");
        one.write("state/cursor.md", "pun");

        assertThat(MemorySearch.in(memory, "videos with a pun", 5))
                .hasSize(3)
                .first()
                .returns("archive/2026-01.md", MemorySearch.MemoryHit::path);
    }
}
