package dev.bowerbird.evolution.brief;

import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.scores.Scorecard;
import java.util.List;
import java.util.stream.Stream;

/** Picks what judges and reviewers said of recent work. */
final class Remarks {
    private static final int MOST_OF_A_KIND = 40;
    private static final int NOTES_FOR_AN_ITEM = 2;

    private Remarks() {}

    /** Takes the items newest first. People come before judges, whose many notes must not crowd theirs out. */
    static List<Brief.Remark> of(List<Item> items, Redactor redactor) {
        return Stream.of(
                        items.stream().flatMap(Remarks::ofPeople),
                        items.stream().flatMap(Remarks::ofJudges))
                .flatMap(kind -> kind.distinct().limit(MOST_OF_A_KIND))
                .map(remark ->
                        new Brief.Remark(remark.variant(), remark.by(), remark.about(), redactor.remark(remark.text())))
                .toList();
    }

    /** A rejection tells something even without a note. */
    private static Stream<Brief.Remark> ofPeople(Item item) {
        return item.decisions().reversed().stream()
                .filter(Decision::fromAPerson)
                .filter(decision ->
                        !decision.note().isBlank() || decision.kind().result().turnedDown())
                .map(decision -> new Brief.Remark(
                        item.commission().variant(), "reviewer", decision.kind().label(), decision.note()));
    }

    /** The notes on the weakest dimensions of its best script. */
    private static Stream<Brief.Remark> ofJudges(Item item) {
        return item.work().best().map(Attempt.Entry::scorecard).stream()
                .flatMap(Scorecard::notesWeakestFirst)
                .limit(NOTES_FOR_AN_ITEM)
                .map(note -> new Brief.Remark(
                        item.commission().variant(), "judge", note.dimension().label(), note.text()));
    }
}
