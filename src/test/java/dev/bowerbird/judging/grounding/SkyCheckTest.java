package dev.bowerbird.judging.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Place;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.skybrief.SkyBriefWriter;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import dev.bowerbird.sky.SkyKind;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyCheckTest {
    private static final ZoneId ZONE = ZoneId.of("Europe/London");
    private static final Place LONDON = new Place("London", 51.5, -0.13);
    private static final List<SkyEvent> EVENTS =
            SkyCalendar.between(Instant.parse("2027-01-01T00:00:00Z"), Instant.parse("2027-08-20T00:00:00Z"));
    private static final Map<String, SkyCheck> CHECKS = new HashMap<>();

    private static LocalDate theDayBefore(SkyEvent event) {
        return LocalDate.ofInstant(event.utc(), ZONE).minusDays(1);
    }

    private static SkyCheck check(SkyEvent event) {
        return CHECKS.computeIfAbsent(
                event.key(),
                _ -> new SkyCheck(new Sources.Sky(event, theDayBefore(event), ZONE, LONDON), new Doubter()));
    }

    private static List<Claim> claims(String key, String line) {
        SkyEvent event = EVENTS.stream()
                .filter(any -> any.key().startsWith(key))
                .findFirst()
                .orElseThrow();
        Draft draft = new Draft("The sky", "story", List.of(new Line(Line.Role.BEAT, line, List.of(), null)));
        return check(event).examine(draft).grounding().claims();
    }

    @Test
    void theBuiltInBriefOnEveryKindOfEventIsSupported() {
        Set<SkyKind> seen = new HashSet<>();
        for (SkyEvent event :
                EVENTS.stream().filter(any -> seen.add(any.kind())).toList()) {
            for (int seed = 0; seed < 3; seed++) {
                WritingBrief brief = new WritingBrief(
                        List.of(HookStyle.values()).get(seed + 1),
                        List.of(Tone.values()).get(seed),
                        List.of(Ending.values()).get(seed),
                        120,
                        seed,
                        Set.of(),
                        Set.of());
                Draft draft = ((Writing.Written) SkyBriefWriter.write(event, theDayBefore(event), ZONE, LONDON, brief))
                        .draft();

                Grounding grounding = check(event).examine(draft).grounding();

                assertThat(grounding.claims()).hasSizeGreaterThan(3);
                assertThat(grounding.doubts()).isEmpty();
            }
        }
    }

    /** The Moon is full on Friday 22 January 2027 at 12:17, 7% wider than usual, and rises in the northeast at 4:34 pm. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            full_moon | Full Moon is on Friday 23 January.              | 23 January   | January 22nd
            full_moon | The Moon turns full on Saturday 22 January.     | Saturday     | Friday
            full_moon | The Moon turns full tonight.                    | tonight      | tomorrow
            full_moon | The new Moon falls on Friday 22 January.        | new Moon     | full Moon
            full_moon | Mark the 25th for the full Moon.                | 25th         | 22nd
            full_moon | It comes up over London at 5:34 pm.             | 5:34 pm      | 16:34
            full_moon | Moonrise is at 12:17 pm.                        | 12:17 pm     | about 4:30 pm
            full_moon | Watch it rise in the west.                      | west         | north-east
            full_moon | Its disc will look about 12% wider than average. | 12%         | 7 percent
            full_moon | The disc is twelve percent wider than average.  | twelve percent | seven percent
            full_moon | Its disc will look about 7% narrower than average. | narrower  | wider
            perseids  | The best time to see them is around 9 pm.       | 9 pm         | 3 am
            perseids  | The Geminids peak on Friday 13 August.          | Geminids     | Perseids
            perseids  | Expect up to 500 meteors an hour.               | 500 meteors  | 100 meteors
            solar_eclipse_total | The annular eclipse is on Monday 2 August. | annular | total
            solar_eclipse_total | From London, about 90% of the Sun is covered. | 90%  | 42%
            june_solstice | The equinox arrives on 21 June.             | equinox      | solstice
            """)
    void aWrongParticularIsContradictedAndTheRightOneIsNot(String event, String line, String wrong, String right) {
        assertThat(claims(event, line)).singleElement().satisfies(claim -> {
            assertThat(claim.verdict()).isEqualTo(Verdict.CONTRADICTED);
            assertThat(claim.reason()).contains(wrong);
            assertThat(claim.source()).isEqualTo(Citation.EPHEMERIS);
        });
        assertThat(claims(event, line.replace(wrong, right)))
                .noneMatch(claim -> claim.reason().startsWith("It says"));
    }

    @Test
    void whatWasNotComputedIsUnsupportedRatherThanFalse() {
        assertThat(claims("full_moon", "The Moon sets at 8:40 am."))
                .singleElement()
                .satisfies(claim -> {
                    assertThat(claim.verdict()).isEqualTo(Verdict.UNSUPPORTED);
                    assertThat(claim.reason()).contains("did not compute");
                });
    }
}
