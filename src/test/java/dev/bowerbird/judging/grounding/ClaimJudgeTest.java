package dev.bowerbird.judging.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.Drafts;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.providers.local.RealModels;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimJudgeTest {
    private static final Passage HEARTS = new Passage("p1", "", Drafts.PASSAGE);
    private static final Passage INK =
            new Passage("p2", "", "A frightened octopus squirts a cloud of ink at its enemy.");
    private static final Article OCTOPUS = new Article("octopus.txt", "Octopus", List.of(HEARTS, INK));

    /** A judge model that gives one reply, or fails if that is null. */
    private record Judges(LocalModels local, String reply, List<Question<?>> asked) implements Models {
        Judges(LocalModels local, String reply) {
            this(local, reply, new ArrayList<>());
        }

        @Override
        public boolean bound(Role role) {
            return true;
        }

        @Override
        public boolean thrifty() {
            return false;
        }

        @Override
        public <T> Uni<Answer<T>> ask(Question<T> question) {
            asked.add(question);
            return Uni.createFrom()
                    .item(
                            reply == null
                                    ? new Answer.Failed<>(Answer.Reason.CAP_REACHED, "The day's cap is reached.")
                                    : new Answer.Given<>(
                                            Json.read(reply, question.form().type()), "scripted"));
        }
    }

    private static ClaimJudge.Reading read(Models models, List<Archive> further, String... lines) {
        return new ClaimJudge(new Sources.Text(OCTOPUS, further), "en-GB", models)
                .read(Drafts.script(lines))
                .await()
                .indefinitely();
    }

    private static Grounding seconded(Judges judges, String line) {
        return read(judges, List.of(), line)
                .withASecondOpinion("attempt-1")
                .await()
                .indefinitely();
    }

    private static Judges saying(LocalModels local, String verdict, String quote) {
        return new Judges(
                local, Json.write(Map.of("verdicts", List.of(Map.of("id", "c1", "verdict", verdict, "quote", quote)))));
    }

    @Test
    void theRealModelsTellAParaphraseFromAChangeAndFromAnInvention() {
        Grounding grounding = read(
                        new Judges(RealModels.get(), null),
                        List.of(),
                        "Copper makes the blood of an octopus blue.",
                        "An octopus has five hearts.",
                        "When it is scared, an octopus shoots ink.",
                        "Sailors once kept them as pets.")
                .alone();

        assertThat(grounding.claims())
                .extracting(Claim::verdict)
                .containsExactly(Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.SUPPORTED, Verdict.UNSUPPORTED);
        assertThat(grounding.claims().get(2).quote()).isEqualTo(INK.text());
        assertThat(grounding.claims()).allMatch(claim -> (HEARTS.text() + INK.text()).contains(claim.quote()));
        assertThat(ClaimJudge.opinion(grounding)
                        .orElseThrow()
                        .marks()
                        .getFirst()
                        .mean())
                .isEqualTo(0.5);
    }

    @Test
    void aPronounDoesNotBorrowTheSourcesSubjectAndAQuestionNotItsFigures() {
        Grounding grounding = read(
                        new Judges(new Doubter(), null),
                        List.of(),
                        "Why does an octopus have nine hearts?",
                        "An octopus has three hearts. Its arms bear 2,240 suckers and hold 0.35 billion neurons.",
                        "A starfish is slow. Its arms bear 2,240 suckers and hold 0.35 billion neurons.",
                        INK.text() + " Its arms bear 2,240 suckers and hold 0.35 billion neurons.")
                .alone();

        assertThat(grounding.doubts())
                .extracting(Claim::text)
                .containsExactly(
                        "Why does an octopus have nine hearts?",
                        "A starfish is slow.",
                        "A starfish's arms bear 2,240 suckers and hold 0.35 billion neurons.",
                        "A frightened octopus's arms bear 2,240 suckers and hold 0.35 billion neurons.");
    }

    @Test
    void onlyWhatStaysUnsupportedIsLookedUpFurther() {
        List<String> asked = new ArrayList<>();
        Evidence squid = new Evidence("squid.md", "Squid", "Squid have ten limbs.");
        Archive library = claim -> Uni.createFrom().item(new Archive.Found(List.of(squid), ""));
        Archive offline = claim -> {
            asked.add(claim);
            return Uni.createFrom().item(new Archive.Found(List.of(), "It is down."));
        };

        Grounding grounding = read(
                        new Judges(new Doubter(), null),
                        List.of(library, offline),
                        "An octopus has three hearts.",
                        "Squid have ten limbs.",
                        "Crabs walk sideways.")
                .alone();

        assertThat(grounding.with(Verdict.SUPPORTED))
                .extracting(Claim::source)
                .containsExactly("octopus.txt", "squid.md");
        assertThat(asked).containsExactly("Crabs walk sideways.");
        assertThat(grounding.summary()).isEqualTo("Claims checked: 2 supported, 1 unsupported. It is down.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Swimming wears an octopus out.      | supported    | which tires it quickly       | SUPPORTED
            Swimming wears an octopus out.      | supported    | Swimming wears it out.       | UNSUPPORTED
            Swimming wears an octopus out.      | supported    | it                           | UNSUPPORTED
            Swimming refreshes an octopus.      | contradicted | which tires it quickly       | CONTRADICTED
            Swimming refreshes an octopus.      | contradicted | Swimming is tiring, it says. | UNSUPPORTED
            An octopus has four hearts.         | supported    | An octopus has three hearts. | CONTRADICTED
            It tires within 40 seconds of swimming. | supported | which tires it quickly      | UNSUPPORTED
            """)
    void aSecondOpinionCountsWithARealQuoteAndNeverAgainstARule(
            String line, String verdict, String quote, Verdict result) {
        Judges judges = saying(new Doubter(), verdict, quote);

        Claim claim = seconded(judges, line).claims().getFirst();

        assertThat(claim.verdict()).isEqualTo(result);
        assertThat(Drafts.PASSAGE).contains(claim.quote());
        assertThat(judges.asked()).singleElement().satisfies(question -> {
            assertThat(question.prompt().instructions()).doesNotContain("octopus");
            assertThat(Json.write(question.prompt().data())).contains(line, "three hearts");
        });
    }

    @Test
    void aRepeatedSentenceCostsNoRequestAndAFailedRequestChangesNothing() {
        Judges failing = new Judges(new Doubter(), null);

        assertThat(seconded(failing, "An octopus has three hearts.").doubts()).isEmpty();
        assertThat(failing.asked()).isEmpty();
        assertThat(seconded(failing, "Swimming wears an octopus out.").summary())
                .contains("1 unsupported", "no second opinion", "cap is reached");
    }

    @Test
    void whereItCannotRunItSaysWhy() {
        Article german =
                new Article("rhein.txt", "Rhein", List.of(new Passage("p1", "", "Der Rhein mündet in die Nordsee.")));
        Judges present = new Judges(new Doubter(), null);

        assertThat(Stream.of(
                        new ClaimJudge(new Sources.Text(OCTOPUS, List.of()), "de", present),
                        new ClaimJudge(new Sources.Text(german, List.of()), "en", present),
                        new ClaimJudge(new Sources.Text(OCTOPUS, List.of()), "en", new Judges(LocalModels.NONE, null))))
                .map(judge -> judge.read(Drafts.GOOD).await().indefinitely().alone())
                .allMatch(grounding -> ClaimJudge.opinion(grounding).isEmpty())
                .map(Grounding::summary)
                .satisfiesExactly(
                        why -> assertThat(why).contains("citation coverage", "the script is in another language"),
                        why -> assertThat(why).contains("the source is in another language"),
                        why -> assertThat(why).contains("turned off"));
    }
}
