package dev.bowerbird.judging.models;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.judging.Case;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Compares two drafts in both orders, since a model tends to favour one position. */
public final class PairJudge {
    private static final String INSTRUCTIONS = """
            You choose between two narrations for one short video. The better one opens more strongly, is easier to follow
            by ear, says something more specific, and pays off its opening. Their order means nothing.
            %s
            Give a reason of at most 20 words, then the winner: "first", "second", or "tie" if neither is better.""".formatted(Rubric.GROUND_RULES);
    private static final Question.Form<Choice> FORM = new Question.Form<>(
            "pair_verdict",
            Schema.object(
                    Schema.field("reason", Rubric.REASON),
                    Schema.field("winner", Schema.oneOf(Labelled.labels(Picks.Position.class)))),
            Choice.class);

    @RegisterForReflection
    record Choice(String reason, Picks.Position winner) {}

    private final Models models;
    private final Case matter;
    private final List<Draft> drafts;
    private final String step;
    private final Map<List<Integer>, Uni<Bout>> bouts = new ConcurrentHashMap<>();

    public PairJudge(Models models, Case matter, List<Draft> drafts, String step) {
        this.models = models;
        this.matter = matter;
        this.drafts = List.copyOf(drafts);
        this.step = step;
    }

    /** Takes the drafts' numbers, counting from 1. A pair is judged once, however often it is asked for. */
    public Uni<Bout> bout(int first, int second) {
        return bouts.computeIfAbsent(
                List.of(first, second),
                _ -> inBothOrders(first, second).memoize().indefinitely());
    }

    private Uni<Bout> inBothOrders(int first, int second) {
        return Uni.combine()
                .all()
                .unis(ask(first, second), ask(second, first))
                .with((forward, backward) -> switch (forward) {
                    case Answer.Failed<Choice> failed -> unjudged(first, second, failed);
                    case Answer.Given<Choice> one ->
                        switch (backward) {
                            case Answer.Failed<Choice> failed -> unjudged(first, second, failed);
                            case Answer.Given<Choice> other -> decided(first, second, one.value(), other.value());
                        };
                });
    }

    private Uni<Answer<Choice>> ask(int first, int second) {
        Prompt prompt = new Prompt(INSTRUCTIONS, Exhibits.pair(matter, drafts.get(first - 1), drafts.get(second - 1)));
        String name = step + "/pair-" + first + "-" + second;
        return models.ask(question(name, prompt));
    }

    static Question<Choice> question(String step, Prompt prompt) {
        return new Question<>(Role.JUDGES, step, prompt, FORM, 0, 2 * Rubric.TOKENS_FOR_A_REASON);
    }

    private static Bout decided(int first, int second, Choice forward, Choice backward) {
        Picks picks = new Picks(forward.winner(), backward.winner());
        if (picks.decisive()) {
            int winner = picks.forward() == Picks.Position.FIRST ? first : second;
            return new Bout(first, second, winner, forward.reason(), picks);
        }
        String note = picks.consistent() ? "A tie in both orders." : "The verdict changed with the order.";
        return new Bout(first, second, null, note, picks);
    }

    private static Bout unjudged(int first, int second, Answer.Failed<Choice> failed) {
        return new Bout(first, second, null, "Not judged in both orders. " + failed.sentence());
    }
}
