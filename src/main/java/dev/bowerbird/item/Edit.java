package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The owner's own changes to a script. Lines count from 1, in the script as it was before.
 *
 * @param title null leaves it as it is
 * @param recording the owner's reading of the script; null leaves the narration as it is, and none removes a reading
 */
@RegisterForReflection
public record Edit(
        @Nullable String title,
        List<Wording> lines,
        List<Picture> pictures,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Recorded> recording) {

    /** What one scene says, as the owner read it. The file is in the media store. */
    public record Recorded(String say, Voiceover voiceover) {}
    /** An empty text removes the line. */
    public record Wording(int line, String text) {
        public Wording {
            text = oneLine(text);
        }
    }

    /** Something to be generated. An empty prompt leaves the words to the studio. */
    public record Wish(Generation.Medium medium, String prompt) {
        public Wish {
            prompt = oneLine(prompt);
        }
    }

    /** A picture or clip, by its path in the library, or one to generate. With neither, the studio chooses again. */
    public record Picture(
            int line,
            String file,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Wish generate) {
        public Picture(int line, String file) {
            this(line, file, null);
        }

        public Picture {
            file = file == null ? "" : file;
        }
    }

    public Edit {
        title = title == null ? null : oneLine(title);
        lines = lines == null ? List.of() : List.copyOf(lines);
        pictures = pictures == null ? List.of() : List.copyOf(pictures);
        recording = recording == null ? null : List.copyOf(recording);
    }

    public Edit(@Nullable String title, List<Wording> lines, List<Picture> pictures) {
        this(title, lines, pictures, null);
    }

    /** A reworded line keeps its citations, which the judges then hold it against. */
    public Draft applyTo(Draft draft) {
        List<Line> kept = new ArrayList<>();
        for (int number = 1; number <= draft.lines().size(); number++) {
            Line line = draft.lines().get(number - 1);
            String text = wording(number).orElse(line.text());
            if (!text.isEmpty()) {
                Line.Role role = kept.isEmpty() && line.role() == Line.Role.BEAT ? Line.Role.HOOK : line.role();
                kept.add(new Line(role, text, line.citations(), line.drawing()));
            }
        }
        return new Draft(Objects.requireNonNullElse(title, draft.title()), draft.shape(), kept);
    }

    /** The owner's earlier choices with these laid over them, numbered as in the edited script. */
    public List<Picture> picturesAfter(List<Picture> earlier) {
        Map<Integer, Picture> latest = new TreeMap<>();
        Stream.concat(earlier.stream(), pictures.stream()).forEach(picture -> latest.put(picture.line(), picture));
        return latest.values().stream()
                .filter(choice -> (!choice.file().isEmpty() || choice.generate() != null) && !removes(choice.line()))
                .map(choice -> new Picture(numberAfter(choice.line()), choice.file(), choice.generate()))
                .toList();
    }

    private int numberAfter(int number) {
        return number - (int) IntStream.range(1, number).filter(this::removes).count();
    }

    private boolean removes(int number) {
        return wording(number).filter(String::isEmpty).isPresent();
    }

    private Optional<String> wording(int number) {
        return lines.reversed().stream()
                .filter(change -> change.line() == number)
                .map(Wording::text)
                .findFirst();
    }

    private static String oneLine(@Nullable String typed) {
        return typed == null ? "" : typed.replaceAll("[\\p{Z}\\p{Cc}]+", " ").strip();
    }
}
