package dev.bowerbird.production.writing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Lesson;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Sight;
import dev.bowerbird.production.WritingBrief;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model is shown when it writes a script. */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record WriterData(
        String topic,
        String angle,
        String language,
        String niche,
        String steering,
        List<String> lessons,
        Manner style,
        String direction,
        List<Sight.Quoted> passages,
        List<Sight.Made> preparation,
        @JsonProperty("used_openings") List<String> usedOpenings,
        @Nullable Revision revise,
        Writer.@Nullable Retake retake) {

    record Manner(int words, String hook, String tone, String ending, String approach) {}

    record Revision(String title, String script, List<String> notes) {}

    static WriterData of(Writer.Order order, String approach, @Nullable Revision revision) {
        Assignment assignment = order.assignment();
        WritingBrief brief = order.brief();
        return new WriterData(
                assignment.idea().topic(),
                assignment.idea().angle().label(),
                assignment.channel().language(),
                assignment.channel().niche(),
                assignment.steering(),
                Lesson.wordsOf(assignment.lessons()),
                new Manner(
                        brief.targetWords(), hook(brief.hook()), tone(brief.tone()), ending(brief.ending()), approach),
                order.direction(),
                Sight.passages(order.passages()),
                Sight.of(order.preparation()),
                Stream.concat(brief.takenOpenings().stream(), brief.recentOpenings().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                revision,
                order.retake());
    }

    private static String hook(HookStyle style) {
        return switch (style) {
            case STATEMENT -> "Open on a plain, surprising statement.";
            case QUESTION -> "Open on a specific question that the script answers.";
            case NUMBER -> "Open on a striking number from the passages.";
            case CONTRADICTION -> "Open by contradicting what most people assume.";
        };
    }

    private static String tone(Tone tone) {
        return switch (tone) {
            case PLAIN -> "Plain and exact.";
            case WARM -> "Warm, as to a friend.";
            case PLAYFUL -> "Playful, unless the subject is death or disaster.";
        };
    }

    private static String ending(Ending ending) {
        return switch (ending) {
            case PAYOFF -> "Stop on the payoff, with no closing.";
            case LOOP -> "Close with a few words that run on into the first line when the video repeats.";
            case QUESTION -> "Close with one short question to the viewer.";
        };
    }
}
