package dev.bowerbird.studio.narration;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.SpokenScript;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.review.Submission;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the owner's reading of a script into an edit, so that it begins a revision that needs a new approval. */
@Singleton
public class Recordings {
    private final ItemStore items;
    private final MediaStore media;
    private final Tools tools;

    Recordings(ItemStore items, MediaStore media, Tools tools) {
        this.items = items;
        this.media = media;
        this.tools = tools;
    }

    /** The lines of the latest recording, unless it was removed or the script has been written anew since. */
    public static List<Edit.Recorded> inForce(Item item) {
        return item.decisions().reversed().stream()
                .takeWhile(decision -> decision.kind() != Decision.Kind.TWEAK)
                .flatMap(decision -> Stream.ofNullable(decision.edit()))
                .flatMap(edit -> Stream.ofNullable(edit.recording()))
                .findFirst()
                .orElse(List.of());
    }

    /** What the owner is to read. Only for an item that is written. */
    public static List<String> script(Item item) {
        return item.storyboard().scenes().stream()
                .map(scene -> Word.join(Script.words(scene.say(), Locale.ROOT)))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /**
     * The decision that puts the recording in the video. Fails with {@link BadInputException} when it is not this script.
     *
     * @param revision the one that the owner saw; null takes the latest
     * @param checked false takes the owner's word that it is this script
     */
    public Uni<Submission> adding(String id, Path recording, @Nullable Integer revision, boolean checked) {
        return editable(id, revision)
                .chain(item -> Workers.blocking(() -> edit(item, split(item, recording, checked), "Own recording")));
    }

    public Uni<Submission> removing(String id, @Nullable Integer revision) {
        return editable(id, revision).map(item -> {
            if (inForce(item).isEmpty()) {
                throw new RefusedException("%s has no recording to remove.".formatted(item.id()));
            }
            return edit(item, List.of(), "Recording removed");
        });
    }

    private Uni<Item> editable(String id, @Nullable Integer revision) {
        return items.get(id)
                .invoke(item -> Lifecycle.refusal(
                                item, Decision.Kind.EDIT, Objects.requireNonNullElse(revision, item.revision()))
                        .ifPresent(why -> {
                            throw new RefusedException(why);
                        }));
    }

    private List<Edit.Recorded> split(Item item, Path recording, boolean checked) throws IOException {
        List<Scene> unvoiced = item.storyboard().scenes().stream()
                .map(scene -> scene.withVoiceover(null))
                .toList();
        try (Scratch scratch = Scratch.create()) {
            Storyboard read = new SpokenScript(tools, item.storyboard().withScenes(unvoiced))
                    .readIn(recording, scratch.folder(), checked);
            List<Edit.Recorded> lines = new ArrayList<>();
            for (Scene scene : read.scenes()) {
                Voiceover take = scene.voiceover();
                if (take != null) {
                    lines.add(new Edit.Recorded(
                            scene.say(), new Voiceover(media.put(Path.of(take.file())), take.words())));
                }
            }
            return lines;
        }
    }

    private static Submission edit(Item item, List<Edit.Recorded> lines, String note) {
        Edit edit = new Edit(null, List.of(), List.of(), lines);
        return new Submission(Decision.Kind.EDIT, note, Submission.OWNER, item.revision(), edit, List.of());
    }
}
