package dev.bowerbird.production.dub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Storyboard;
import org.junit.jupiter.api.Test;

class WordingsTest {
    private static final Storyboard ORIGINAL = Json.read("""
            {"voice": "en_US-john-medium", "language": "en", "music": "song.mp3", "scenes": [
              {"say": "Earth is wider.", "picture": "earth.jpg", "voiceover": {"file": "line.wav"},
               "overlays": [{"type": "headline", "text": "Sizes"}, {"type": "credit", "text": "Photo: NASA"}],
               "drawing": {"type": "comparison", "amounts": [
                 {"name": "Earth", "value": 12742, "shown": "12,742"}, {"name": "Moon", "value": 3, "shown": "3"}]}},
              {"say": "", "drawing": {"type": "eclipse-geometry", "shadow": "grazes", "label": "Sizes"}}]}
            """, Storyboard.class);

    @Test
    void findsEveryLabelButNoCreditOrSetting() {
        assertThat(Wordings.of(ORIGINAL)).containsExactly("Earth is wider.", "Earth", "12,742", "Moon", "Sizes");
    }

    @Test
    void keepsThePicturesAndDropsTheVoice() {
        Storyboard dubbed = Wordings.dubbed(ORIGINAL, text -> "de:" + text, "de");

        assertThat(dubbed.media()).containsExactly("earth.jpg", "song.mp3");
        assertThat(dubbed.voice()).isNull();
        assertThat(dubbed.language()).isEqualTo("de");
        assertThat(dubbed.scenes().getFirst().overlays())
                .containsExactly(new Overlay.Headline("de:Sizes"), new Overlay.Credit("Photo: NASA"));
        assertThat(dubbed.scenes().getLast().drawing())
                .isEqualTo(new Drawing.EclipseGeometry(false, Drawing.Shadow.GRAZES, "de:Sizes"));
    }
}
