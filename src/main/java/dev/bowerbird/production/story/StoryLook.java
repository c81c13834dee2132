package dev.bowerbird.production.story;

import dev.bowerbird.core.Words;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gives an episode a title card, its drawn scenes and calm captions. */
final class StoryLook {
    private static final int SLOWER_BY_PERCENT = 5;

    /** So that the slower voice keeps clear of the release gate's 60 seconds. */
    private static final int MOST_WORDS_TO_SLOW = 125;

    private StoryLook() {}

    static Storyboard of(Storyboard usual, Draft draft, Episode episode, boolean english) {
        Instalment place = episode.place();
        int episodes = episode.arc().steps().size();
        String number = english
                ? "Volume %s · Episode %s".formatted(place.volume(), place.episode())
                : "%s · %s/%s".formatted(place.volume(), place.episode(), episodes);
        List<Scene> scenes = new ArrayList<>();
        for (int index = 0; index < draft.lines().size(); index++) {
            Line line = draft.lines().get(index);
            Drawing.StoryScene picture = (Drawing.StoryScene) Objects.requireNonNull(line.drawing());
            boolean first = index == 0;
            Drawing drawing = first
                    ? new Drawing.StoryTitle(episode.canon().title(), number, place.episode(), episodes, picture)
                    : picture;
            Motion motion = index % 2 == 0 ? Motion.ZOOM_IN : Motion.ZOOM_OUT;
            scenes.add(new Scene(
                    line.text(), null, motion, usual.scenes().get(index).seconds(), drawing, List.of()));
        }
        return usual.withScenes(scenes).withStyle(calm(Objects.requireNonNull(usual.style()), draft));
    }

    private static Style calm(Style style, Draft draft) {
        int slower = Words.count(draft.text()) > MOST_WORDS_TO_SLOW ? 0 : SLOWER_BY_PERCENT;
        return new Style(
                style.palette(),
                Style.CaptionStyle.PHRASE,
                Style.Transition.FADE,
                style.ttsRate() - slower,
                style.secondsPerImage(),
                style.musicUnderVoiceDb(),
                false,
                style.seed(),
                false);
    }
}
