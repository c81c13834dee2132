package dev.bowerbird.director.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryFixture;
import dev.bowerbird.director.memory.MemoryNote;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class AgentsTest {

    @TempDir
    Path root;

    private Agents agents;
    private Path folder;

    /** With no database, events are not logged. */
    public static Agents in(Path root) {
        StudioFolder studio = new StudioFolder(root);
        return new Agents(studio, new Settings(studio, Map.of()), new EventLog(Clock.systemUTC()), Clock.systemUTC());
    }

    @BeforeEach
    void open() {
        agents = in(root.resolve("studio"));
        folder = root.resolve("studio/agents");
    }

    @Test
    void theDirectorStaysTheDirectorThroughRenamesAndNewAgents() throws IOException {
        assertThat(agents.directorsMemory()).isEmpty();
        Files.createDirectories(folder.resolve(".new.part/.git"));
        Agent first = agents.get(null);
        Agent renamed = agents.change(first, new AgentSettings("Zoë", 5, null, null, true));
        agents.create("director");

        assertThat(renamed).isEqualTo(new Agent(first.id(), "Zoë", 5, 24, 100, true));
        assertThat(List.of(agents.get(null), agents.get("ZOË"), agents.get(first.id())))
                .containsOnly(renamed);
        assertThatThrownBy(() -> agents.create("zoë")).hasMessageContaining("already");
        assertThatThrownBy(() -> agents.change(renamed, AgentSettings.renaming("Director")))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> agents.create("../up")).hasMessageContaining("name");
        assertThat(agents.memory(first).history("", 0, 9))
                .extracting(MemoryCommit::message)
                .containsExactly("Rename director to Zoë", "Make the agent director");
        assertThatThrownBy(() -> agents.memory(first)
                        .revert(agents.memory(first)
                                .history("", 1, 1)
                                .getFirst()
                                .id()))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aFileAsPeopleSaveItIsReadAndKeepsItsComments() throws IOException {
        Agent agent = agents.get(null);
        Path file = folder.resolve(agent.id()).resolve("agent.yaml");
        Files.writeString(
                file, "\uFEFF# Mine\r\nName: Ada\r\nreflect-every: '7'\r\nautoPush: yes\r\narchive_every:\r\n");

        assertThat(agents.get(null)).isEqualTo(new Agent(agent.id(), "Ada", 7, 24, 100, true));
        agents.change(agent, new AgentSettings(null, 9, 2, null, null));
        assertThat(agents.get(null)).isEqualTo(new Agent(agent.id(), "Ada", 9, 2, 100, true));
        assertThat(file).content().contains("# Mine");
    }

    @ParameterizedTest
    @CsvSource({
        "reflect_every: often, reflect_every must be",
        "format: 2, Upgrade",
        "name: [, not valid YAML",
        "words, must have lines"
    })
    void aBrokenFileIsNamedAndCostsTheStudioNeitherItsDirectorNorItsLessons(String text, String why)
            throws IOException {
        Agent agent = agents.get(null);
        Files.writeString(folder.resolve(agent.id()).resolve("agent.yaml"), text);

        assertThatThrownBy(() -> agents.get(null)).hasMessageContainingAll("agent.yaml", why);
        assertThat(agents.roll().problems()).singleElement().asString().contains(why);
        assertThat(agents.directorsMemory()).isPresent();
    }

    @Test
    void foldersAreAdoptedWithOrWithoutGitAndSettings() throws IOException {
        put("plain/system/voice.md", "Dry.");
        put("plain/photo.jpg", "Not a note.");
        put("versioned/system/voice.md", "Warm.");
        put("versioned/agent.yaml", "reflect_every: 3\n");
        MemoryFixture.git(folder.resolve("versioned"), "init", "-b", "master");
        MemoryFixture.git(folder.resolve("versioned"), "add", ".");
        MemoryFixture.git(folder.resolve("versioned"), "commit", "-m", "From before");
        Files.createSymbolicLink(folder.resolve("linked"), Files.createDirectory(root.resolve("outside")));

        Agent plain = agents.get("plain");
        Agent versioned = agents.get("versioned");
        put("Plain/system/voice.md", "Drier.");

        assertThat(agents.roll().agents()).containsExactly(plain, versioned);
        assertThat(agents.get(null)).isEqualTo(plain);
        assertThat(agents.memory(plain).notes("system/"))
                .extracting(MemoryNote::text)
                .containsExactlyInAnyOrder("Dry.", "Drier.");
        assertThat(folder.resolve(plain.id()).resolve("photo.jpg")).exists();
        assertThat(versioned.reflectEvery()).isEqualTo(3);
        assertThat(agents.memory(versioned).history("", 0, 9))
                .extracting(MemoryCommit::message)
                .endsWith("From before");
        assertThat(agents.roll().problems()).singleElement().asString().contains("linked is a link");
        assertThat(root.resolve("outside")).isEmptyDirectory();
    }

    @Test
    void aCloneIsTheSameAgentInAnotherStudio() throws IOException {
        MemoryFixture.git(root, "init", "--bare", "remote.git");
        String address = root.resolve("remote.git").toString();
        Agents others = in(root.resolve("other"));
        assertThatThrownBy(() -> others.cloneFrom(address, null)).hasMessageContaining("empty");
        Agent agent = agents.create("Ada");
        agents.remote(agent).point(address);
        agents.remote(agent).push();

        assertThat(others.cloneFrom(address, null)).isEqualTo(agent).isEqualTo(others.get(null));
        assertThat(others.memory(agent).head()).isEqualTo(agents.memory(agent).head());
        assertThatThrownBy(() -> others.cloneFrom(address, "Twin")).hasMessageContaining("memory pull");
    }

    private void put(String path, String text) throws IOException {
        WholeFiles.write(folder.resolve(path), text);
    }
}
