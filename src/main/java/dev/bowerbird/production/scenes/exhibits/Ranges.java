package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the two ends of a range or a change: "between 80 and 130 kilometres", "from 18% to 29%". */
final class Ranges {
    private static final Pattern OPENING = Pattern.compile("(?i)\\b(?<word>between|from) (?<low>(?:" + Wording.HEDGE
            + " )?[$€£]?" + Quantity.NUMBER + ")(?<unit>%|(?: [a-z-]+){0,3}?) (?<join>and|to) $");

    private Ranges() {}

    static Optional<Drawing> in(String line) {
        String sentence = Quantity.withoutConversions(line);
        return Quantity.in(sentence).stream()
                .flatMap(high -> range(sentence, high).stream())
                .findFirst();
    }

    private static Optional<Drawing> range(String sentence, Quantity high) {
        Matcher opening = OPENING.matcher(sentence.substring(0, high.start()));
        if (!opening.find()
                || opening.group("word").equalsIgnoreCase("between")
                        != opening.group("join").equals("and")) {
            return Optional.empty();
        }
        boolean borrows = opening.group("unit").isEmpty();
        String unit = high.shown()
                .substring(high.shown().indexOf(high.digits()) + high.digits().length());
        String lowText = opening.group("low") + (borrows ? unit : opening.group("unit"));
        String tail = high.extent().isEmpty() ? "" : " " + high.extent();
        return Quantity.in(lowText).stream()
                .filter(low -> low.end() == lowText.length() && low.kind().equals(high.kind()))
                // In "from 500 to 2 million" the first has no share in the million.
                .filter(low -> !borrows || low.value() < high.value())
                .findFirst()
                .map(low -> new Drawing.Comparison(
                        List.of(
                                new Drawing.Amount(
                                        opening.group("word").toLowerCase(Locale.ROOT),
                                        low.value(),
                                        low.shown() + tail),
                                new Drawing.Amount(opening.group("join"), high.value(), high.shown() + tail)),
                        false,
                        null));
    }
}
