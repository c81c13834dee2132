package dev.bowerbird.review;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Edit;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A decision as its maker gives it.
 *
 * @param revision the one that they saw; null takes the latest
 * @param edit only for an edit
 * @param lines for a retraction: the faulty lines, counting from 1, whose passages are barred. None means all
 */
@RegisterForReflection
public record Submission(
        Decision.Kind kind,
        String note,
        String by,
        @Nullable Integer revision,
        @Nullable Edit edit,
        List<Integer> lines) {
    public static final String OWNER = Decision.OWNER;
    public static final int LONGEST_NOTE = 4000;

    public Submission {
        note = note.strip();
        lines = List.copyOf(lines);
        if (note.length() > LONGEST_NOTE) {
            throw new BadInputException("The note is too long. Keep it to %d characters.".formatted(LONGEST_NOTE));
        }
        if (kind == Decision.Kind.TWEAK && note.isEmpty()) {
            throw new BadInputException(
                    "Say in the note what should change, such as \"shorter, and open with a question\".");
        }
        if ((kind == Decision.Kind.EDIT) != (edit != null)) {
            throw new BadInputException("An edit, and only an edit, takes a title, lines or pictures.");
        }
    }

    public static Submission of(Decision.Kind kind, String note) {
        return new Submission(kind, note, OWNER, null, null, List.of());
    }
}
