package dev.bowerbird.studio.brand;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.Still;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One frame of a sample video in a brand, painted by the renderer. */
public final class BrandPreview {
    private static final String CAPTION = "Your own captions";
    private static final double CAPTION_SECONDS = 2;
    private static final int SAMPLE_SCENE = 2;

    /** Which scene is shown. */
    public enum View implements Labelled {
        SCENE,
        CLOSING;

        public static View parse(@Nullable String typed) {
            return typed == null || typed.isBlank()
                    ? SCENE
                    : Labelled.parse(View.class, typed)
                            .orElseThrow(() -> new BadInputException(
                                    "The view is \"%.40s\". Give scene or closing.".formatted(typed)));
        }
    }

    private final StudioFolder studio;
    private final Tools tools;

    public BrandPreview(StudioFolder studio, Tools tools) {
        this.studio = studio;
        this.tools = tools;
    }

    /**
     * Blocks. A brand without a closing line shows the scene in either view.
     *
     * @param size as a storyboard gives it
     */
    public Still paint(Brand brand, Channel channel, String size, View view) throws IOException {
        Storyboard sample = Branded.of(sample(channel, size), brand);
        boolean closing = view == View.CLOSING && sample.scenes().size() > SAMPLE_SCENE;
        return closing
                ? Still.of(sample, studio.root(), sample.scenes().size(), 1, tools)
                : Still.of(sample, studio.root(), SAMPLE_SCENE, 0.9, tools);
    }

    /** The hook has no logo, so the scene that is shown is the second. */
    private static Storyboard sample(Channel channel, String size) {
        Drawing bars = new Drawing.Comparison(
                List.of(new Drawing.Amount("Earth", 12_742, "12,742 km"), new Drawing.Amount("Moon", 3475, "3,475 km")),
                false,
                null);
        List<Overlay> overlays =
                List.of(new Overlay.Headline("Your headline"), new Overlay.Credit("Source: its credit"));
        return new Storyboard(
                Storyboard.FORMAT,
                null,
                channel.language(),
                null,
                null,
                size,
                Style.PLAIN,
                List.of(
                        new Scene(CAPTION, null, null, null, null, List.of()),
                        new Scene(CAPTION, null, Motion.NONE, CAPTION_SECONDS, bars, overlays)));
    }
}
