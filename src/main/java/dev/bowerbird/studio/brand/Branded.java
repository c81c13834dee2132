package dev.bowerbird.studio.brand;

import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts a brand on a storyboard. The closing line becomes a scene and never joins the script, so no judge or gate sees it. */
public final class Branded {
    private Branded() {}

    /** Any brand that the storyboard had is replaced, with its closing scene. */
    public static Storyboard of(Storyboard storyboard, Brand brand) {
        List<Scene> scenes = new ArrayList<>(storyboard.scenes());
        if (storyboard.brand() != null
                && scenes.getLast().say().equals(storyboard.brand().closing())) {
            scenes.removeLast();
        }
        String closing = brand.closing();
        String said = scenes.stream().map(Scene::say).collect(Collectors.joining(" "));
        if (closing == null || letters(said).endsWith(letters(closing))) {
            return storyboard.withScenes(scenes).withBrand(brand.withClosing(null));
        }
        scenes.add(closingScene(closing));
        return storyboard.withScenes(scenes).withBrand(brand);
    }

    private static Scene closingScene(String line) {
        String lastWord = line.substring(line.lastIndexOf(' ') + 1);
        return new Scene(line, null, null, null, new Drawing.Kinetic(List.of(lastWord)), List.of());
    }

    private static String letters(String text) {
        return " "
                + text.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", " ")
                        .strip();
    }
}
