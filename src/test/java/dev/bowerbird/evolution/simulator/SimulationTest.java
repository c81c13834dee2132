package dev.bowerbird.evolution.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Pace;
import dev.bowerbird.harness.dispatch.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SimulationTest {
    private static final String GENES = """
            "genes": {
              "a": {"x": 0, "y": 0.03, "z": -0.02}, "b": {"x": 0, "y": 0.02, "z": 0.01}, "c": {"x": 0, "y": -0.02},
              "d": {"1": 0, "2": 0.02}, "e": {"x": 0, "y": 0.01}
            }""";

    @TempDir
    Path folder;

    private World world(String json) throws IOException {
        return WorldFile.read(Files.writeString(folder.resolve("world.json"), json));
    }

    private static List<Simulation.Day> run(World world, Simulation.Learner learner, long seed, int days) {
        return new Simulation(world, new Simulation.Terms(learner, new Pace.Daily(5), Limits.USUAL), seed).run(days);
    }

    @ParameterizedTest
    @EnumSource
    void aSeedGivesOneRunHoweverLongItIsToLast(Simulation.Learner learner) throws IOException {
        World world = world("{" + GENES + "}");

        assertThat(run(world, learner, 1, 90))
                .startsWith(run(world, learner, 1, 40).toArray(Simulation.Day[]::new))
                .isNotEqualTo(run(world, learner, 2, 90));
    }

    @ParameterizedTest
    @EnumSource
    void atMostFourLiveAndANewGenomeAirsOnlyEveryThirdDayAndNearALivingOne(Simulation.Learner learner)
            throws IOException {
        List<Simulation.Day> days = run(world("{" + GENES + "}"), learner, 3, 120);

        assertThat(days).allMatch(day -> day.aired().size() == 5 && day.living() <= 4);
        for (int day = 1; day < days.size(); day++) {
            List<Map<String, String>> before = days.get(day - 1).aired();
            List<Map<String, String>> fresh = days.get(day).aired().stream()
                    .filter(genome -> !before.contains(genome))
                    .distinct()
                    .toList();
            int boldness = learner == Simulation.Learner.MEANS ? 1 : 3;
            assertThat(fresh)
                    .hasSizeLessThanOrEqualTo(day % 3 == 0 ? 1 : 0)
                    .allMatch(child -> before.stream().anyMatch(parent -> distance(parent, child) <= boldness));
        }
    }

    @Test
    void thePolicyLearnsOfAShiftOnlyFromResultsThreeDaysLater() throws IOException {
        World steady = world("{" + GENES + "}");
        World shifting = world("{" + GENES
                + ", \"shifts\": [{\"day\": 30, \"genes\": {\"a\": {\"x\": 0.4, \"y\": -0.4, \"z\": 0}}}]}");

        assertThat(run(shifting, Simulation.Learner.MODEL, 5, 33))
                .isEqualTo(run(steady, Simulation.Learner.MODEL, 5, 33));
        assertThat(run(shifting, Simulation.Learner.MODEL, 5, 60))
                .isNotEqualTo(run(steady, Simulation.Learner.MODEL, 5, 60));
    }

    @Test
    void pairsAndShiftsChangeTheTruth() throws IOException {
        World world = world("{" + GENES + """
                , "start": {"d": 2}, "pairs": [{"when": {"a": "z", "c": "y"}, "effect": 0.5}],
                "shifts": [{"day": 10, "genes": {"b": {"x": 0.25}}}]}""");

        assertThat(world.merit(world.start(), 9)).isEqualTo(0.02);
        assertThat(world.merit(world.start(), 10)).isEqualTo(0.27);
        assertThat(world.best(10)).isEqualTo(Map.of("a", "z", "b", "x", "c", "y", "d", "2", "e", "y"));
    }

    @Test
    void aWorldWithoutNoiseOrChoiceStillRunsAndDraws() throws IOException {
        World world = world("{\"noise\": 0, \"genes\": {\"a\": {\"x\": 0}}}");
        LearningCurve curve = new LearningCurve(world, 400);

        curve.add(run(world, Simulation.Learner.MODEL, 0, 400));

        assertThat(curve.lines())
                .anyMatch(line -> line.endsWith("●".repeat(60)))
                .last()
                .asString()
                .contains("nothing to learn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                        | at least one gene
            [1]                                                       | must be an object
            {"genes": {"a": {"x": 0}},}                               | near line 1
            {"genes": {"a": {"x": 0}}                                 | close marker for Object)
            {"genes": {"a": {"x": "0,1"}}}                            | genes.a.x
            {"genes": {"a": {"x": 0, "x": 1}}}                        | Duplicate
            {"genes": {"a": {"x": 0}}, "Noise": 1}                    | no field "Noise"
            {"genes": {"a": {"x": 0}}, "noise": -1}                   | below zero
            {"genes": {"a": {"x": 0}}, "start": {"a": "y"}}           | its values are [x]
            {"genes": {"a": {"x": 0}}, "pairs": [{"when": {"b": 1}}]} | the genes are [a]
            {"genes": {"a": {"x": 0}}, "shifts": [{"day": "soon"}]}   | a whole number
            """)
    void aFaultyWorldIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> world(json))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static long distance(Map<String, String> one, Map<String, String> other) {
        return one.entrySet().stream()
                .filter(gene -> !gene.getValue().equals(other.get(gene.getKey())))
                .count();
    }
}
