package dev.bowerbird.genome;

import dev.bowerbird.core.Hashes;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A strategy: how videos are made, never what about. */
public record Variant(String id, @Nullable String parent, Instant createdAt, Genome genome, List<Prompt> prompts) {

    /** The name under which the version of the prompts counts as a gene. */
    public static final String PROMPTS = "prompts";

    private static final int VERSION_DIGITS = 8;

    public record Prompt(String name, String text) {}

    public Variant {
        prompts = List.copyOf(prompts);
    }

    /** The text of a prompt file, or nothing if the variant has none of that name. */
    public String prompt(String name) {
        return prompts.stream()
                .filter(prompt -> prompt.name().equals(name))
                .map(Prompt::text)
                .collect(Collectors.joining());
    }

    /** A prompt as a model is given it, with its {@link PromptTemplate values} filled in. */
    public String instructions(String name, String language) {
        return PromptTemplate.fill(prompt(name), genome, language);
    }

    /** The SHA-256 of a line for each declared gene and each prompt. Stored with videos, so its form is fixed. */
    public String genomeHash() {
        return Hashes.of(
                Stream.concat(genome.canonicalLines().stream(), promptLines()).collect(Collectors.joining("\n")));
    }

    /** Every gene's value by its name, declared or not, and the version of the prompts. */
    public Map<String, String> traits() {
        Map<String, String> traits = new LinkedHashMap<>();
        Genes.ALL.forEach(gene -> traits.put(gene.name(), genome.label(gene)));
        traits.put(
                PROMPTS,
                Hashes.of(promptLines().collect(Collectors.joining("\n"))).substring(0, VERSION_DIGITS));
        return traits;
    }

    private Stream<String> promptLines() {
        return prompts.stream()
                .sorted(Comparator.comparing(Prompt::name))
                .map(prompt -> "prompts/" + prompt.name() + "="
                        + Hashes.of(prompt.text().replace("\r\n", "\n")));
    }
}
