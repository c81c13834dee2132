package dev.bowerbird.production.formats.trivia;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;

/** The part of a sentence that a question asks for. */
public sealed interface Blank {
    /** Asks for that part, in the sentence's own words. */
    String question();

    /** The part, as it is shown and said. */
    String answer();

    /**
     * An amount, such as "2.5 million kilometers".
     *
     * @param unit with the scale that comes before it; "%" for a percentage
     */
    record Amount(String question, BigDecimal value, String unit) implements Blank {
        @Override
        public String answer() {
            return shown(value);
        }

        public boolean isPercentage() {
            return unit.equals("%");
        }

        public String shown(BigDecimal amount) {
            DecimalFormat format = new DecimalFormat("#,##0.####", DecimalFormatSymbols.getInstance(Locale.ROOT));
            return format.format(amount) + (isPercentage() ? "" : " ") + unit;
        }
    }

    /** A year, or the decade that begins with it. */
    record Year(String question, int year, boolean decade) implements Blank {
        @Override
        public String answer() {
            return shown(year);
        }

        public String shown(int other) {
            return other + (decade ? "s" : "");
        }
    }

    /** The one person or thing that holds a record, or that did something first. */
    record Name(String question, String answer) implements Blank {}

    /** One of a few answers that exclude each other, such as north and south. */
    record Choice(String question, String answer, List<String> options) implements Blank {}

    /** What something is called. */
    record Term(String question, String answer) implements Blank {}
}
