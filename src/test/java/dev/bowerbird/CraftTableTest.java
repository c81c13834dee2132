package dev.bowerbird;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CraftTableTest {
    private static final Pattern NAMED = Pattern.compile("`(\\w+Test)\\.(\\w+)`");

    @Test
    void everyRuleNamesTestsThatExist() throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
            sources = files.toList();
        }
        List<String> rules = Files.readAllLines(Path.of("docs/craft.md")).stream()
                .filter(line -> line.startsWith("| ") && !line.matches(".*\\| (Tests|---) \\|"))
                .toList();

        assertThat(rules).hasSize(30).allMatch(NAMED.asPredicate());
        for (MatchResult named :
                NAMED.matcher(String.join("\n", rules)).results().toList()) {
            assertThat(sources.stream().filter(file -> file.endsWith(named.group(1) + ".java")))
                    .as(named.group())
                    .anySatisfy(file -> assertThat(Files.readString(file).contains("void " + named.group(2) + "("))
                            .isTrue());
        }
    }
}
