package dev.bowerbird.review;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Words;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import java.util.Set;

/** Refuses an edit that could not be carried out, while the owner is still there to mend it. */
final class EditCheck {
    /** YouTube's limit. */
    private static final int LONGEST_TITLE = 100;

    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_PROMPT = 600;

    private EditCheck() {}

    /** Takes the paths of the library's usable photos and clips. */
    static void require(Edit edit, Production current, Set<String> pictures) {
        Draft before = current.draft();
        edit.lines().forEach(change -> wording(change, line(before, change.line())));
        for (Edit.Picture picture : edit.pictures()) {
            line(before, picture.line());
            wish(picture);
            if (!picture.file().isEmpty() && !pictures.contains(picture.file())) {
                throw new BadInputException(
                        "The library has no usable photo or clip \"%s\". Give its path within the library."
                                .formatted(picture.file()));
            }
        }
        Draft after = edit.applyTo(before);
        if (edit.title() != null && (edit.title().isEmpty() || edit.title().length() > LONGEST_TITLE)) {
            throw new BadInputException("Give a title of 1 to %d characters.".formatted(LONGEST_TITLE));
        }
        if (after.lines().isEmpty() && before.citations().isEmpty()) {
            throw new BadInputException("That would leave no line. Keep one, or reject the video.");
        }
        if (after.citations().isEmpty() && !before.citations().isEmpty()) {
            throw new BadInputException("That would leave no line with a source. Keep one, or reject the video.");
        }
        if (edit.recording() == null
                && after.equals(before)
                && edit.picturesAfter(current.chosen()).equals(current.chosen())
                && edit.pictures().stream().allMatch(picture -> picture.generate() == null)) {
            throw new BadInputException("That changes nothing. Give a new title, line or picture.");
        }
    }

    static void requireWordsOnly(Edit edit) {
        if (!edit.pictures().isEmpty()
                || edit.lines().stream().anyMatch(line -> line.text().isEmpty())) {
            throw new BadInputException(
                    "A dub has the lines and pictures of its original. Reword it here, or change the original.");
        }
    }

    static Line line(Draft draft, int number) {
        if (number < 1 || number > draft.lines().size()) {
            throw new BadInputException("There is no line %d. The script has lines 1 to %d."
                    .formatted(number, draft.lines().size()));
        }
        return draft.lines().get(number - 1);
    }

    private static void wish(Edit.Picture picture) {
        Edit.Wish wish = picture.generate();
        if (wish != null
                && (wish.medium() == null
                        || !picture.file().isEmpty()
                        || wish.prompt().length() > LONGEST_PROMPT)) {
            throw new BadInputException(
                    "To generate for line %d, give a medium, no file, and a prompt of %d characters at most."
                            .formatted(picture.line(), LONGEST_PROMPT));
        }
    }

    private static void wording(Edit.Wording change, Line line) {
        if (line.role() == Line.Role.WARNING && !change.text().equals(line.text())) {
            throw new BadInputException(
                    "Line %d is the eye-safety warning, which stays as it is.".formatted(change.line()));
        }
        if (change.text().length() > LONGEST_LINE) {
            throw new BadInputException(
                    "Line %d is too long. Keep it to %d characters.".formatted(change.line(), LONGEST_LINE));
        }
        if (!change.text().isEmpty() && Words.count(change.text()) == 0) {
            throw new BadInputException(
                    "Line %d has no word to speak. Leave it empty to remove it.".formatted(change.line()));
        }
    }
}
