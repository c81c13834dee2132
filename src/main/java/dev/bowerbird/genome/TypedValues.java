package dev.bowerbird.genome;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a gene's values as people type them: "Ember or aurora", "20-35 s", "at most 30". */
final class TypedValues {
    private static final int LONGEST = 400;
    private static final int LONGEST_QUOTE = 40;

    private static final String NUMBER = "([-+]?\\d+(?:\\.\\d+)?) ?(?:s|secs?|seconds?|%|percent|db)?";
    private static final Pattern ONE = Pattern.compile(NUMBER);
    private static final Pattern RANGE =
            Pattern.compile("(?:from |between )?" + NUMBER + " ?(?:-|to|and|\\.{2,3}|…) ?" + NUMBER);
    private static final Pattern OPEN_ENDED = Pattern.compile("([^-+\\d]*?) ?" + NUMBER + " ?(\\+|or \\p{L}+)?");

    private TypedValues() {}

    /** The labels that the text names, in the gene's order. Never empty. */
    static List<String> read(Gene<?> gene, String typed) {
        if (typed.length() > LONGEST) {
            throw new BadInputException(
                    "The values for %s are over the limit of %d characters.".formatted(gene.name(), LONGEST));
        }
        String text = typed.toLowerCase(Locale.ROOT)
                .replaceAll("[−–—]", "-")
                .replaceAll("[\\[\\]\"']", "")
                .replaceAll("[\\s\\h]+", " ")
                .strip();
        if (text.matches("any|all|\\*")) {
            return gene.labels();
        }
        if (gene instanceof Gene.Amount amount && amount.step() < 1 && text.matches("[^,]*\\d,5[^,\\d]*")) {
            throw new BadInputException("%s \"%s\" could be one number or two. Write a half with a point, as in 2.5."
                    .formatted(gene.name(), typed.strip()));
        }
        String separators = gene instanceof Gene.Amount ? "[,;|]| or (?=[-+]?\\d)" : "[,;|/ ]";
        Set<String> named = Stream.of(text.split(separators, -1))
                .map(String::strip)
                .filter(part -> !part.matches("|or|and"))
                .flatMap(part -> matching(gene, part).stream())
                .collect(Collectors.toSet());
        if (named.isEmpty()) {
            throw new BadInputException("%s needs a value: %s.".formatted(gene.name(), gene.bounds()));
        }
        return gene.labels().stream().filter(named::contains).toList();
    }

    private static List<String> matching(Gene<?> gene, String part) {
        List<String> found = gene.labels().stream()
                .filter(label -> switch (gene) {
                    case Gene.Choice<?> _ -> label.equals(part.replace('_', '-'));
                    case Gene.Flag _ -> part.matches(label.equals("true") ? "true|yes|on|1" : "false|no|off|0");
                    case Gene.Amount _ -> numbers(part).test(Double.parseDouble(label));
                })
                .toList();
        if (found.isEmpty()) {
            String orRange = gene instanceof Gene.Amount amount
                    ? ", or a range such as \"%s to %s\""
                            .formatted(amount.canonical(amount.min()), amount.canonical(amount.fallback()))
                    : "";
            throw new BadInputException("%s cannot be \"%s\". Give %s%s."
                    .formatted(gene.name(), Excerpts.head(part, LONGEST_QUOTE), gene.bounds(), orRange));
        }
        return found;
    }

    private static DoublePredicate numbers(String part) {
        Matcher one = ONE.matcher(part);
        if (one.matches()) {
            return value -> value == Double.parseDouble(one.group(1));
        }
        Matcher range = RANGE.matcher(part);
        if (range.matches()) {
            double first = Double.parseDouble(range.group(1));
            double second = Double.parseDouble(range.group(2));
            return value -> value >= Math.min(first, second) && value <= Math.max(first, second);
        }
        Matcher open = OPEN_ENDED.matcher(part);
        if (!open.matches()) {
            return _ -> false;
        }
        double bound = Double.parseDouble(open.group(2));
        return switch (open.group(1) + (open.group(3) == null ? "" : open.group(3))) {
            case "at most", "up to", "max", "<=", "≤", "or less" -> value -> value <= bound;
            case "at least", "from", "min", ">=", "≥", "or more", "+" -> value -> value >= bound;
            case "under", "below", "less than", "<" -> value -> value < bound;
            case "over", "above", "more than", ">" -> value -> value > bound;
            default -> _ -> false;
        };
    }
}
