package dev.bowerbird.production.writing;

import dev.bowerbird.core.Words;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.WritingBrief;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the built-in writer can make of a tweak. It knows these few wishes, by their usual English words. */
public enum Wish {
    SHORTER(
            "shorter(?! (?!please|overall|version|script|video)\\w)|shorten|too long|trim|tight(?:er|en)|briefer|cut it|fewer words|(?:make|keep) it (?:short|brief)"),
    LONGER(
            "longer(?! (?!please|overall|version|script|video)\\w)|lengthen|too short|more (?:detail|depth|facts)\\w*|expand"),
    QUESTION_FIRST(Patterns.OPENING + ".*question|question.*" + Patterns.OPENING),
    NUMBER_FIRST(Patterns.OPENING + ".*(?:number|figure)"),
    STATEMENT_FIRST(Patterns.OPENING + ".*(?:statement|fact|claim)"),
    NEW_OPENING("(?:different|new|another|other|better|stronger|punchier|weak|dull|boring|change|rewrite).*"
            + Patterns.OPENING + "|" + Patterns.OPENING + ".*(?:differently|weak|dull|boring)"),
    QUESTION_LAST(Patterns.ENDING + ".*question|question.*" + Patterns.ENDING),
    PAYOFF_LAST(Patterns.ENDING + ".*payoff"),
    PLAYFUL("playful|fun|funnier|lighter|livelier|too (?:dry|serious)"),
    WARM("warm(?:er)?|friendl\\w+|casual|too (?:stiff|formal)"),
    PLAIN("plain(?:er)?|serious|formal|sober|too (?:playful|silly|casual)");

    private static final class Patterns {
        static final String OPENING = "\\b(?:open|start|begin|hook|lead|intro|first line)\\w*";
        static final String ENDING = "\\b(?:end|clos|finish|last line)\\w*";
    }

    private static final Pattern CLAUSES = Pattern.compile("[,;.!\\n]| and | but | then ");
    private static final Pattern DENIAL =
            Pattern.compile("\\b(?:no|not|never|without|don.?t|less|drop|remove|instead of)\\b");
    private static final double SHORTER_BY = 0.6;
    private static final double LONGER_BY = 1.5;

    private final Pattern words;

    Wish(String words) {
        this.words = Pattern.compile("\\b(?:" + words + ")\\b");
    }

    public static List<Wish> in(String note) {
        return CLAUSES.splitAsStream(note.toLowerCase(Locale.ROOT))
                .flatMap(clause -> inClause(clause).stream())
                .toList();
    }

    /** The longest wording wins, so that "too serious" is not taken for "serious". */
    private static Optional<Wish> inClause(String clause) {
        Optional<Wish> named = Stream.of(values())
                .filter(wish -> wish.lengthIn(clause) > 0)
                .max(Comparator.comparing((Wish wish) -> wish != NEW_OPENING)
                        .thenComparingInt(wish -> wish.lengthIn(clause)));
        return DENIAL.matcher(clause).find() ? named.flatMap(Wish::opposite) : named;
    }

    WritingBrief shape(WritingBrief brief, Draft before) {
        int length = Words.count(before.text());
        HookStyle hook = switch (this) {
            case QUESTION_FIRST -> HookStyle.QUESTION;
            case NUMBER_FIRST -> HookStyle.NUMBER;
            case STATEMENT_FIRST -> HookStyle.STATEMENT;
            default -> brief.hook();
        };
        Tone tone = switch (this) {
            case PLAYFUL -> Tone.PLAYFUL;
            case WARM -> Tone.WARM;
            case PLAIN -> Tone.PLAIN;
            default -> brief.tone();
        };
        Ending ending = switch (this) {
            case QUESTION_LAST -> Ending.QUESTION;
            case PAYOFF_LAST -> Ending.PAYOFF;
            default -> brief.ending();
        };
        int target = switch (this) {
            case SHORTER -> (int) (length * SHORTER_BY);
            case LONGER -> (int) (length * LONGER_BY);
            default -> brief.targetWords();
        };
        WritingBrief shaped = new WritingBrief(
                hook, tone, ending, target, brief.seed(), brief.takenOpenings(), brief.recentOpenings());
        return this == NEW_OPENING ? shaped.after(before) : shaped;
    }

    /** The writer only chooses among the source's sentences, so it cannot always oblige. A tone cannot be checked. */
    public boolean isMet(Draft draft, Draft before) {
        String hook = draft.lines().getFirst().text();
        return switch (this) {
            case SHORTER -> Words.count(draft.text()) < Words.count(before.text());
            case LONGER -> Words.count(draft.text()) > Words.count(before.text());
            case QUESTION_FIRST -> hook.contains("?");
            case STATEMENT_FIRST -> !hook.contains("?");
            case NUMBER_FIRST ->
                hook.matches(
                        "(?i).*(?:\\d|\\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|half|hundred|thousand|[mb]illion)).*");
            case NEW_OPENING -> !draft.opening().equals(before.opening());
            case QUESTION_LAST -> draft.text().endsWith("?");
            case PAYOFF_LAST -> draft.lines().getLast().role() != Line.Role.CLOSING;
            case PLAYFUL, WARM, PLAIN -> true;
        };
    }

    private Optional<Wish> opposite() {
        return switch (this) {
            case QUESTION_FIRST -> Optional.of(STATEMENT_FIRST);
            case QUESTION_LAST -> Optional.of(PAYOFF_LAST);
            case PLAYFUL, WARM -> Optional.of(PLAIN);
            case PLAIN -> Optional.of(WARM);
            default -> Optional.empty();
        };
    }

    private int lengthIn(String clause) {
        return words.matcher(clause)
                .results()
                .mapToInt(match -> match.group().length())
                .max()
                .orElse(0);
    }
}
