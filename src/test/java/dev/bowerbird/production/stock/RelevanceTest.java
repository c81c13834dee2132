package dev.bowerbird.production.stock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Meaning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelevanceTest {
    private static final Map<String, List<String>> SCRIPTS = Map.of(
            "planet",
                    List.of(
                            "Mercury",
                            "Mercury is the planet nearest the Sun.",
                            "It is covered in craters.",
                            "Deep canyons cross the plains."),
            "metal", List.of("Mercury", "Mercury is a liquid metal.", "It once filled thermometers."),
            "mission",
                    List.of(
                            "Apollo 13",
                            "Apollo 13 never landed on the Moon.",
                            "The crew of Apollo 13 sheltered in the lunar module."),
            "god", List.of("Apollo", "Apollo was a Greek god with many temples.", "He played the lyre."),
            "eclipse",
                    List.of(
                            "Eclipses",
                            "A total solar eclipse turns day to night.",
                            "The total eclipse lasts minutes.",
                            "It is hard to say why."),
            "otter", List.of("Sea otters", "Sea otters float in kelp forests.", "They crack clams with stones."));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            planet  | 2 | craters mercury, mercury planet
            metal   | 2 | thermometers mercury, mercury metal
            god     | 2 | lyre apollo, apollo god
            otter   | 2 | clams sea otters, stones sea otters, sea otters
            eclipse | 3 | ''
            """)
    void searchWordsCarryTheLinesContext(String script, int line, String searches) {
        assertThat(String.join(", ", need(script, line).searches())).isEqualTo(searches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            planet  | 1 | Mercury, the planet nearest the Sun       | Mercury, a liquid metal in the sun
            planet  | 2 | Mercury covered in craters                | Mars covered in craters
            planet  | 3 | Deep canyons cross the plains of Mercury  | Deep canyons cross the plains of Utah
            metal   | 2 | Thermometer filled with mercury           | Mercury spacecraft thermometer filled for orbit
            mission | 2 | Apollo 13 crew in the lunar module        | Apollo 11 crew in the lunar module
            mission | 2 | Lunar module of Apollo 13                 | Apollo 13 lunar module crew patch
            god     | 2 | Apollo playing the lyre                   | Apollo astronaut plays a lyre on the Moon
            eclipse | 2 | Last minutes of a total solar eclipse     | Last minutes of a total lunar eclipse
            otter   | 2 | Sea otter cracking a clam with a stone    | Sea Otter Restaurant: clams and stone crab
            otter   | 1 | Sea otter floating in a kelp forest       | Fishing boat near sea otters in a kelp forest
            """)
    void whatTheLineSaysPassesAndANearMissDoesNot(String script, int line, String right, String wrong) {
        assertThat(new Relevance(need(script, line), Likeness.OF_WORDS)
                        .passing(List.of(wrong, right), title -> Caption.of(title, "")))
                .containsExactly(right);
    }

    @Test
    void meaningRefusesWhatOnlySharesWords() {
        List<String> lines = List.of("Bats leave the cave at dusk.", "They hunt moths by echo.");
        Need need = Theme.of("Bats", lines).needs(lines).getFirst();
        List<String> titles = List.of("Bats leaving a cave", "Cave Bats at dusk, in baseball");
        Function<String, Caption> caption = title -> Caption.of(title, "");
        Embedder bySport = text -> new Meaning(text.contains("baseball") ? new float[] {1, 0} : new float[] {0, 1});

        assertThat(new Relevance(need, Likeness.OF_WORDS).passing(titles, caption))
                .hasSize(2);
        assertThat(new Relevance(need, new Likeness(() -> Optional.of(bySport))).passing(titles, caption))
                .containsExactly(titles.getFirst());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            File:PIA18033_-_Earth_at_night.JPG | ''                                           | Earth at night
            File:Black hole M87 (2019).png     | ''                                           | Black hole M87 (2019)
            iss042e012345                      | <p>Aurora over <b>Canada</b>. Taken at dawn. | Aurora over Canada.
            DSC 0042                           | Kelp &amp; otters                            | Kelp & otters
            """)
    void aTitleLosesItsShelfMarksAndMarkup(String title, String description, String read) {
        assertThat(Caption.of(title, description).title()).isEqualTo(read);
    }

    private static Need need(String name, int line) {
        List<String> script = SCRIPTS.get(name);
        List<String> lines = script.subList(1, script.size());
        return Theme.of(script.getFirst(), lines).needs(lines).get(line - 1);
    }
}
