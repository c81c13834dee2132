package dev.bowerbird.ideas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Choice;
import dev.bowerbird.item.Decision;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TasteTest {
    private static final Instant START = Instant.parse("2027-03-01T06:00:00Z");

    private static Choice choice(int day, Category category, Angle angle, Decision.Kind... decisions) {
        Instant begun = START.plus(Duration.ofDays(day));
        return new Choice(
                "cycle-" + day,
                begun,
                "A topic",
                category,
                angle,
                Stream.of(decisions)
                        .map(kind -> Decision.of(kind, "", "owner", begun.plusSeconds(3600), 1))
                        .toList());
    }

    @Test
    void aDecisionUpdatesItsCategoryAndItsAngleAndNothingElse() {
        Taste taste = new Taste(List.of(
                choice(0, Category.EXPLAINER, Angle.DEEP_DIVE, Decision.Kind.APPROVE),
                choice(0, Category.EXPLAINER, Angle.ROUNDUP, Decision.Kind.REJECT),
                choice(0, Category.EXPLAINER, Angle.ROUNDUP, Decision.Kind.VETO),
                choice(0, Category.SKY_BRIEF, Angle.QUICK_TAKE)));

        assertThat(taste.arms())
                .containsExactly(
                        new Arm(Category.EXPLAINER, null, 3, 4),
                        new Arm(Category.EXPLAINER, Angle.DEEP_DIVE, 3, 2),
                        new Arm(Category.EXPLAINER, Angle.ROUNDUP, 2, 4));
    }

    @Test
    void armsDecayTowardThePriorOnceForEachCycleThatFillsSlots() {
        List<Choice> choices =
                new ArrayList<>(List.of(choice(0, Category.SKY_BRIEF, Angle.QUICK_TAKE, Decision.Kind.APPROVE)));
        for (int day : List.of(1, 1, 1, 2, 40)) {
            choices.add(choice(day, Category.EXPLAINER, Angle.QUICK_TAKE));
        }

        Arm arm = new Taste(choices).arm(Category.SKY_BRIEF, null);

        assertThat(arm.alpha()).isCloseTo(2 + 0.98 * 0.98 * 0.98, within(1e-12));
        assertThat(arm.beta()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void itFindsWhatTheOwnerLikesAndFollowsAChangeOfMind(long seed) {
        Random owner = new Random(seed);
        List<Choice> choices = new ArrayList<>();
        List<Category> picked = new ArrayList<>();
        for (int day = 0; day < 300; day++) {
            Taste.Draws draws = new Taste(choices).draw(seed * 1000 + day);
            Category pick = draws.of(Category.SKY_BRIEF, null) > draws.of(Category.EXPLAINER, null)
                    ? Category.SKY_BRIEF
                    : Category.EXPLAINER;
            Category liked = day < 150 ? Category.SKY_BRIEF : Category.EXPLAINER;
            boolean approves = owner.nextDouble() < (pick == liked ? 0.85 : 0.2);
            choices.add(choice(day, pick, Angle.QUICK_TAKE, approves ? Decision.Kind.APPROVE : Decision.Kind.REJECT));
            picked.add(pick);
        }

        assertThat(Collections.frequency(picked.subList(100, 150), Category.SKY_BRIEF))
                .isGreaterThan(37);
        assertThat(Collections.frequency(picked.subList(250, 300), Category.EXPLAINER))
                .isGreaterThan(37);
    }
}
