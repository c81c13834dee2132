package dev.bowerbird.judging.claims;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.rules.ClaimRules;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.LocalModels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides one English claim against the passages that it is given. It blocks. */
public final class Verifier {
    /** In characters. The model would cut a longer claim, and pass it on its first part. */
    private static final int LONGEST_CLAIM = 1000;

    /** The model reads the first passage and those that have most of the claim's words, up to so many. */
    private static final int MOST_READ = 4;

    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\p{L}&&[^\\p{IsLatin}]]");
    private static final Comparator<Finding> MOST_TELLING =
            Comparator.comparing((Finding finding) -> finding.verdict() == Verdict.CONTRADICTED);

    private final Entailment entailment;
    private final @Nullable Embedder embedder;

    public Verifier(Entailment entailment, @Nullable Embedder embedder) {
        this.entailment = entailment;
        this.embedder = embedder;
    }

    /** Empty when the entailment model cannot run. */
    public static Optional<Verifier> of(LocalModels models) {
        return models.entailment()
                .map(entailment -> new Verifier(entailment, models.embedder().orElse(null)));
    }

    /** The first passage that supports the claim settles it, so the cited one belongs first. */
    public Finding check(String claim, List<Evidence> evidence) {
        if (claim.length() > LONGEST_CLAIM) {
            return undecided("It is longer than %d characters. Split it.".formatted(LONGEST_CLAIM));
        }
        Set<String> terms = Terms.of(claim);
        List<Passage> passages = evidence.stream()
                .map(one -> new Passage(one, terms))
                .filter(passage -> !terms.isEmpty() && !passage.sentences().isEmpty())
                .toList();
        return repeated(claim, passages).orElseGet(() -> weighed(claim, terms, passages));
    }

    private static Optional<Finding> repeated(String claim, List<Passage> passages) {
        List<String> words = Similarity.words(claim);
        return passages.stream()
                .flatMap(passage -> passage.sentences().stream())
                .filter(sentence -> !sentence.text().endsWith("?")
                        && Similarity.words(sentence.text()).equals(words))
                .filter(sentence ->
                        ClaimRules.missingAmounts(claim, sentence.text()).isEmpty())
                .findFirst()
                .map(sentence -> new Finding(
                        Verdict.SUPPORTED,
                        sentence.evidence(),
                        sentence.text(),
                        "The source says so in these words.",
                        1));
    }

    private Finding weighed(String claim, Set<String> terms, List<Passage> passages) {
        if (2 * OTHER_SCRIPT.matcher(claim).results().count() > claim.length()) {
            return undecided("The model reads English only.");
        }
        List<Finding> findings = new ArrayList<>();
        for (Passage passage : worthReading(passages)) {
            Finding finding = against(passage, claim, terms);
            if (finding.verdict() == Verdict.SUPPORTED) {
                return finding;
            }
            findings.add(finding);
        }
        return findings.stream().max(MOST_TELLING).orElseGet(() -> undecided("No source speaks of it."));
    }

    private static List<Passage> worthReading(List<Passage> passages) {
        Stream<Passage> others = passages.stream()
                .skip(1)
                .filter(passage -> passage.coverage() > 0)
                .sorted(Comparator.comparingDouble(Passage::coverage).reversed());
        return Stream.concat(passages.stream().limit(1), others)
                .limit(MOST_READ)
                .toList();
    }

    private Finding against(Passage passage, String claim, Set<String> terms) {
        Premise premise = passage.premise(claim, embedder);
        Evidence evidence = premise.evidence();
        String source = evidence.title() + "\n" + evidence.text();
        String asked = ClaimRules.inTheSourcesFigures(claim, premise.text());
        Reading reading = new Reading(
                entailment.weigh(premise.text(), asked), likeness(claim, premise, passage), premise.share(terms));
        BiFunction<Verdict, String, Finding> found = (verdict, reason) -> new Finding(
                verdict, evidence, premise.quote(terms), reason, reading.odds().follows());

        Optional<String> slip = ClaimRules.slip(claim, premise.key().text());
        if (slip.isPresent()) {
            // Where rule and model disagree, a person should look, but nothing is known to be false.
            return found.apply(reading.surelyFollows() ? Verdict.UNSUPPORTED : Verdict.CONTRADICTED, slip.get());
        }
        if (reading.conflicts() && theQuoteConflicts(premise, asked, terms)) {
            return found.apply(Verdict.CONTRADICTED, "The source says otherwise.");
        }
        List<String> amounts = ClaimRules.missingAmounts(claim, source);
        if (!amounts.isEmpty()) {
            return found.apply(
                    Verdict.UNSUPPORTED, "The source does not give %s.".formatted(String.join(" or ", amounts)));
        }
        List<String> names = ClaimRules.missingNames(claim, source);
        if (reading.supports(!names.isEmpty())) {
            return found.apply(Verdict.SUPPORTED, "It follows from the source.");
        }
        if (premise.key().terms().stream().noneMatch(terms::contains)) {
            return undecided("No source speaks of it.");
        }
        return found.apply(
                Verdict.UNSUPPORTED,
                names.isEmpty()
                        ? "The source does not say all of it."
                        : "The source does not mention %s.".formatted(String.join(" or ", names)));
    }

    /** Sentences gathered from all over a page can seem to conflict by accident. The owner must see it in the quote. */
    private boolean theQuoteConflicts(Premise premise, String claim, Set<String> terms) {
        String quote = premise.quote(terms);
        boolean allOfIt =
                premise.sentences().stream().filter(Sentence::isProse).allMatch(one -> quote.contains(one.text()));
        String titled = premise.evidence().title().isBlank()
                ? quote
                : premise.evidence().title() + ". " + quote;
        return allOfIt || entailment.weigh(titled, claim).conflicts() > 0.5;
    }

    private double likeness(String claim, Premise premise, Passage passage) {
        if (embedder == null) {
            return passage.coverage();
        }
        return embedder.meaning(claim)
                .to(embedder.meaning(
                        premise.isShort() ? premise.text() : premise.key().text()));
    }

    private static Finding undecided(String reason) {
        return new Finding(Verdict.UNSUPPORTED, null, "", reason, 0);
    }
}
