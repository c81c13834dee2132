package dev.bowerbird.harness.dispatch;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;

/** How many variants may live, and how many days without a slot end one. */
public record Limits(int mostLiving, int extinctionDays) {
    public static final Limits USUAL = new Limits(4, 12);

    private static final int MOST_VARIANTS = 50;
    private static final int MOST_DAYS = 3650;

    public static Limits read(Settings settings) {
        return new Limits(
                number(settings, "MAX_LIVING_VARIANTS", USUAL.mostLiving, MOST_VARIANTS),
                number(settings, "EXTINCTION_DAYS_K", USUAL.extinctionDays, MOST_DAYS));
    }

    private static int number(Settings settings, String name, int usual, int most) {
        String typed = settings.variable(name).orElse(String.valueOf(usual));
        int number = typed.matches("\\d{1,6}") ? Integer.parseInt(typed) : 0;
        if (number < 1 || number > most) {
            throw new BadInputException(
                    "%s is \"%s\". Give a whole number from 1 to %d, such as %d.".formatted(name, typed, most, usual));
        }
        return number;
    }
}
