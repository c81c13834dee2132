package dev.bowerbird.production.dub;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Finds and replaces the words that a storyboard speaks or shows. */
public final class Wordings {
    /** A bare "12" reads alike everywhere, but "1,500" does not. */
    private static final Pattern TRANSLATABLE = Pattern.compile("\\p{L}|\\d[.,]\\d");

    private Wordings() {}

    /** Each once, in order. Credits keep their wording, as their licences ask. */
    public static List<String> of(Storyboard storyboard) {
        Set<String> found = new LinkedHashSet<>();
        reworded(storyboard, text -> {
            found.add(text);
            return text;
        });
        return List.copyOf(found);
    }

    /** With the same pictures and music, and without what was recorded or spelled out for the first language. */
    public static Storyboard dubbed(Storyboard original, UnaryOperator<String> translate, String language) {
        String voice = "none".equals(original.voice()) ? "none" : null;
        return reworded(original, translate).withVoice(voice, language).withPronunciations(List.of());
    }

    private static Storyboard reworded(Storyboard storyboard, UnaryOperator<String> translate) {
        UnaryOperator<String> change = text -> TRANSLATABLE.matcher(text).find() ? translate.apply(text) : text;
        ObjectMapper writer = changingTexts(change);
        return storyboard.withScenes(storyboard.scenes().stream()
                .map(scene -> reworded(scene, change, writer))
                .toList());
    }

    private static Scene reworded(Scene scene, UnaryOperator<String> change, ObjectMapper writer) {
        return scene.saying(said(scene, change))
                .withVoiceover(null)
                .withDrawing(scene.drawing() == null ? null : through(writer, scene.drawing(), Drawing.class))
                .withOverlays(scene.overlays().stream()
                        .map(overlay ->
                                overlay instanceof Overlay.Credit ? overlay : through(writer, overlay, Overlay.class))
                        .toList())
                .showing(scene.shows() == null ? null : change.apply(scene.shows()));
    }

    /** A countdown's number is no part of its line, which must be said as it was translated and checked. */
    private static String said(Scene scene, UnaryOperator<String> change) {
        return scene.drawing() instanceof Drawing.Countdown place && place.rank() > 0
                ? place.announcement(false) + change.apply(place.unannounced(scene.say()))
                : change.apply(scene.say());
    }

    private static <T> T through(ObjectMapper writer, T value, Class<T> type) {
        return Json.read(writer.valueToTree(value).toString(), type);
    }

    /** Every string of a drawing or an overlay is a label. Going by type spares each new drawing a case here. */
    private static ObjectMapper changingTexts(UnaryOperator<String> change) {
        JsonSerializer<String> changing = new JsonSerializer<>() {
            @Override
            public void serialize(String text, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(change.apply(text));
            }
        };
        // An enum is written through its label, which must not pass for one of those strings.
        JsonSerializer<Labelled> keeping = new JsonSerializer<>() {
            @Override
            public void serialize(Labelled constant, JsonGenerator json, SerializerProvider provider)
                    throws IOException {
                json.writeString(constant.label());
            }
        };
        SimpleModule module =
                new SimpleModule().addSerializer(String.class, changing).addSerializer(Labelled.class, keeping);
        return Json.mapper().copy().registerModule(module);
    }
}
