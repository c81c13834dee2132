package dev.bowerbird.director.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.director.memory.MemoryNote;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkillSearchTest {
    @TempDir
    Path user;

    @TempDir
    Path project;

    @Test
    void eachTierShadowsThoseBelowIt() throws IOException {
        assertThat(search().named("Weekly Review").tier()).isEqualTo(SkillTier.BUNDLED);
        write(user, "mine/SKILL.md", file("weekly-review", "The user's."));
        assertThat(search().named("weekly-review").text()).isEqualTo("The user's.");
        MemoryNote agents = MemoryNote.parse("skills/review/SKILL.md", file("weekly-review", "The agent's."));
        assertThat(search(agents).named("weekly-review").text()).isEqualTo("The agent's.");
        write(project, "review/SKILL.md", file("weekly-review", "The project's."));

        SkillShelf shelf = search(agents);

        assertThat(shelf.named("weekly-review").text()).isEqualTo("The project's.");
        assertThat(shelf.named("weekly-review").shadows())
                .containsExactly(SkillTier.BUNDLED, SkillTier.USER, SkillTier.AGENT);
        assertThat(shelf.skills()).extracting(Skill::name).isEqualTo(SkillSearch.BUNDLED);
        assertThat(shelf.problems()).isEmpty();
    }

    @Test
    void aBrokenFileIsNamedAndHidesNothing() throws IOException {
        write(project, "a/SKILL.md", "---\nname: post-mortem\n---\nNo description.");
        write(project, "b/SKILL.md", file("series-plan", ""));
        write(project, "c/SKILL.md", file("long", "x".repeat(SkillFile.LONGEST_TEXT + 1)));
        Files.write(
                write(project, "d/SKILL.md", ""), file("latin", "Café au lait").getBytes(StandardCharsets.ISO_8859_1));
        write(project, "e/SKILL.md", file("sound", "Fine."));
        write(project, "f/SKILL.md", file("sound", "Twice."));
        write(project, "g.md", file("loose", "Astray."));

        SkillShelf shelf = search();

        assertThat(shelf.skills())
                .extracting(Skill::name)
                .containsExactly("post-mortem", "series-plan", "sound", "weekly-review");
        assertThat(shelf.named("post-mortem").tier()).isEqualTo(SkillTier.BUNDLED);
        assertThat(shelf.problems())
                .zipSatisfy(
                        List.of("description:", "no steps", "over 8000", "not UTF-8", "same name", "is a folder"),
                        (problem, cause) -> assertThat(problem)
                                .startsWith(project.toString())
                                .contains(cause));
        assertThatThrownBy(() -> shelf.named("../long"))
                .isInstanceOf(MissingException.class)
                .hasMessageContaining("sound");
    }

    @Test
    void readsAFileAsPeopleSaveIt() throws IOException {
        String typed =
                "\uFEFF\r\n---\r\nName: Launch Day\r\nDescription: Use when: a \"big\" $1 video goes out\r\n---\r\nCheck it.\r\n";
        write(project, "one/skill.md", typed);
        Files.write(write(user, "two/SKILL.md", ""), typed.getBytes(StandardCharsets.UTF_16LE));

        Skill skill = search().named("launch-day");

        assertThat(skill.description()).isEqualTo("Use when: a \"big\" $1 video goes out");
        assertThat(skill.text()).isEqualTo("Check it.");
        assertThat(skill.shadows()).containsExactly(SkillTier.USER);
    }

    @Test
    void aVariableMovesTheUsersFolder() {
        StudioFolder studio = new StudioFolder(project);

        assertThat(Skills.userFolder(new Settings(studio, Map.of("XDG_CONFIG_HOME", "/config"))))
                .isEqualTo(Path.of("/config/bowerbird/skills"));
        assertThat(Skills.userFolder(
                        new Settings(studio, Map.of("XDG_CONFIG_HOME", "/config", "BOWERBIRD_SKILLS", "/mine"))))
                .isEqualTo(Path.of("/mine"));
    }

    private SkillShelf search(MemoryNote... agents) {
        return SkillSearch.through(user, List.of(agents), project);
    }

    private static String file(String name, String text) {
        return "---\nname: %s\ndescription: A method.\n---\n%s\n".formatted(name, text);
    }

    private static Path write(Path folder, String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
