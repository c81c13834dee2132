package dev.bowerbird.judging.pairs;

import dev.bowerbird.core.Joins;
import dev.bowerbird.judging.models.AnswerJudge;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Tries the judges' model on pairs that people have decided. */
public final class PairTrial {
    /** The pairs that are under way at once. */
    private static final int ROUND = 16;

    private final AnswerJudge judge;
    private final IntConsumer progress;

    /** After each round, {@code progress} is told how many pairs have been asked. */
    public PairTrial(Models models, IntConsumer progress) {
        this.judge = new AnswerJudge(models);
        this.progress = progress;
    }

    /** Stops early at the daily cap, or after a round without any verdict, and reports on what it has. */
    public Uni<PairsReport> run(List<LabelledPair> pairs) {
        return Uni.createFrom().deferred(() -> {
            List<Hearing> heard = new ArrayList<>();
            return Multi.createBy()
                    .repeating()
                    .uni(() -> round(pairs.stream()
                                    .skip(heard.size())
                                    .limit(ROUND)
                                    .toList())
                            .invoke(heard::addAll)
                            .invoke(() -> progress.accept(heard.size())))
                    .whilst(round -> heard.size() < pairs.size() && worthGoingOn(round))
                    .collect()
                    .last()
                    .map(_ -> PairsReport.of(pairs.size(), heard));
        });
    }

    private Uni<List<Hearing>> round(List<LabelledPair> pairs) {
        return Joins.all(pairs.stream().map(this::inBothOrders).toList());
    }

    private Uni<Hearing> inBothOrders(LabelledPair pair) {
        String step = "line-" + pair.line();
        return Uni.combine()
                .all()
                .unis(
                        judge.choose(step + "/forward", pair.instruction(), pair.preferred(), pair.other()),
                        judge.choose(step + "/backward", pair.instruction(), pair.other(), pair.preferred()))
                .with((forward, backward) -> Hearing.of(pair, forward, backward));
    }

    private static boolean worthGoingOn(List<Hearing> round) {
        return round.stream().anyMatch(Hearing.Judged.class::isInstance)
                && round.stream()
                        .noneMatch(hearing -> hearing instanceof Hearing.Unjudged unjudged
                                && unjudged.reason() == Answer.Reason.CAP_REACHED);
    }
}
