package dev.bowerbird.render.access;

import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Translation;
import dev.bowerbird.item.Video;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a video says and shows, in order, for those who cannot hear it or cannot see it. */
@RegisterForReflection
public record Transcript(List<Part> parts) {

    /**
     * One scene.
     *
     * @param seconds when it begins; null where that was not recorded
     * @param shown what has come on screen since the scene before
     */
    public record Part(@Nullable Double seconds, List<String> shown, String said) {
        /** Such as "1:05", or empty. */
        public String time() {
            return seconds == null
                    ? ""
                    : String.format(Locale.ROOT, "%d:%02d", seconds.intValue() / 60, seconds.intValue() % 60);
        }
    }

    /** Only for an item that is written. */
    public static Transcript of(Item item) {
        Video video = item.video();
        Translation translation = item.work().translation();
        return of(
                item.storyboard(),
                video == null ? List.of() : video.scenes(),
                item.provenance().media(),
                translation == null ? UnaryOperator.identity() : translation::of);
    }

    /** The words that a transcript adds to the storyboard's own, for a dub to translate. */
    public static List<String> wordings(Item item) {
        Set<String> found = new LinkedHashSet<>();
        of(item.storyboard(), List.of(), item.provenance().media(), text -> {
            found.add(text);
            return text;
        });
        return List.copyOf(found);
    }

    /** The sentence on each drawing, in the order of the scenes. */
    public static List<String> drawings(Storyboard storyboard) {
        return storyboard.scenes().stream()
                .flatMap(scene -> Stream.ofNullable(scene.drawing()))
                .map(Descriptions::of)
                .toList();
    }

    /** The starts are empty where they are not known. */
    public static Transcript of(Storyboard storyboard, List<Video.Start> starts, List<Provenance.Media> credits) {
        return of(storyboard, starts, credits, UnaryOperator.identity());
    }

    private static Transcript of(
            Storyboard storyboard,
            List<Video.Start> starts,
            List<Provenance.Media> credits,
            UnaryOperator<String> wording) {
        Map<Integer, Double> secondsByScene =
                starts.stream().collect(Collectors.toMap(Video.Start::scene, Video.Start::seconds));
        List<Part> parts = new ArrayList<>();
        List<String> before = List.of();
        for (int number = 1; number <= storyboard.scenes().size(); number++) {
            if (starts.isEmpty() || secondsByScene.containsKey(number)) {
                Scene scene = storyboard.scenes().get(number - 1);
                List<String> shown = shown(scene, credits, wording);
                List<String> fresh =
                        shown.stream().filter(Predicate.not(before::contains)).toList();
                parts.add(
                        new Part(secondsByScene.get(number), fresh, Word.join(Script.words(scene.say(), Locale.ROOT))));
                before = shown;
            }
        }
        return new Transcript(parts);
    }

    /** What is shown stands in square brackets, as is usual in a descriptive transcript. */
    public String text() {
        return parts.stream()
                .map(part -> Stream.of(
                                Stream.of(part.time()),
                                part.shown().stream().map("[%s]"::formatted),
                                Stream.of(part.said()))
                        .flatMap(lines -> lines)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")))
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static List<String> shown(Scene scene, List<Provenance.Media> credits, UnaryOperator<String> wording) {
        return Stream.of(
                        picture(scene, credits).map(text -> led(text, wording)).stream(),
                        Stream.ofNullable(scene.drawing())
                                .map(drawing ->
                                        wording.apply("Drawing") + ": " + wording.apply(Descriptions.of(drawing))),
                        scene.overlays().stream().map(overlay -> led(Descriptions.of(overlay), wording)))
                .flatMap(descriptions -> descriptions)
                .map(text -> text.replaceAll("[\\p{Z}\\p{Cc}]+", " ").strip())
                .toList();
    }

    /** What follows a colon is the storyboard's own text, or a credit, and stays as it is. */
    private static String led(String description, UnaryOperator<String> wording) {
        String lead = description.split(": ", 2)[0];
        return wording.apply(lead) + description.substring(lead.length());
    }

    private static Optional<String> picture(Scene scene, List<Provenance.Media> credits) {
        if (scene.shows() != null && !scene.shows().isBlank()) {
            return Optional.of("Picture: " + scene.shows());
        }
        if (scene.picture() == null) {
            return scene.drawing() == null ? Optional.of("A drawn backdrop") : Optional.empty();
        }
        return credits.stream()
                .filter(media -> media.stored().equals(scene.picture()))
                .map(media -> media.credit().title())
                .filter(title -> !title.isBlank())
                .map("Picture, titled: %s"::formatted)
                .findFirst()
                .or(() -> Optional.of("A picture, of which there is no description"));
    }
}
