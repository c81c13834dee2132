package dev.bowerbird.production.scenes.exhibits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Table;
import dev.bowerbird.production.explainer.language.Sentences;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExhibitsTest {
    private static final Table CITIES = new Table(
            "People",
            "",
            List.of("Rank", "City", "Population", "Founded"),
            List.of(
                    List.of("1", "Norwick", "1.2 million", "1611"),
                    List.of("2", "Ely", "~640,000", "1702"),
                    List.of("3", "Dunmore", "n/a", "1850"),
                    List.of("", "Total", "1,840,000", "1900")));

    private static final Table HARVESTS = new Table(
            "Farms",
            "Tonnes a year",
            List.of("Crop", "1950", "1960", "2000"),
            List.of(List.of("Barley", "120", "340", "95"), List.of("Oats", "80", "70", "60")));

    /** Each line cites the one passage, and quotes the sentence that shares its early words. */
    private static Exhibits exhibits(String heading, String source, String... lines) {
        Passage passage = Passage.of(heading, source);
        List<Line> cited = Stream.of(lines)
                .map(text -> new Line(
                        Line.Role.BEAT, text, List.of(new Citation("a.md", passage.id(), quote(source, text))), null))
                .toList();
        return new Exhibits(
                new Draft("Title", "test", cited),
                new Article("a.md", "A", List.of(passage), List.of(CITIES, HARVESTS)));
    }

    private static String quote(String source, String line) {
        return Sentences.of(source).stream()
                .filter(sentence -> sentence.contains(line.substring(4, 14)))
                .findFirst()
                .orElse("");
    }

    private static Optional<Drawing> drawn(String sentence) {
        return exhibits("", sentence, sentence).of(0);
    }

    private static String described(Drawing drawing) {
        return switch (drawing) {
            case Drawing.Comparison comparison ->
                (comparison.discs() ? "discs " : "bars ") + described(comparison.amounts());
            case Drawing.Shares shares -> "share " + described(shares.parts());
            case Drawing.Chart chart ->
                (chart.hasAxis() ? "axis " : "rows ")
                        + described(chart.points().stream()
                                .map(point -> new Drawing.Amount(point.name(), point.value(), point.shown()))
                                .toList());
            case Drawing.Timeline timeline ->
                timeline.events().stream()
                        .map(event -> (event.cue() == null ? "" : "*") + event.shown() + ": " + event.text())
                        .collect(Collectors.joining("; "));
            default -> throw new AssertionError(drawing);
        };
    }

    private static String described(List<Drawing.Amount> amounts) {
        return amounts.stream()
                .map(amount -> "%s: %s = %s"
                        .formatted(
                                amount.name(),
                                amount.shown(),
                                new BigDecimal(amount.value(), new MathContext(6))
                                        .stripTrailingZeros()
                                        .toPlainString()))
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Saturn is about nine times as wide as Earth. | bars Saturn: about 9× = 9; Earth: 1× = 1
            The blue whale is more than 30 times heavier than an elephant. | bars Blue whale: more than 30× = 30; Elephant: 1× = 1
            Pluto is just under two-thirds the diameter of the Moon. | discs Pluto: just under two-thirds = 0.666667; Moon:  = 1
            Titan's gravity is only 14% of Earth's. | bars Titan: only 14% = 0.14; Earth: 100% = 1
            The mass of the core is twice that of the crust. | bars Core: 2× = 2; Crust: 1× = 1
            Nearly three-quarters of the island is covered in ice. | share of the island is covered in ice: nearly three-quarters = 75
            Bees pollinate up to 35 percent of the world's crops. | share of the world's crops: up to 35% = 35
            The tunnel runs 900 metres in France and over 2 miles (3.2 km) in Italy. | bars France: 900 metres = 900; Italy: over 2 miles = 3218.69
            The gorge is 400 feet deep and almost 1.5 kilometres wide. | bars Depth: 400 feet = 121.92; Width: almost 1.5 km = 1500
            Jupiter has 95 moons, Uranus has 28 moons and Mars has 2 moons. | rows Jupiter: 95 moons = 95; Uranus: 28 moons = 28; Mars: 2 moons = 2
            The air holds nitrogen (78%), oxygen (21%) and argon (0.9%). | rows Nitrogen: 78% = 78; Oxygen: 21% = 21; Argon: 0.9% = 0.9
            The herd grew from 12,000 in 1950 to about 1.5 million in 2010. | axis 1950: 12,000 = 12000; 2010: about 1.5 million = 1500000
            The dives last between 20 minutes and 2 hours. | bars between: 20 minutes = 1200; and: 2 hours = 7200
            The city of Ely has some 640,000 people. | rows Norwick: 1.2 million = 1200000; Ely: ~640,000 = 640000
            The farms brought in 340 tonnes in 1960. | axis 1950: 120 = 120; 1960: 340 = 340; 2000: 95 = 95
            """)
    void figuresKeepTheirHedgesAndAreToScale(String sentence, String expected) {
        assertThat(drawn(sentence).map(ExhibitsTest::described)).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The new dam is 40% larger than the old dam.",
                "The virus is ten times smaller than a bacterium.",
                "Venus is twice as hot as an oven.",
                "It is three times as large as Wales.",
                "The lake is three to five times larger than the town.",
                "The lake is twenty-five times larger than the town.",
                "The lake is one and a half times larger than the town.",
                "The tower is not twice as tall as the church.",
                "If it melted, 10% of the coast would flood.",
                "Some claimed that half of the crew had fled.",
                "The plan has a target of 90% of all homes.",
                "His figure was within 1% of the true one.",
                "Some 30 to 60% of the herd died.",
                "The war took up the second half of the century.",
                "The ship was two and a half of the king's barges.",
                "That sum is equivalent to 15% of the town's income.",
                "Sales rose by 5% in France and by 9% in Spain.",
                "Sales rose 5% in France and 9% in Spain.",
                "It weighs 3 tons in Ohio and 4 tonnes in Kent.",
                "It lasts 2 months in Ohio and 40 days in Kent.",
                "It is 10 °C in the south and 16 °C in the north.",
                "Everest is 8,849 metres high and the Nile is 6,650 km long.",
                "Rice took 40%, followed by wheat (30%) and maize (20%).",
                "The crowd grew from 500 to 2 million people.",
                "The town of Ely has 12 churches."
            })
    void whatIsInDoubtIsNotDrawn(String sentence) {
        assertThat(drawn(sentence).map(ExhibitsTest::described)).isEmpty();
    }

    @Test
    void aNumberThatTheSourceLacksIsNotDrawn() {
        String source = "Over 60% of the town was burnt.";

        assertThat(exhibits("", source, "Over 60% of the town burned.").of(0)).isPresent();
        assertThat(exhibits("", source, "Over 80% of the town burned.").of(0)).isEmpty();
    }

    @Test
    void aRatioIsDrawnOnlyForTheLineThatStatesIt() {
        Exhibits exhibits = exhibits(
                "",
                "Although the Sun is about 400 times larger in diameter than the Moon, it is also about 400 times farther away.",
                "The Sun is about 400 times larger in diameter than the Moon.",
                "But it is also about 400 times farther away.");

        assertThat(exhibits.of(0)).isPresent();
        assertThat(exhibits.of(1)).isEmpty();
    }

    @Test
    void aMeasureIsSetBesideTheSameMeasureOfItsNeighbours() {
        String source =
                "Ceres has a diameter of 940 km. Vesta is about 525 kilometres across. Pallas has a radius of 256 km. Juno's diameter is 290 km at most.";

        assertThat(exhibits("", source, "Ceres has a diameter of 940 km.").of(0).map(ExhibitsTest::described))
                .contains("discs Ceres: 940 km = 940000; Vesta: about 525 km = 525000");
    }

    @Test
    void aTrendIsChartedOnlyFromATableUnderTheSameHeading() {
        String line = "The barley harvest peaked and then fell.";

        assertThat(exhibits("Farms", line, line).of(0)).get().isInstanceOfSatisfying(Drawing.Chart.class, chart -> {
            assertThat(chart.label()).isEqualTo("Tonnes a year: Barley");
            assertThat(chart.points()).extracting(Drawing.Point::at).containsExactly(1950.0, 1960.0, 2000.0);
        });
        assertThat(exhibits("People", line, line).of(0)).isEmpty();
    }

    @Test
    void aTimelineRunsAcrossTheStartOfTheEraAndLeavesOutWhatIsUnsure() {
        String source =
                "Around 240 BCE, a librarian measured the Earth. The city fell in 30 BC. In AD 150, a map was drawn. "
                        + "The library may have burnt in 48 BCE. It reopened in 10 CE. Scribes copied it, and a fire in 1200 books was reported.";

        Drawing drawing = exhibits("", source, "The city fell in 30 BC.").of(0).orElseThrow();

        assertThat(described(drawing))
                .isEqualTo(
                        "Around 240 BCE: A librarian measured the Earth; *30 BC: The city fell; AD 150: A map was drawn");
        assertThat(((Drawing.Timeline) drawing).events())
                .extracting(Drawing.Event::at)
                .containsExactly(-238.5, -28.5, 150.5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The mill closed during the 19th century.",
                "The reef formed about 3 million years ago.",
                "The mill ran from 1700 to 1750.",
                "Settlers brought their music, with brass bands and choirs being much the most popular kinds, and players began touring in the 1960s.",
                "In 1735, following an announcement of an impending settlement by a company of traders, the council wrote to the king."
            })
    void aDateThatCannotBeOrderedOrPlainlyLabelledStaysOff(String other) {
        String line = "The bridge opened in 1850.";

        assertThat(exhibits("", line + " " + other, line, other).of(0)).isEmpty();
    }

    @Test
    void aPronounIsNotSetUnderARowThatItDoesNotMean() {
        String[] lines = {"The abbey was built in 1120.", "The bridge opened in 1100.", "It fell down in 1300."};

        Exhibits exhibits = exhibits("", String.join(" ", lines), lines);

        assertThat(exhibits.of(0).map(ExhibitsTest::described))
                .contains("1100: The bridge opened; *1120: The abbey was built");
        assertThat(exhibits.of(2)).isEmpty();
    }
}
