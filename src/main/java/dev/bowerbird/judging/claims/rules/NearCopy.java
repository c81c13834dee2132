package dev.bowerbird.judging.claims.rules;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** Compares a claim word by word with a sentence that it nearly repeats, where a model is most easily fooled. */
final class NearCopy {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+(?:['’.,][\\p{L}\\p{N}]+){0,6}");
    private static final Pattern NEGATION = Pattern.compile("(?i)not|no|never|cannot|none|neither|without|\\w+n['’]t");
    private static final Pattern HELPING = Pattern.compile(
            "(?i)do|does|did|is|are|was|were|has|have|had|can|could|will|would|should|with|an?|any|some|always|also");

    private static final double LEAST_SHARED = 0.7;
    private static final int FEWEST_SHARED = 3;

    /** A longer change is a rewording, not a slip. */
    private static final int LONGEST_CHANGE = 6;

    private record Change(List<String> said, List<String> stated, boolean opening) {}

    private NearCopy() {}

    /** How the claim departs from the sentence, if it is that sentence with a figure, a name or a "not" changed. */
    static Optional<String> slip(String claim, String sentence) {
        List<String> said = words(claim);
        List<String> stated = words(sentence);
        List<Edit> edits = new HistogramDiff().diff(RawTextComparator.DEFAULT, lines(said), lines(stated));
        int shared = said.size() - edits.stream().mapToInt(Edit::getLengthA).sum();
        if (shared < FEWEST_SHARED || shared < LEAST_SHARED * (said.size() - 1)) {
            return Optional.empty();
        }
        List<Change> changes = edits.stream()
                .map(edit -> new Change(
                        said.subList(edit.getBeginA(), edit.getEndA()),
                        stated.subList(edit.getBeginB(), edit.getEndB()),
                        edit.getBeginA() == 0 || edit.getBeginB() == 0))
                .toList();
        return figure(claim, sentence, changes)
                .or(() -> negation(changes))
                .or(() -> Names.inTitleCase(claim) ? Optional.empty() : name(changes));
    }

    private static Optional<String> figure(String claim, String sentence, List<Change> changes) {
        List<Amount> claimed = Amounts.in(claim);
        List<Amount> given = Amounts.inEveryReading(sentence);
        List<Amount> rivals = given.stream()
                .filter(amount -> claimed.stream().noneMatch(amount::bearsOut))
                .toList();
        for (Amount wrong : claimed) {
            if (given.stream().noneMatch(amount -> amount.bearsOut(wrong))) {
                Optional<Amount> right = rivals.stream()
                        .filter(rival -> changes.stream()
                                .anyMatch(change -> touches(change.said(), wrong) && touches(change.stated(), rival)))
                        .findFirst();
                if (right.isPresent()) {
                    return Optional.of(
                            "The source says %s, not %s.".formatted(right.get().written(), wrong.written()));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean touches(List<String> changed, Amount amount) {
        return changed.size() <= LONGEST_CHANGE
                && words(amount.written()).stream()
                        .anyMatch(part ->
                                changed.stream().anyMatch(word -> word.regionMatches(true, 0, part, 0, part.length())));
    }

    private static Optional<String> negation(List<Change> changes) {
        long added = changes.stream()
                .filter(change -> negates(change.said(), change.stated()))
                .count();
        long dropped = changes.stream()
                .filter(change -> negates(change.stated(), change.said()))
                .count();
        if (added == dropped) {
            return Optional.empty();
        }
        return Optional.of(added > dropped ? "The source says it without the negation." : "The source denies it.");
    }

    /** Whether the one is the other with a negation, as "does not shine" is "shines", but "not cheap" is not "dear". */
    private static boolean negates(List<String> one, List<String> other) {
        return one.stream().anyMatch(NEGATION.asMatchPredicate())
                && other.stream().noneMatch(NEGATION.asMatchPredicate())
                && beginnings(one).equals(beginnings(other));
    }

    private static List<String> beginnings(List<String> words) {
        return words.stream()
                .filter(NEGATION.asMatchPredicate()
                        .or(HELPING.asMatchPredicate())
                        .negate())
                .map(word -> word.substring(0, Math.min(2, word.length())).toLowerCase(Locale.ROOT))
                .toList();
    }

    /**
     * Only where the claim adds nothing else, as a rewording moves names about. The first word of a sentence has a capital
     * whether or not it is a name, so that one is left to the model.
     */
    private static Optional<String> name(List<Change> changes) {
        List<Change> added = changes.stream()
                .filter(change -> !change.said().isEmpty() && !change.opening())
                .toList();
        if (added.size() != 1) {
            return Optional.empty();
        }
        Change change = added.getFirst();
        String said = String.join(" ", change.said());
        String stated = leadingName(change.stated());
        boolean swapped = said.equals(leadingName(change.said()))
                && !stated.isEmpty()
                && !Names.missing("about " + said, String.join(" ", change.stated()))
                        .isEmpty();
        return swapped ? Optional.of("The source says %s, not %s.".formatted(stated, said)) : Optional.empty();
    }

    private static String leadingName(List<String> words) {
        return words.stream()
                .takeWhile(word -> word.length() > 1 && Character.isUpperCase(word.charAt(0)))
                .collect(Collectors.joining(" "));
    }

    private static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    private static RawText lines(List<String> words) {
        String lines = words.stream().map(word -> word + "\n").collect(Collectors.joining());
        return new RawText(lines.toLowerCase(Locale.ROOT).replace('’', '\'').getBytes(StandardCharsets.UTF_8));
    }
}
