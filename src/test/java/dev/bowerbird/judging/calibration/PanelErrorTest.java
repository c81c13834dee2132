package dev.bowerbird.judging.calibration;

import static dev.bowerbird.item.Decision.Kind.APPROVE;
import static dev.bowerbird.item.Decision.Kind.ARCHIVE;
import static dev.bowerbird.item.Decision.Kind.REJECT;
import static dev.bowerbird.item.Decision.Kind.TWEAK;
import static dev.bowerbird.item.Decision.Kind.VETO;
import static dev.bowerbird.item.Decision.OWNER;
import static dev.bowerbird.judging.calibration.Reviewed.decided;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PanelErrorTest {
    private static Item scored(int index, double score) {
        return Reviewed.inReview(new Slot("main", Reviewed.DAY, index), Reviewed.card(Map.of("rubric", score)));
    }

    private static PanelError errorOf(Item... items) {
        return PanelError.of(
                Stream.of(items).flatMap(item -> Revision.of(item).stream()).toList());
    }

    private static PanelError after(int count, double score, IntFunction<Decision.Kind> kind) {
        return errorOf(IntStream.rangeClosed(1, count)
                .mapToObj(index -> decided(scored(index, score), kind.apply(index), OWNER))
                .toArray(Item[]::new));
    }

    @Test
    void theLaterDecisionWeighsMoreWhateverTheOrderOfTheItems() {
        PanelError error = errorOf(decided(scored(2, 0.8), REJECT, OWNER), decided(scored(1, 0.6), APPROVE, OWNER));

        assertThat(error.error()).isCloseTo((0.8 + 0.95 * -0.4) / 1.95, within(1e-12));
        assertThat(error.correction()).isZero();
        assertThat(error.inWords()).endsWith("corrected after 3 more.");
    }

    @Test
    void theCorrectionFollowsTheErrorWithinItsBounds() {
        assertThat(after(5, 0.9, _ -> REJECT).correction()).isEqualTo(0.05);
        assertThat(after(200, 1, _ -> REJECT).correction()).isEqualTo(PanelError.MOST_RAISED);
        assertThat(after(200, 0.6, _ -> APPROVE).correction()).isEqualTo(-PanelError.MOST_LOWERED);
        assertThat(after(200, 0.75, index -> index % 4 == 2 ? REJECT : APPROVE).correction())
                .isZero();
    }

    @Test
    void anOwnerWhoComesRoundUndoesTheCorrection() {
        assertThat(after(120, 0.9, index -> index <= 60 ? REJECT : APPROVE).correction())
                .isNegative();
    }

    @Test
    void onlyTheOwnersDecisionsCount() {
        PanelError error =
                errorOf(decided(scored(1, 0.9), APPROVE, Item.STUDIO), decided(scored(2, 0.9), REJECT, "director"));

        assertThat(error).isEqualTo(new PanelError(0, null, null, null, 0));
    }

    @Test
    void aRevisionCountsOnceWithTheOwnersLastWord() {
        Item approved = decided(scored(1, 0.9), APPROVE, OWNER);
        Item retried = decided(approved.moved(Disposition.PUBLISH_FAILED, List.of(), Fixtures.NOW), APPROVE, OWNER);
        Item archived = decided(retried.moved(Disposition.PUBLISHED, List.of(), Fixtures.NOW), ARCHIVE, OWNER);

        assertThat(errorOf(archived))
                .extracting(PanelError::decisions, PanelError::approval)
                .containsExactly(1, 1.0);
        assertThat(errorOf(decided(approved, VETO, OWNER)))
                .extracting(PanelError::decisions, PanelError::approval)
                .containsExactly(1, 0.0);
    }

    @Test
    void eachDecisionIsHeldAgainstTheScoreOfTheRevisionThatItNames() {
        Item tweaked = decided(scored(1, 0.7), TWEAK, OWNER);
        Item rewritten = Fixtures.inReview(Reviewed.judged(tweaked, Reviewed.card(Map.of("rubric", 0.9))));
        Item tweakedInVain = Fixtures.inReview(decided(rewritten, TWEAK, OWNER).honouring());

        assertThat(Revision.of(decided(tweakedInVain, APPROVE, OWNER)))
                .map(revision -> revision.verdict().orElseThrow())
                .extracting(Verdict::score, Verdict::approval)
                .containsExactly(tuple(0.7, 0.5), tuple(0.9, 0.5), tuple(0.9, 1.0));
    }

    @Test
    void turningDownWhatCouldNeverBeApprovedTeachesNothing() {
        Item judged =
                Reviewed.judged(Fixtures.item(new Slot("main", Reviewed.DAY, 1)), Reviewed.card(Map.of("rubric", 0.9)));
        Item blocked = judged.moved(Disposition.BLOCKED, List.of("No rights."), Fixtures.NOW);

        assertThat(errorOf(decided(blocked, REJECT, OWNER)).decisions()).isZero();
    }
}
