package dev.bowerbird.render.drawing.board;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws quizzes, countdowns and memes. */
public final class BoardScenes {
    private final Look look;
    private final Typesetter typesetter;
    private final Layout layout;

    public BoardScenes(Look look, Typesetter typesetter, Layout layout) {
        this.layout = layout;
        this.look = look;
        this.typesetter = typesetter;
    }

    /** It depends on the board, not the scene, so that a question and its answer share one. */
    public BufferedImage backdrop(Drawing.Board board) {
        Sets sets = new Sets(look, typesetter, layout);
        return switch (board) {
            case Drawing.Quiz quiz -> sets.gameShow(quiz.number());
            case Drawing.Countdown place -> sets.filmLeader(place.rank());
            case Drawing.Meme _ -> sets.halftone();
        };
    }

    /** Only a meme shows the scene's picture. */
    public Animation animation(
            Drawing.Board board, double seconds, List<TimedWord> words, @Nullable BufferedImage picture) {
        return switch (board) {
            case Drawing.Quiz quiz -> new QuizScene(quiz, seconds, typesetter, look);
            case Drawing.Countdown place -> new CountdownScene(place, words, typesetter, look);
            case Drawing.Meme meme -> new MemeScene(meme, picture, typesetter, look, layout);
        };
    }
}
