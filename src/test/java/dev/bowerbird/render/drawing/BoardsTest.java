package dev.bowerbird.render.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Region;
import dev.bowerbird.render.drawing.canvas.Stage;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class BoardsTest {
    private static final Rectangle SAFE = new Rectangle(48, 288, 840, 960);
    private static final Drawing.Quiz ASKED =
            new Drawing.Quiz(1, 3, "How many hearts?", List.of("One", "Three", "Nine"), 2, false, null);
    private static final IntPredicate GREEN = Shot.exactly(new Color(0x3BE382));

    @Test
    void aQuestionLooksTheSameWhateverItsAnswerAndTheRevealLightsOnlyThatRow() {
        Drawing.Quiz other = new Drawing.Quiz(1, 3, ASKED.question(), ASKED.options(), 3, false, null);
        assertThat(Shot.atEnd(ASKED).changedSince(Shot.atEnd(other))).isZero();

        Rectangle second = Shot.atEnd(ASKED.revealing("")).extent(GREEN);
        Rectangle third = Shot.atEnd(other.revealing("")).extent(GREEN);
        assertThat(second.height).isBetween(80, 110);
        assertThat(second.getMaxY()).isLessThan(third.y);
    }

    @Test
    void theTimerWaitsForTheLastThreeSecondsAndThenDrains() {
        Painter painter = Shot.painter(ASKED);
        Rectangle timer = Stage.band(Stage.BOTTOM + 6, 1214);
        List<Long> ring = DoubleStream.of(2.9, 3.6, 4.6)
                .mapToObj(time -> Shot.of(painter, time).count(timer, Shot.exactly(Shot.LOOK.accent())))
                .toList();
        assertThat(ring.getFirst()).isZero();
        assertThat(ring.getLast()).isPositive().isLessThan(ring.get(1));
    }

    @Test
    void aMemesLongestTextStaysInItsBoxAndTheSafeZoneAndTheFrameKeepsMoving() {
        String longest = "When the forecast finally says clear skies and you remember where you left the tripod";
        for (Region box :
                List.of(new Region(0, 0, 1, 0.2), new Region(0.5, 0.5, 0.5, 0.5), new Region(0.85, 0.9, 0.15, 0.1))) {
            Painter painter = Shot.painter(new Drawing.Meme(List.of(new Drawing.MemeText(longest, box)), null, null));
            Shot shot = Shot.of(painter, 2);
            Rectangle ink = shot.extent(Shot.exactly(Color.BLACK));
            assertThat(SAFE.contains(ink)).as("%s", ink).isTrue();
            assertThat(ink.height).isPositive().isLessThanOrEqualTo((int) (860 * box.height()));
            assertThat(Shot.of(painter, 2.5).changedSince(shot)).isGreaterThan(5000);
        }
    }
}
