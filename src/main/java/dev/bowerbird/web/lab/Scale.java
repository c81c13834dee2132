package dev.bowerbird.web.lab;

import java.util.Locale;

/** Places values along a drawing in percent, so that it fits any width while its text and marks keep their size. */
record Scale(double from, double to) {
    /** From 0 to 100. A value beyond an end stays at that end. */
    double place(double value) {
        return Math.clamp(100 * (value - from) / (to - from), 0, 100);
    }

    String percent(double value) {
        return String.format(Locale.ROOT, "%.2f%%", place(value));
    }
}
