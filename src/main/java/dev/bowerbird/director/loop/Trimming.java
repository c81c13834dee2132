package dev.bowerbird.director.loop;

import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.providers.Tokens;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The strategies of compaction that need no model. None parts a tool call from its result, as the two are one remark. */
final class Trimming {

    /** So many of the last remarks are what the agent is working on. */
    static final int RECENT = 4;

    private static final String CLEARED = "(cleared to save room; call the tool again if you need it)";

    private static final Pattern PLEASANTRY = Pattern.compile(
            "(?iU)(\\W*+(hi|hello|hey|thanks|thank you|cheers|ok|okay|great|good|cool|nice|fine|got it|noted|sure|done|bye"
                    + "|good (morning|evening|night)|you['’]re welcome)\\b){0,4}\\W*+");

    private Trimming() {}

    static List<Remark> clearResults(List<Remark> remarks) {
        return IntStream.range(0, remarks.size())
                .mapToObj(index -> index < remarks.size() - RECENT ? cleared(remarks.get(index)) : remarks.get(index))
                .toList();
    }

    static List<Remark> dropTrivial(List<Remark> remarks) {
        return IntStream.range(0, remarks.size())
                .filter(index -> index >= remarks.size() - RECENT || !trivial(remarks.get(index)))
                .mapToObj(remarks::get)
                .toList();
    }

    /** The newest that fit. What was last asked and the last summary always stay, shortened if they must be. */
    static List<Remark> window(List<Remark> remarks, int room) {
        if (Sizes.of(remarks) <= room) {
            return remarks;
        }
        NavigableMap<Integer, Remark> kept = new TreeMap<>();
        lastIndex(remarks, Remark.Summary.class::isInstance)
                .ifPresent(index -> kept.put(index, shortened(remarks.get(index), room / 3)));
        lastIndex(remarks, Trimming::asks).ifPresent(index -> kept.put(index, shortened(remarks.get(index), room / 3)));
        int left = room - Sizes.of(List.copyOf(kept.values()));
        for (int index = remarks.size() - 1; index >= 0; index--) {
            if (kept.containsKey(index)) {
                continue;
            }
            Remark remark = index == remarks.size() - 1 ? shortened(remarks.get(index), left) : remarks.get(index);
            left -= Sizes.of(remark);
            if (left < 0) {
                break;
            }
            kept.put(index, remark);
        }
        return List.copyOf(kept.values());
    }

    /** The remark within that many tokens, as far as its fixed parts allow. */
    static Remark shortened(Remark remark, int most) {
        Remark shorter = remark;
        for (int length = most; Sizes.of(shorter) > most && length > 0; length = length * 3 / 4) {
            shorter = withTextsOf(remark, length);
        }
        return shorter;
    }

    private static Remark withTextsOf(Remark remark, int tokens) {
        return switch (remark) {
            case Remark.Owner(String text) -> new Remark.Owner(Tokens.head(text, tokens));
            case Remark.Task(String source, String text) -> new Remark.Task(source, Tokens.head(text, tokens));
            case Remark.Notice(String source, String text) -> new Remark.Notice(source, Tokens.head(text, tokens));
            case Remark.Said(String text) -> new Remark.Said(Tokens.head(text, tokens));
            case Remark.Summary(String text) -> new Remark.Summary(Tokens.head(text, tokens));
            case Remark.Used(ToolCall call, ToolResult result) -> {
                Map<String, String> arguments = new LinkedHashMap<>(call.arguments());
                arguments.replaceAll((_, value) -> Tokens.head(value, tokens / 4));
                yield new Remark.Used(
                        new ToolCall(call.tool(), arguments),
                        new ToolResult(
                                result.state(),
                                Tokens.head(result.summary(), tokens),
                                Tokens.head(result.data(), tokens),
                                result.confirmation()));
            }
        };
    }

    private static Remark cleared(Remark remark) {
        return remark instanceof Remark.Used(ToolCall call, ToolResult result)
                        && result.data().length() > CLEARED.length()
                ? new Remark.Used(
                        call, new ToolResult(result.state(), result.summary(), CLEARED, result.confirmation()))
                : remark;
    }

    private static boolean trivial(Remark remark) {
        return switch (remark) {
            case Remark.Owner(String text) -> PLEASANTRY.matcher(text).matches();
            case Remark.Said(String text) -> PLEASANTRY.matcher(text).matches();
            case Remark.Used used -> used.result().state() == ToolResult.State.FAILED;
            case Remark.Task _, Remark.Notice _, Remark.Summary _ -> false;
        };
    }

    private static boolean asks(Remark remark) {
        return remark instanceof Remark.Owner || remark instanceof Remark.Task;
    }

    private static OptionalInt lastIndex(List<Remark> remarks, Predicate<Remark> wanted) {
        return IntStream.range(0, remarks.size())
                .filter(index -> wanted.test(remarks.get(index)))
                .max();
    }
}
