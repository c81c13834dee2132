package dev.bowerbird.render.drawing.general;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.drawing.general.KineticPage.Placed;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import dev.bowerbird.render.text.Typeface;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    private final Look look = Look.of(Style.PLAIN);
    private final Typesetter typesetter =
            new Typesetter(new Typeface(Tools.fromEnvironment().fonts()));

    private List<KineticPage> pages(String sentence) {
        List<String> texts = List.of(sentence.split(" "));
        List<TimedWord> words = IntStream.range(0, texts.size())
                .mapToObj(i -> new TimedWord(texts.get(i), i, i + 1))
                .toList();
        return new KineticScene(new Drawing.Kinetic(List.of()), texts.size(), words, typesetter, look).pages();
    }

    private static List<String> texts(KineticPage page) {
        return page.words().stream().map(placed -> placed.word().timed().text()).toList();
    }

    private double gapInEms(String pair) {
        List<Placed> words = pages(pair).getFirst().words();
        Placed left = words.getFirst();
        Placed right = words.getLast();
        assertThat(right.y()).isEqualTo(left.y());
        return (right.x()
                        - left.x()
                        - (left.lettering().width() + right.lettering().width()) / 2)
                / left.lettering().height();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "384400 | 0 | km | 384,400",
                "3.85 | 1 | cm | 3.9",
                "-273.15 | 2 | °C | −273.15",
                "71 | 0 | % | 71%",
                "-0.01 | 0 | m | 0"
            })
    void aCounterReachesItsExactValueWithinASecond(double value, int decimals, String unit, String shown) {
        CounterScene counter = new CounterScene(
                new Drawing.Counter(value, decimals, null, unit, null), typesetter, look, Locale.ENGLISH);

        assertThat(counter.reading(1)).isEqualTo(shown);
        assertThat(counter.reading(12)).isEqualTo(shown);
    }

    @Test
    void aCounterHasTheSeparatorsOfItsLanguage() {
        Drawing.Counter distance = new Drawing.Counter(384_400.5, 1, null, "km", null);

        assertThat(new CounterScene(distance, typesetter, look, Locale.GERMAN).reading(1))
                .isEqualTo("384.400,5");
        CounterScene french = new CounterScene(distance, typesetter, look, Locale.FRENCH);
        french.paint(Pixels.clear(1, 1).createGraphics(), 0.5);
        assertThat(french.reading(1)).isEqualTo("384 400,5");
    }

    @Test
    void aLongSentenceIsPagedAtItsClausesAndLosesNoWord() {
        String sentence =
                "When the kettle finally boils over, the steam carries heat away much faster than the flame can add it";

        List<KineticPage> pages = pages(sentence);

        assertThat(texts(pages.getFirst())).endsWith("over,");
        assertThat(pages.stream().flatMap(page -> texts(page).stream())).containsExactly(sentence.split(" "));
    }

    @Test
    void arabicRunsFromRightToLeft() {
        assertThat(texts(pages("في 24 يوم").getFirst())).containsExactly("يوم", "24", "في");
    }

    @ParameterizedTest
    @ValueSource(strings = {"月は 遠い", "月亮 很远", "โลก กลม"})
    void scriptsWithoutSpacesGetNone(String pair) {
        assertThat(gapInEms(pair)).isLessThan(gapInEms("so far") / 3);
    }

    @Test
    void aLongLabelWrapsRatherThanShrinkingToOneThinLine() {
        String label = "The distance that light covers in a single second";

        assertThat(typesetter.fit(label, 46, 640, 120).height())
                .isEqualTo(2 * typesetter.line(label, 46).height());
    }
}
