package dev.bowerbird.judging.claims.rules;

import org.jspecify.annotations.Nullable;

/**
 * A number as a text means it.
 *
 * @param written with its unit
 * @param step the last digit's worth: 100 for "6,800"
 */
record Amount(
        String written, double value, double step, @Nullable Unit unit, Sense sense) {
    /** A figure may be rounded this much without saying so, and a converted one twice as much. */
    private static final double SILENT_ROUNDING = 0.01;

    private static final double ROUGHLY = 0.12;

    enum Sense {
        /** A measure or a count, which may be rounded a little. */
        PLAIN,
        /** A year, a day or a rank. */
        EXACT,
        ABOUT,
        AT_LEAST,
        AT_MOST,
        /** As in "the 1960s". */
        ERA,
        /** A small number in words, which is often counted from a list rather than copied. */
        COUNTED
    }

    /** Whether a source that gives this amount allows the claim's. */
    boolean bearsOut(Amount claimed) {
        if (claimed.unit != null && claimed.unit.isDay() && sense != Sense.EXACT) {
            return false;
        }
        if (unit == null || claimed.unit == null || unit.equals(claimed.unit)) {
            boolean comparable = (unit == null) == (claimed.unit == null);
            return value == claimed.value || (comparable && claimed.allows(value, SILENT_ROUNDING));
        }
        if (!unit.kind().equals(claimed.unit.kind())) {
            return false;
        }
        // A temperature may be a reading or a difference, and only a reading moves with the scale's zero.
        return claimed.allows(unit.in(claimed.unit, value), 2 * SILENT_ROUNDING)
                || claimed.allows(value * unit.size() / claimed.unit.size(), 2 * SILENT_ROUNDING);
    }

    private boolean allows(double actual, double rounding) {
        double off = Math.abs(actual - value);
        return switch (sense) {
            case EXACT -> off == 0;
            case PLAIN, COUNTED -> off <= rounding * Math.abs(value) && (off <= step / 2 || rounding > SILENT_ROUNDING);
            case ABOUT -> off <= ROUGHLY * Math.abs(value);
            case AT_LEAST -> actual >= value;
            case AT_MOST -> actual <= value;
            case ERA -> actual >= value && actual < value + step;
        };
    }
}
