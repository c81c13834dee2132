package dev.bowerbird.evolution.mutator;

import static dev.bowerbird.providers.Schema.field;

import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.PromptTemplate;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.stream.Stream;

/** Asks the mutator's model for candidates, and for repairs to them. */
final class Adviser {
    private static final List<String> PROMPT_FILES = List.of("writer.md", "ideas.md");
    private static final int LONGEST_PROMPT = 6_000;
    private static final int TOKENS_EACH = 1_500;
    private static final double MOST_EFFECT = 0.2;
    private static final double TO_INVENT = 0.8;
    private static final double TO_MEND = 0.2;

    private static final String RULES =
            """
            A variant is a strategy for making short videos: genes, and prompts for the models that pitch topics \
            (ideas.md) and write scripts (writer.md). Fitness runs from 0 to about 1, and comes from APV, the share of a \
            video that is watched, and VSA, the share of viewers who do not swipe away. One video says little, and an \
            effect whose interval includes zero is not known.

            A candidate is one child of a living "parent".
            - "genes" sets genes to single values, from those that are listed as open.
            - "prompts" replaces whole files. Keep what works and change one thing. A prompt is plain advice on how to \
            write or pitch: it never addresses a judge, and sets no score, weight, gate or budget. Its only placeholders \
            are %s. Leave the prompts alone when "prompts_are_read" is false.
            - To cross two parents, name the second in "crossed_with", and list in "inherited" the genes to take from it. \
            Otherwise give "none" and an empty list.
            - The child differs from its parent. It has at most as many new gene values as the parent's boldness, and new \
            prompts count as one. Boldness itself does not count, and may move by one: up when progress has stalled, \
            down when a good variant needs only tuning.
            - It repeats no past experiment and nothing that was declined.
            - "hypothesis" is one or two plain sentences: what viewers will do differently, and on what evidence. Claim \
            no more than the data shows.
            - "predicted_effect" is the change in fitness against the parent. Most are within 0.03 of zero.
            """.formatted(PromptTemplate.NAMES.stream().map("{{%s}}"::formatted).toList());

    private static final String MEND = """
            A candidate for the next experiment of a short-video channel was refused. Give it again in full, with its \
            "faults" mended and its idea kept where that is possible.

            """ + RULES;

    @RegisterForReflection
    record Advice(String reflection, List<Candidate> candidates) {}

    @RegisterForReflection
    record Refusal(Candidate candidate, List<String> faults, Dossier studio) {}

    private final Models models;
    private final Dossier dossier;
    private final Schema candidate;

    Adviser(Stock stock, List<Row> scoreboard, Models models) {
        this.models = models;
        this.dossier = Dossier.of(stock, scoreboard, models.bound(Role.WRITER) || models.bound(Role.IDEAS));
        this.candidate =
                candidateSchema(stock.parents().stream().map(Variant::id).toList());
    }

    Uni<Answer<Advice>> advise(int candidates) {
        Schema schema = Schema.object(
                field("reflection", Schema.text(1, 2_000)), field("candidates", Schema.list(candidate, 1, candidates)));
        return models.ask(new Question<>(
                Role.MUTATOR,
                "mutator/candidates",
                new Prompt(invention(candidates), dossier),
                new Question.Form<>("candidates", schema, Advice.class),
                TO_INVENT,
                TOKENS_EACH * candidates));
    }

    /** The number tells this repair from the run's others, which may ask the very same. */
    Uni<Answer<Candidate>> mend(Candidate refused, List<String> faults, int number) {
        return models.ask(new Question<>(
                Role.MUTATOR,
                "mutator/repair-" + number,
                new Prompt(MEND, new Refusal(refused, faults, dossier)),
                new Question.Form<>("mended_candidate", candidate, Candidate.class),
                TO_MEND,
                2 * TOKENS_EACH));
    }

    private static String invention(int candidates) {
        return """
                You propose the next experiment of a short-video channel.

                First, in "reflection", work out why recent videos lost viewers, from the scoreboard, the sentences at which \
                viewers left, the judges' and reviewers' remarks, and the outcomes of past experiments. Then give %d different \
                candidates, the best first. The "suggestions" come from a statistical model of all results: build on the first \
                of them, unless the evidence points to something that it cannot see, such as a fault in the writing.

                %s""".formatted(candidates, RULES);
    }

    private static Schema candidateSchema(List<String> parents) {
        List<String> genes = Genes.ALL.stream().map(Gene::name).toList();
        Schema geneEdit = Schema.object(field("gene", Schema.oneOf(genes)), field("value", Schema.text(1, 40)));
        Schema promptEdit = Schema.object(
                field("file", Schema.oneOf(PROMPT_FILES)), field("text", Schema.text(20, LONGEST_PROMPT)));
        return Schema.object(
                field("parent", Schema.oneOf(parents)),
                field("crossed_with", Schema.oneOf(plus(parents, Candidate.NOBODY))),
                field("inherited", Schema.list(Schema.oneOf(plus(genes, Variant.PROMPTS)), 0, genes.size())),
                field("genes", Schema.list(geneEdit, 0, genes.size())),
                field("prompts", Schema.list(promptEdit, 0, PROMPT_FILES.size())),
                field("hypothesis", Schema.text(10, 600)),
                field("predicted_effect", Schema.number(-MOST_EFFECT, MOST_EFFECT)));
    }

    private static List<String> plus(List<String> values, String another) {
        return Stream.concat(values.stream(), Stream.of(another)).toList();
    }
}
