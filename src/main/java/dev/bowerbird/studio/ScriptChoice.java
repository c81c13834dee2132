package dev.bowerbird.studio;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Standing;
import dev.bowerbird.studio.own.OwnScript;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** Gives a slot to the owner's own script. */
final class ScriptChoice {
    private ScriptChoice() {}

    static Uni<Void> fill(Slate slate, OwnScript script, MediaStore media) {
        Day day = slate.day();
        String key = "%s in %s"
                .formatted(
                        script.key(), day.specFor(Category.OWN_SCRIPT).shape().ratio());
        if (slate.covered().contains(key)) {
            slate.lacksSource("This script already has a video of this shape. Edit that one, or reject it first.");
            return Uni.createFrom().voidItem();
        }
        return Workers.blocking(() -> script.storeIn(media))
                .invoke(stored -> {
                    Idea idea = new Idea(
                            script.subject(),
                            Category.OWN_SCRIPT,
                            Angle.QUICK_TAKE,
                            "owner",
                            stored,
                            List.of(),
                            List.of(key),
                            // It was not ranked, so no factor counts for or against it.
                            new Standing(1, null, 1, 1, 1),
                            null,
                            day.request().wish());
                    slate.take(idea, "It is your own script.");
                    script.notes().forEach(slate::note);
                })
                .replaceWithVoid();
    }
}
