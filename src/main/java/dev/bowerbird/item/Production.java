package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The winning draft, ready to render.
 *
 * @param storyboard its media are named as in the media store
 * @param wordedFor the only day on which its "tonight" or "tomorrow" is true; null when it holds on any
 * @param chosen the pictures that the owner chose, which later edits keep
 * @param stages those that are done with it
 */
@RegisterForReflection
public record Production(
        Draft draft,
        Storyboard storyboard,
        Provenance provenance,
        @Nullable LocalDate wordedFor,
        List<Edit.Picture> chosen,
        List<MediaStage> stages) {

    public Production {
        chosen = chosen == null ? List.of() : List.copyOf(chosen);
        stages = stages == null ? List.of() : List.copyOf(stages);
    }

    public Production(
            Draft draft,
            Storyboard storyboard,
            Provenance provenance,
            @Nullable LocalDate wordedFor,
            List<Edit.Picture> chosen) {
        this(draft, storyboard, provenance, wordedFor, chosen, List.of());
    }

    public static Production undated(Draft draft, Storyboard storyboard, Provenance provenance) {
        return new Production(draft, storyboard, provenance, null, List.of());
    }

    public Production with(Provenance completed) {
        return new Production(draft, storyboard, completed, wordedFor, chosen, stages);
    }

    public Production with(Storyboard changed) {
        return new Production(draft, changed, provenance, wordedFor, chosen, stages);
    }

    /** With that stage done, and those before it, which must not see what it added. */
    public Production after(MediaStage done) {
        List<MediaStage> all = Stream.of(MediaStage.values())
                .filter(stage -> stage.compareTo(done) <= 0 || stages.contains(stage))
                .toList();
        return new Production(draft, storyboard, provenance, wordedFor, chosen, all);
    }
}
