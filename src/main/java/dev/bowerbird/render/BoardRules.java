package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import org.jspecify.annotations.Nullable;

/** What a quiz, a countdown or a meme in a storyboard must keep to. */
final class BoardRules {
    private static final int MOST_OPTIONS = 4;
    private static final int LONGEST_TIMER = 9;
    private static final int MOST_PLACES = 10;
    private static final int MOST_TEXTS = 8;
    private static final int LONGEST_TEXT = 200;

    private BoardRules() {}

    static void check(Drawing.Board board, String where) {
        switch (board) {
            case Drawing.Quiz quiz -> {
                text(quiz.question(), "\"question\"" + where);
                StoryboardRules.within(
                        "The number of options" + where, quiz.options().size(), 2, MOST_OPTIONS);
                quiz.options().forEach(option -> text(option, "an option" + where));
                StoryboardRules.within(
                        "\"answer\"" + where, quiz.answer(), 1, quiz.options().size());
                StoryboardRules.within("\"number\"" + where, quiz.number(), 1, quiz.of());
                StoryboardRules.within("\"thinking\"" + where, quiz.timerSeconds(), 1, LONGEST_TIMER);
            }
            case Drawing.Countdown place -> {
                StoryboardRules.within("\"of\"" + where, place.of(), 1, MOST_PLACES);
                StoryboardRules.within("\"rank\"" + where, place.rank(), 0, place.of());
            }
            case Drawing.Meme meme -> {
                StoryboardRules.within(
                        "The number of texts" + where, meme.texts().size(), 1, MOST_TEXTS);
                for (Drawing.MemeText each : meme.texts()) {
                    text(each.text(), "a text" + where);
                    if (each.box() == null || !each.box().isInThePicture()) {
                        throw new BadInputException(
                                "A \"box\"%s is not a part of the picture. Give x, y, width and height as shares from 0 to 1."
                                        .formatted(where));
                    }
                }
            }
        }
    }

    private static void text(@Nullable String text, String subject) {
        StoryboardRules.within("The length of " + subject, text == null ? 0 : text.length(), 1, LONGEST_TEXT);
    }
}
