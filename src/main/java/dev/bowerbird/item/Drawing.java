package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene that the renderer draws. Angles are in degrees. Labels are shown as typed. */
@RegisterForReflection
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Drawing {

    /**
     * The Moon, large, as seen from the ground, with its shadow moving from one phase to another.
     *
     * @param fromPhase the Moon's longitude less the Sun's: 0 new, 90 first quarter, 180 full; may run past 360
     * @param southern turned over, as it looks from the southern hemisphere
     */
    @JsonTypeName("moon")
    record Moon(
            double fromPhase,
            double toPhase,
            boolean southern,
            @Nullable String label) implements Drawing {}

    /** The Moon at a phase, with a named star or planet beside it. The side and the gap are not to scale. */
    @JsonTypeName("moon-and-neighbour")
    record MoonAndNeighbour(
            double phase,
            boolean southern,
            String name,
            @Nullable String label) implements Drawing {}

    /** From above: the oceans' bulge, which the Sun enlarges or reduces as the Moon moves to the given phase. */
    @JsonTypeName("tides")
    record Tides(double phase, @Nullable String label) implements Drawing {}

    /** From above: sunlight, Earth, and the Moon moving along its orbit to the given phase. */
    @JsonTypeName("moon-orbit")
    record MoonOrbit(double phase, @Nullable String label) implements Drawing {}

    /**
     * From the ground: the Moon sliding over the Sun until greatest eclipse.
     *
     * @param magnitude the share of the Sun's width that is covered then
     * @param moonToSun the Moon's apparent width over the Sun's; below 1, a central eclipse leaves a ring
     */
    @JsonTypeName("solar-eclipse")
    record SolarEclipse(
            double magnitude, double moonToSun, @Nullable String label) implements Drawing {}

    /**
     * From the ground: Earth's shadow crossing the full Moon until greatest eclipse.
     *
     * @param umbralMagnitude the share of the Moon's width in the umbra: below 0 penumbral, from 1 total
     */
    @JsonTypeName("lunar-eclipse")
    record LunarEclipse(double umbralMagnitude, @Nullable String label) implements Drawing {}

    /**
     * From the side: Sun, Moon and Earth moving into line, with the shadow cone.
     *
     * @param shadow where the shadow ends up; absent means that it hits
     */
    @JsonTypeName("eclipse-geometry")
    record EclipseGeometry(
            boolean solar, Shadow shadow, @Nullable String label) implements Drawing {
        public EclipseGeometry {
            shadow = shadow == null ? Shadow.HITS : shadow;
        }

        public EclipseGeometry(boolean solar, @Nullable String label) {
            this(solar, Shadow.HITS, label);
        }
    }

    /** What becomes of the shadow in a line-up. */
    @RegisterForReflection
    enum Shadow implements Labelled {
        HITS,
        /** The Moon's cone ends above the ground, as in an annular eclipse. Earth's never falls short. */
        FALLS_SHORT,
        /** Only the pale outer shadow touches. */
        GRAZES,
        MISSES
    }

    /**
     * The tilted Earth moving round the Sun to a point in the year.
     *
     * @param solarLongitude 0 at the March equinox, 90 at the June solstice
     */
    @JsonTypeName("season-orbit")
    record SeasonOrbit(double solarLongitude, @Nullable String label) implements Drawing {}

    /** Earth close up and turning, with its axis, the sunlight and the night side at that point in the year. */
    @JsonTypeName("earth-tilt")
    record EarthTilt(double solarLongitude, @Nullable String label) implements Drawing {}

    /**
     * The Sun or Moon travelling over a horizon from rising to setting.
     *
     * @param peakAltitude its greatest height above the horizon
     * @param moonPhase the Moon's phase as in {@link Moon}, or null for the Sun
     * @param facingNorth it passes to the north, so it rises on the right and the Moon is turned over
     */
    @JsonTypeName("sky-path")
    record SkyPath(
            double peakAltitude,
            @Nullable Double moonPhase,
            boolean facingNorth,
            String riseLabel,
            String setLabel,
            @Nullable String label)
            implements Drawing {}

    /** A night sky in which meteors streak away from one point, which the label names. */
    @JsonTypeName("radiant")
    record Radiant(@Nullable String label) implements Drawing {}

    /** From above: Earth's orbit crossing a comet's trail of dust. */
    @JsonTypeName("dust-stream")
    record DustStream(@Nullable String label) implements Drawing {}

    /**
     * A number that counts up.
     *
     * @param qualifier the hedge shown above it, such as "about" or "up to"
     * @param unit shown below it, such as "million kilometres"; with "%" a ring fills too
     */
    @JsonTypeName("counter")
    record Counter(
            double value,
            int decimals,
            @Nullable String qualifier,
            String unit,
            @Nullable String label) implements Drawing {}

    /** Two to four amounts of one unit, to scale, as growing bars or as discs of those widths. */
    @JsonTypeName("comparison")
    record Comparison(
            List<Amount> amounts, boolean discs, @Nullable String label) implements Drawing {
        public static final int MOST = 4;

        public Comparison {
            amounts = List.copyOf(amounts);
        }
    }

    /** One entry of a comparison; {@code shown} is the value as it is printed, with its unit. */
    record Amount(String name, double value, String shown) {}

    /** One to four parts of a whole, as squares out of a hundred. Each value is a percentage. */
    @JsonTypeName("shares")
    record Shares(List<Amount> parts, @Nullable String label) implements Drawing {
        public static final int MOST = 4;

        public Shares {
            parts = List.copyOf(parts);
        }
    }

    /**
     * Values of one unit, measured from zero. Points that have places on an axis are columns or a line; points that
     * have only names are bars.
     */
    @JsonTypeName("chart")
    record Chart(List<Point> points, boolean line, @Nullable String label) implements Drawing {
        public static final int MOST = 24;
        public static final int MOST_NAMED = 6;

        public Chart {
            points = List.copyOf(points);
        }

        public boolean hasAxis() {
            return line || points.stream().anyMatch(point -> point.at() != null);
        }
    }

    /**
     * One entry of a chart.
     *
     * @param at its place on the axis, such as a year
     * @param cue the spoken words on which it lights up; if no point has any, its name
     */
    record Point(
            String name,
            @Nullable Double at,
            double value,
            String shown,
            @Nullable String cue) {}

    /** Two to five events in order, with time to scale. */
    @JsonTypeName("timeline")
    record Timeline(List<Event> events, @Nullable String label) implements Drawing {
        public static final int MOST = 5;

        public Timeline {
            events = List.copyOf(events);
        }
    }

    /**
     * One entry of a timeline.
     *
     * @param at its time in any one unit, such as years, which are negative before the common era
     * @param shown the date as it is printed
     * @param cue the spoken words on which it lights up; if no event has any, its date
     */
    record Event(
            double at, String shown, String text, @Nullable String cue) {
        public Event {
            text = text == null ? "" : text;
        }
    }

    /** A board that is read as a whole. */
    sealed interface Board extends Drawing {}

    /**
     * A question with its options. Until it is revealed, a timer runs once the scene's words are said.
     *
     * @param number its place among the {@code of} questions, from 1
     * @param answer the place of the right option, from 1
     * @param claim not shown: the question with its answer as one statement, for the check of claims
     * @param thinking the seconds for which the timer runs; absent for the usual three
     */
    @JsonTypeName("quiz")
    record Quiz(
            int number,
            int of,
            String question,
            List<String> options,
            int answer,
            boolean revealed,
            @Nullable String claim,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer thinking)
            implements Board {
        public static final int THINKING_SECONDS = 3;

        public Quiz {
            options = options == null ? List.of() : List.copyOf(options);
        }

        public Quiz(
                int number,
                int of,
                String question,
                List<String> options,
                int answer,
                boolean revealed,
                @Nullable String claim) {
            this(number, of, question, options, answer, revealed, claim, null);
        }

        public int timerSeconds() {
            return thinking == null ? THINKING_SECONDS : thinking;
        }

        public Quiz withTimer(int seconds) {
            return new Quiz(number, of, question, options, answer, revealed, claim, seconds);
        }

        public String spokenAnswer() {
            String option = options.get(answer - 1);
            return option.matches(".*[.!。]") ? option : option + ".";
        }

        public Quiz revealing(String statement) {
            return new Quiz(number, of, question, options, answer, true, statement, thinking);
        }

        /** For a storyboard, which has no use for the claim. */
        public Quiz numbered(int place, int count) {
            return new Quiz(place, count, question, options, answer, revealed, null, thinking);
        }
    }

    /**
     * One of {@code of} places, as a large number over a row of them all.
     *
     * @param rank 0 for the opening, in which number one is still hidden
     */
    @JsonTypeName("countdown")
    record Countdown(int rank, int of, @Nullable String label) implements Board {
        /** What is said before the place's line. A bare figure reads in any language. */
        public String announcement(boolean english) {
            return english ? "Number %d. ".formatted(rank) : rank + ": ";
        }

        public String unannounced(String said) {
            return said.replaceFirst("^(?:%s|%s)".formatted(announcement(true), announcement(false)), "");
        }
    }

    /**
     * Texts on the scene's picture, which is shown whole. The last of them arrives with the scene.
     *
     * @param template not read by the renderer: in a script, the library file that the texts are for
     * @param about not shown: what that picture and this box mean
     */
    @JsonTypeName("meme")
    record Meme(
            List<MemeText> texts,
            @Nullable String template,
            @Nullable String about) implements Board {
        public Meme {
            texts = texts == null ? List.of() : List.copyOf(texts);
        }
    }

    record MemeText(String text, Region box) {}

    /**
     * A scene of a story, as cut paper. Its light and weather follow the tension.
     *
     * @param tension from 0, a mild dawn, to 1, a red storm
     */
    @JsonTypeName("story-scene")
    record StoryScene(Scenery scenery, double tension, int people, Emblem emblem) implements Drawing {
        public static final int MOST_PEOPLE = 3;

        public StoryScene {
            scenery = scenery == null ? Scenery.HILLS : scenery;
            emblem = emblem == null ? Emblem.NONE : emblem;
        }
    }

    /**
     * A series' title card, over a scene whose emblem it leaves out.
     *
     * @param number such as "Volume 1 · Episode 3"
     */
    @JsonTypeName("story-title")
    record StoryTitle(String series, String number, int episode, int episodes, StoryScene scene) implements Drawing {
        public static final int MOST_EPISODES = 12;

        public StoryTitle {
            scene = scene == null ? new StoryScene(Scenery.HILLS, 0, 0, Emblem.NONE) : scene;
        }
    }

    /**
     * Kinetic type: the scene's own words, large, arriving as they are spoken. It takes the place of the captions.
     *
     * @param stress the words to set larger and in the accent colour
     * @param paper whether they are written on a sheet of notepaper
     */
    @JsonTypeName("kinetic")
    record Kinetic(
            List<String> stress,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean paper) implements Drawing {
        public Kinetic {
            stress = List.copyOf(stress);
        }

        public Kinetic(List<String> stress) {
            this(stress, false);
        }

        public Kinetic onPaper() {
            return new Kinetic(stress, true);
        }
    }
}
