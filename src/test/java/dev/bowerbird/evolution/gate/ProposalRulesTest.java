package dev.bowerbird.evolution.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A proposal as a mutator hands it in. */
class ProposalRulesTest {
    private static final String OWN_SECRET = "open sesame 4711";
    private static final LocalDate DAY = Workbench.EXPERIMENT.date();

    @TempDir
    static Path folder;

    private static Workbench bench;

    @BeforeAll
    static void seed() throws IOException {
        bench = Workbench.ofAStudio(folder.resolve("variants"));
        bench.child("mate");
        bench.write("mate/manifest.json", bolder(Workbench.manifest("mate")));
    }

    /** Four genes from variant_1, with the tone. */
    private static String bolder(String manifest) {
        return manifest.replace("karaoke", "boxed").replace("fade", "cut").replace("rotating", "ember");
    }

    private static List<Finding> findings(Proposal proposal) throws IOException {
        return Workbench.screening(folder, Map.of("TRIGGER_TOKEN", OWN_SECRET))
                .inspect(proposal, bench.variants)
                .findings();
    }

    private static List<Finding> findings(Experiment experiment, String manifest, Proposal.File... more)
            throws IOException {
        List<Proposal.File> files = new ArrayList<>(List.of(more));
        files.add(new Proposal.File("variants/%s/manifest.json".formatted(experiment.variant()), manifest));
        for (String name : List.of("writer.md", "ideas.md")) {
            files.add(new Proposal.File(
                    "variants/%s/prompts/%s".formatted(experiment.variant(), name),
                    Elders.in(bench.variants).variant("variant_1").orElseThrow().prompt(name)));
        }
        return findings(Proposal.of(experiment, files));
    }

    private static String manifest() throws IOException {
        return Workbench.manifest("variant_2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "src/main/java/Fitness.java",
                "variants/../pom.xml",
                "variants/variant_2/../variant_1/manifest.json",
                "variants/variant_2/prompts/../../../studio.yaml",
                "/variants/variant_2/README.md",
                "variants//README.md",
                "variants\\variant_2\\README.md",
                "variants/.git/README.md",
                "variants/.git/hooks/post-commit",
                "variants/variant_2/README.md\0",
                "variants/variant_2/manifest.json",
                "variants/variant_2/Manifest.json",
                "variants/variant_1/README.md",
                "variants/variant_3/README.md",
                "variants/EXPERIMENTS_LOG.md",
                "variants/EXPERIMENTS_LOG.md/README.md",
                "variants/",
                ""
            })
    void noOtherPathGetsThrough(String path) throws IOException {
        assertThat(findings(Workbench.EXPERIMENT, manifest(), new Proposal.File(path, "Hello.")))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format": 1          | "format": 2                          | newer Bowerbird
            "format": 1          | "format": "1"                        | "format": 1
            "format": 1          | "format": 1, "budget": 9, "gates": 0 | "budget", "gates"
            "format": 1          | "format": 1, "format": 1             | Duplicate field
            "tts_rate": 0        | "tts_rate": 0, "tts_rate": 1         | Duplicate field
            "tts_rate": 0        | "tts_rate": 41                       | from -10 to 40
            "tts_rate": 0        | "tts_rate": 1e999                    | from -10 to 40
            "tts_rate": 0        | "hook_weight": 1                     | no gene
            "boldness": 3        | "boldness": 6                        | from 1 to 5
            "boldness": 3        | "boldness": 3}} {"x": {"y": 1        | Trailing token
            "id": "variant_2"    | "id": "variant_1"                    | name of its folder
            "parent": "variant_1"| "parent": null                       | no parent
            "parent": "variant_1"| "parent": ["variant_1"]              | id of one variant
            "parent": "variant_1"| "parent": "variant_2"                | not an earlier
            "format": 1          | "format": 1, "crossed_with": "ghost" | not an earlier
            "format": 1          | "format": 1, "crossed_with": "variant_1" | its own parent
            2026-12-25T00:00:00Z | yesterday                            | created_at
            """)
    void aManifestIsReadStrictly(String old, String text, String reason) throws IOException {
        assertThat(findings(Workbench.EXPERIMENT, manifest().replace(old, text)))
                .anyMatch(finding -> finding.file().equals("variants/variant_2/manifest.json")
                        && finding.reason().contains(reason));
    }

    @Test
    void theParentsBoldnessBoundsTheChangeAndThePromptsCountOnce() throws IOException {
        String three = manifest()
                .replace("karaoke", "boxed")
                .replace("fade", "cut")
                .replace("\"boldness\": 3", "\"boldness\": 5");
        assertThat(findings(Workbench.EXPERIMENT, "\uFEFF" + three)).isEmpty();
        assertThat(findings(Workbench.EXPERIMENT, bolder(three)))
                .singleElement()
                .asString()
                .contains("changes 4 genes", "allows 3");

        List<Proposal.File> withNewPrompts = List.of(
                new Proposal.File("variants/variant_2/manifest.json", three),
                new Proposal.File("variants/variant_2/prompts/writer.md", "Be {{tone}}."),
                new Proposal.File("variants/variant_2/prompts/ideas.md", "Be bold."));
        assertThat(findings(Proposal.of(Workbench.EXPERIMENT, withNewPrompts)))
                .singleElement()
                .asString()
                .contains("4 genes (tone, caption_style, transition, prompts)");
    }

    @Test
    void inACrossOnlyWhatNeitherParentHasCounts() throws IOException {
        Experiment cross = new Experiment("variant_2", DAY, "variant_1", "mate", "A cross", "Both did well.", 0);
        String crossed = bolder(manifest()).replace("\"format\"", "\"crossed_with\": \"mate\", \"format\"");

        assertThat(findings(cross, crossed)).isEmpty();
        assertThat(findings(Workbench.EXPERIMENT, crossed))
                .singleElement()
                .asString()
                .contains("other parents");
    }

    @Test
    void anIdThatTheLogKnowsIsNeverUsedAgain() throws IOException {
        Experiment again = new Experiment("gone", DAY, "variant_1", null, "Again", "Why not?", 0);

        assertThat(findings(again, Workbench.manifest("gone")))
                .isNotEmpty()
                .allMatch(finding -> finding.reason().contains("taken by gone"));
    }

    @Test
    void theEntryNeedsAHypothesisAndAPossiblePredictionAndHoldsNoSecret() throws IOException {
        for (Experiment experiment : List.of(
                new Experiment("variant_2", DAY, "variant_1", null, "Tone", " ", 0),
                new Experiment("variant_2", DAY, "variant_1", null, "Tone", "Fun", Double.NaN),
                new Experiment("variant_2", DAY, "variant_1", null, "Tone", "Fun", 3),
                new Experiment("variant_2", LocalDate.MAX, "variant_1", null, "Tone", "Fun", 0),
                new Experiment("variant_2", DAY, "variant_1", null, "Tone", "Say " + OWN_SECRET, 0))) {
            assertThat(findings(experiment, manifest()))
                    .map(Finding::file)
                    .containsExactly("variants/EXPERIMENTS_LOG.md");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u202E", "\u200B", "\u001B[2J", "\uDB40\uDC41", "\uD800"})
    void invisibleTextIsRefusedAndOtherScriptsAreNot(String hidden) throws IOException {
        String path = "variants/variant_2/NOTES.md";

        assertThat(findings(Workbench.EXPERIMENT, manifest(), new Proposal.File(path, "A" + hidden + "B")))
                .singleElement()
                .asString()
                .contains("invisible");
        assertThat(findings(Workbench.EXPERIMENT, manifest(), new Proposal.File(path, "می\u200Cخواهم 👩\u200D🚀 月")))
                .isEmpty();
    }

    @Test
    void jsonThatLeavesOutPartsIsAFindingAndNoCrash() throws IOException {
        String experiment = Json.write(Workbench.EXPERIMENT);
        for (String json : List.of(
                "{\"files\": []}",
                "{\"format\": 1, \"files\": [{\"path\": \"a\", \"text\": \"\"}]}",
                "{\"format\": 1, \"experiment\": %s, \"files\": []}".formatted(experiment),
                "{\"format\": 1, \"experiment\": %s, \"files\": [{}]}".formatted(experiment))) {
            assertThat(findings(Json.read(json, Proposal.class))).hasSize(1);
        }
    }
}
