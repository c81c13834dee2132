package dev.bowerbird.render.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Video;
import dev.bowerbird.render.WebVtt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranscriptTest {
    private static final Storyboard STORYBOARD = Json.read("""
            {"scenes": [
              {"say": "The **Moon** is leaving[1].", "picture": "a.jpg", "shows": "A full Moon\\nover the sea",
               "overlays": [{"type": "headline", "text": "Going"}, {"type": "credit", "text": "NASA"}]},
              {"say": "🌙"},
              {"say": "3.8 cm a year.", "picture": "b.jpg", "overlays": [{"type": "credit", "text": "NASA"}],
               "drawing": {"type": "counter", "value": 3.8, "decimals": 1, "qualifier": "about", "unit": "cm"}},
              {"say": "月は遠いです。", "picture": "c.jpg"}]}""", Storyboard.class);

    @Test
    void itTellsWhatIsSaidAndWhatIsNewOnScreen() {
        List<Video.Start> starts = List.of(new Video.Start(1, 0), new Video.Start(3, 2.9), new Video.Start(4, 65));
        Credit credit = new Credit("b.jpg", "Apollo 11 reflector", "NASA", "CC0", "", Credit.Rights.CLEARED);

        assertThat(Transcript.of(STORYBOARD, starts, List.of(new Provenance.Media("b.jpg", credit)))
                        .text())
                .isEqualTo("""
                        0:00
                        [Picture: A full Moon over the sea]
                        [Headline: Going]
                        [Credit: NASA]
                        The Moon is leaving.

                        0:02
                        [Picture, titled: Apollo 11 reflector]
                        [Drawing: A number counts up: about 3.8 cm.]
                        3.8 cm a year.

                        1:05
                        [A picture, of which there is no description]
                        月は遠いです。
                        """);
    }

    @Test
    void timesThatWereNotRecordedAreLeftOut() {
        assertThat(Transcript.of(STORYBOARD, List.of(), List.of()).parts())
                .hasSize(4)
                .allSatisfy(part -> assertThat(part.seconds()).isNull());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "type": "moon", "fromPhase": 300, "toPhase": 450 | a waning crescent, and its shadow moves until it is at first quarter
            "type": "moon", "fromPhase": 175, "toPhase": 185, "label": "Tonight" | The Moon, full. Label: Tonight
            "type": "moon-orbit", "phase": -120 | waning gibbous
            "type": "solar-eclipse", "magnitude": 0.97, "moonToSun": 0.95 | a bright ring
            "type": "solar-eclipse", "magnitude": 0.4, "moonToSun": 0.95 | covers 40% of its width
            "type": "lunar-eclipse", "umbralMagnitude": -0.2 | pale outer shadow
            "type": "eclipse-geometry", "solar": true, "shadow": "misses" | its shadow misses Earth
            "type": "earth-tilt", "solarLongitude": 315 | between the December solstice and the March equinox
            "type": "comparison", "amounts": [{"name": "Mars", "value": 1, "shown": "1 km"}] | Bars to scale: Mars, 1 km
            """)
    void aDrawingIsDescribedFromItsOwnData(String fields, String expected) {
        assertThat(Descriptions.of(Json.read("{" + fields + "}", Drawing.class)))
                .contains(expected);
    }

    @Test
    void webVttShowsMarkupAsTyped() {
        assertThat(WebVtt.fromSrt("1\r\n00:00:00,000 --> 00:00:01,500\r\n1,000 <b> &amp; --> x\r\n"))
                .isEqualTo("WEBVTT\n\n1\n00:00:00.000 --> 00:00:01.500\n1,000 &lt;b&gt; &amp;amp; --&gt; x\n");
    }
}
