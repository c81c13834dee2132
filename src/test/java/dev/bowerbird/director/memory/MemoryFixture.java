package dev.bowerbird.director.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** A memory in a studio folder of its own, which the git program can look at too. */
public record MemoryFixture(Memory memory) {

    public static MemoryFixture in(Path root) throws IOException {
        StudioFolder studio = new StudioFolder(root);
        Path folder = Files.createDirectories(studio.agents().resolve("one"));
        Memory.init(folder);
        return new MemoryFixture(new Memory(studio, folder, Clock.systemUTC(), _ -> {}));
    }

    public static String git(Path folder, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=owner", "-c", "user.email=owner@example.com"));
        command.addAll(List.of(arguments));
        Process git = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(git.onExit().join().exitValue()).as(output).isZero();
        return output.strip();
    }

    public String git(String... arguments) throws IOException {
        return git(memory.folder(), arguments);
    }

    public String write(String path, String text) {
        return write(Author.OWNER, path, text);
    }

    public String write(Author author, String path, String text) {
        return memory.change(author, "Write " + path, List.of(new MemoryEdit(path, text)))
                .orElseThrow()
                .id();
    }

    public void remove(String path) {
        memory.change(Author.OWNER, "Remove " + path, List.of(MemoryEdit.remove(path)));
    }

    public Path file(String path) {
        return memory.folder().resolve(path);
    }

    public List<String> texts(String within) {
        return memory.trusted(within).stream().map(MemoryNote::text).toList();
    }

    public void assertGitFindsItSound() throws IOException {
        assertThat(git("status", "--porcelain")).isEmpty();
        git("fsck", "--strict");
    }
}
