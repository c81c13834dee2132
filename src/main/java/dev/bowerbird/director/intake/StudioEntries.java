package dev.bowerbird.director.intake;

import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.DecisionFeed;
import dev.bowerbird.item.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words decisions and viewers' results as journal entries. The same record always gives the same keys. */
final class StudioEntries {

    private StudioEntries() {}

    static List<JournalEntry> of(DecisionFeed.Decided item) {
        return IntStream.range(0, item.decisions().size())
                .mapToObj(index -> entry(item, index))
                .toList();
    }

    /**
     * One when a video's figures first count, and one more if the other measure follows. What came through YouTube's API
     * must be deleted on request, and a journal forgets nothing, so such an entry has neither figures nor the video's id.
     */
    static Optional<JournalEntry> of(Observation video) {
        List<Measure> exported = usable(video.without(Measure.Source.API));
        Origin origin = video.origin();
        if (!exported.isEmpty()) {
            String name = "\"%s\" (%s)".formatted(video.title(), origin == null ? video.videoId() : origin.item());
            String figures = exported.stream().map(StudioEntries::inWords).collect(Collectors.joining("; "));
            return Optional.of(result(
                    video,
                    video.videoId() + exported.stream().map(Measure::kind).toList(),
                    exported,
                    name,
                    figures + "."));
        }
        return origin == null || usable(video).isEmpty()
                ? Optional.empty()
                : Optional.of(result(
                        video,
                        origin.item(),
                        usable(video),
                        origin.item(),
                        "They came through YouTube's API, so look the video up for its figures."));
    }

    private static JournalEntry entry(DecisionFeed.Decided item, int index) {
        Decision decision = item.decisions().get(index);
        String id = item.slot().id();
        String what = "The %s %s \"%s\" (%s)"
                .formatted(decision.by(), verb(decision.kind()), item.idea().topic(), id);
        List<String> lines = new ArrayList<>(List.of("%s, at revision %d.".formatted(what, decision.revision())));
        if (!decision.note().isBlank()) {
            lines.add("The %s's note: %s".formatted(decision.by(), decision.note()));
        }
        if (decision.edit() != null) {
            lines.addAll(inWords(decision.edit()));
        }
        return new JournalEntry(
                decision.at(),
                "decision/%s/%d".formatted(id, index),
                "decision",
                what,
                String.join("\n", lines),
                item.slot().channel());
    }

    private static JournalEntry result(
            Observation video, String key, List<Measure> measures, String name, String words) {
        return new JournalEntry(
                measures.stream()
                        .map(Measure::readAt)
                        .max(Comparator.naturalOrder())
                        .orElseThrow(),
                "result/%s/%s".formatted(video.channel(), key),
                "result",
                "Viewers' results for " + name,
                "Viewers' results for %s are in. %s".formatted(name, words),
                video.channel());
    }

    private static List<Measure> usable(Observation video) {
        return Stream.of(Measure.Kind.values())
                .flatMap(kind -> Fitness.usable(video.measures(), kind).stream())
                .toList();
    }

    private static String inWords(Measure measure) {
        String name = measure.kind() == Measure.Kind.APV ? "Average percentage viewed" : "Viewed and not swiped away";
        return String.format(Locale.ROOT, "%s: %.1f%%", name, 100 * measure.value())
                + (measure.views() == null ? "" : ", of %d views".formatted(measure.views()));
    }

    private static List<String> inWords(Edit edit) {
        return Stream.concat(
                        Stream.ofNullable(edit.title()).map("New title: "::concat),
                        edit.lines().stream()
                                .map(line -> line.text().isEmpty()
                                        ? "Line %d was removed.".formatted(line.line())
                                        : "Line %d is now: %s".formatted(line.line(), line.text())))
                .toList();
    }

    private static String verb(Decision.Kind kind) {
        return switch (kind) {
            case APPROVE -> "approved";
            case REJECT -> "rejected";
            case VETO -> "vetoed";
            case TWEAK -> "tweaked";
            case EDIT -> "edited";
            case VOUCH -> "vouched for";
            case RETRACT -> "retracted";
            case REMAKE -> "asked for a remake of";
            case ARCHIVE -> "archived";
        };
    }
}
