package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.util.List;

/** A drawing's amounts, checked, with the colour of each. */
record Amounts(List<Drawing.Amount> all, Look look) {
    /** By then every amount has its full size. */
    private static final double GROWN_SECONDS = 1.4;

    static Amounts of(List<Drawing.Amount> all, int most, Look look) {
        if (all.isEmpty() || all.size() > most) {
            throw new BadInputException("A drawing has %d amounts. Give from one to %d.".formatted(all.size(), most));
        }
        for (Drawing.Amount amount : all) {
            if (!(amount.value() >= 0) || Double.isInfinite(amount.value())) {
                throw new BadInputException("\"%s\" in a drawing is %s, which has no length. Give 0 or more."
                        .formatted(amount.name(), amount.value()));
            }
        }
        return new Amounts(all, look);
    }

    int count() {
        return all.size();
    }

    /** Its size as a share of the largest. */
    double share(int index) {
        double largest = all.stream().mapToDouble(Drawing.Amount::value).max().orElse(0);
        return largest == 0 ? 0 : all.get(index).value() / largest;
    }

    /** How far it has grown. All have begun by the first frame, and they settle one after another. */
    double grown(int index, double seconds) {
        return Ease.out(0.08 + seconds / (0.9 + 0.6 * index / Math.max(4, count())));
    }

    static boolean settled(double from, double to) {
        return Math.min(from, to) >= GROWN_SECONDS;
    }

    Color colour(int index) {
        return switch (index) {
            case 0 -> look.accent();
            case 1 -> look.second();
            case 2 -> new Color(0xF2F0EA);
            default -> Colours.turned(look.second(), 70 * (index - 2), 0.9);
        };
    }
}
