package dev.bowerbird.judging;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.rules.Bait;
import dev.bowerbird.judging.rules.RuleJudges;
import dev.bowerbird.production.readers.Readers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Casts the readers' vote on the hook. It blocks. */
final class ReadersJudge {
    static final String NAME = "readers";

    /** The appeal of the built-in writers' middling opening, which is well below that of a tested headline. */
    private static final double ORDINARY_APPEAL = -1;

    /** What the pace judge gives such an opening. */
    private static final double ORDINARY_MARK = 0.8;

    private static final double MARK_PER_DEVIATION = 0.08;
    private static final double WORTH_A_NOTE = 0.7;

    /** A dull opening alone does not fail the default gate. */
    private static final double LEAST_MARK = 0.5;

    /** Low enough that this vote cannot save an opening which the rules have failed. */
    private static final double VETOED_MARK = 0.3;

    private final Readers readers;

    ReadersJudge(Readers readers) {
        this.readers = readers;
    }

    Opinion opinion(Case matter, Draft draft, JudgingSettings.Standard standard) {
        if (draft.lines().isEmpty()) {
            return abstention("There is no opening.");
        }
        String hook = draft.lines().getFirst().text();
        OptionalDouble appeal = RuleJudges.isEnglish(matter, draft) ? readers.appeal(hook) : OptionalDouble.empty();
        if (appeal.isEmpty()) {
            return abstention(Readers.NOT_ENGLISH);
        }
        if (Bait.isIn(hook, standard.posture())) {
            return vote(VETOED_MARK, List.of("An opening that the rules object to earns nothing for its pull."));
        }
        boolean sourced = !standard.citationsOptional() && !standard.exempt();
        if (sourced && Bait.inventsAFigure(hook, evidence(matter, draft))) {
            return vote(
                    VETOED_MARK, List.of("An opening with a figure that no source has earns nothing for its pull."));
        }
        double mark = Math.clamp(
                ORDINARY_MARK + MARK_PER_DEVIATION * (appeal.getAsDouble() - ORDINARY_APPEAL), LEAST_MARK, 1);
        List<String> notes = new ArrayList<>();
        if (mark < WORTH_A_NOTE) {
            notes.add("Headlines like this opening drew few readers. Try another of the facts first.");
        }
        if (!readers.hasItsModel()) {
            notes.add("The embedding model is not running, so the opening was judged by its words alone.");
        }
        return vote(mark, notes);
    }

    private static String evidence(Case matter, Draft draft) {
        Stream<String> computed = draft.citations().stream()
                .filter(citation -> citation.source().equals(Citation.EPHEMERIS))
                .map(Citation::quote);
        return Stream.concat(matter.sources().values().stream().sorted(), computed)
                .collect(Collectors.joining("\n"));
    }

    private static Opinion vote(double mark, List<String> notes) {
        return new Opinion(
                NAME,
                List.of(new Opinion.Mark(Dimension.HOOK, mark, 0, 1)),
                notes.stream()
                        .map(note -> new Opinion.Note(Dimension.HOOK, note))
                        .toList(),
                List.of());
    }

    private static Opinion abstention(String reason) {
        return new Opinion(NAME, List.of(), List.of(), List.of("The hook is unscored. " + reason));
    }
}
