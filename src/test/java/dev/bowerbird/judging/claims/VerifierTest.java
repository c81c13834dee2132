package dev.bowerbird.judging.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.Resources;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.RealModels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class VerifierTest {
    private static final Entailment CREDULOUS = (_, _) -> new Entailment.Odds(0.98, 0.01, 0.01);
    private static final Entailment UNASKED = (_, claim) -> {
        throw new AssertionError("The model was asked about: " + claim);
    };
    private static final Evidence MARS =
            new Evidence("mars.txt", "Mars", "Mars is 6,790 km wide.  It has two\u00A0moons.");

    static List<Arguments> rewordings() throws IOException {
        Map<Character, Verdict> marks =
                Map.of('+', Verdict.SUPPORTED, '?', Verdict.UNSUPPORTED, '-', Verdict.CONTRADICTED);
        List<Arguments> cases = new ArrayList<>();
        Evidence source = MARS;
        for (String line :
                Resources.text("claims/rewordings.txt").lines().skip(1).toList()) {
            String[] parts = line.substring(2).split(" \\| ", -1);
            if (line.startsWith("=")) {
                source = new Evidence("", parts[0], parts[1]);
            } else {
                cases.add(Arguments.of(parts[0], marks.get(line.charAt(0)), source));
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rewordings")
    void theRealModelsTellRewordingsFromInventionsAndErrors(String claim, Verdict verdict, Evidence source) {
        Finding finding = Verifier.of(RealModels.get()).orElseThrow().check(claim, List.of(source));

        assertThat(finding.verdict()).as(finding.toString()).isEqualTo(verdict);
        assertThat(source.text()).contains(finding.quote());
        assertThat(finding.quote().isBlank() && verdict != Verdict.UNSUPPORTED)
                .as("decided without a quote")
                .isFalse();
    }

    @Test
    void theSentenceThatMattersIsFoundOnALongPage() {
        String filler = "The harbour was busy that year, and many ships came in.\n".repeat(300);
        Evidence page = new Evidence("", "", filler + "The lighthouse burned whale oil until 1890.\n" + filler);

        Finding finding =
                new Verifier(CREDULOUS, null).check("Until 1890 whale oil lit the lighthouse.", List.of(page));

        assertThat(finding.quote()).isEqualTo("The lighthouse burned whale oil until 1890.");
    }

    @Test
    void theQuoteIsAWholeSentenceAndNoHeading() {
        String sentence = "It was designed by John A. Roebling and opened to traffic later.";
        Evidence page = new Evidence("", "", "Brooklyn Bridge\n" + sentence);

        Finding finding = new Verifier(CREDULOUS, null).check("Roebling drew up the Brooklyn Bridge.", List.of(page));

        assertThat(finding.quote()).isEqualTo(sentence);
    }

    @Test
    void aRepeatedSentenceNeedsNoModelAndIsQuotedAsItStands() {
        Evidence other = new Evidence("venus.txt", "Venus", "It has no moons.");

        Finding finding = new Verifier(UNASKED, null).check("it has two moons!", List.of(other, MARS));

        assertThat(finding.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(finding.evidence()).isEqualTo(MARS);
        assertThat(finding.quote()).isEqualTo("It has two\u00A0moons.");
    }

    @Test
    void noModelCanPassAFigureThatTheSourceLacks() {
        Verifier verifier = new Verifier(CREDULOUS, null);

        assertThat(verifier.check("The red planet measures 7,790 km across.", List.of(MARS)))
                .extracting(Finding::verdict, Finding::reason)
                .containsExactly(Verdict.UNSUPPORTED, "The source does not give 7,790 km.");
        assertThat(verifier.check("Mars is 6,790 miles wide.", List.of(MARS)))
                .extracting(Finding::verdict, Finding::reason)
                .containsExactly(Verdict.UNSUPPORTED, "The source says 6,790 km, not 6,790 miles.");
    }

    @Test
    void whatCannotBeReadIsUnsupportedAndSaysWhy() {
        Verifier verifier = new Verifier(UNASKED, null);

        assertThat(verifier.check("Mars is red. ".repeat(100), List.of(MARS)).reason())
                .contains("Split it");
        assertThat(verifier.check("У Марса два спутника.", List.of(MARS)).reason())
                .contains("English only");
        assertThat(List.of(
                        verifier.check("", List.of(MARS)),
                        verifier.check("Mars is red.", List.of()),
                        verifier.check("Mars is red.", List.of(new Evidence("", "", " \n")))))
                .extracting(Finding::verdict, Finding::quote)
                .containsOnly(tuple(Verdict.UNSUPPORTED, ""));
    }
}
