package dev.bowerbird.judging.rules;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Line.Role;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.Case;
import dev.bowerbird.judging.rules.Spoken.Said;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Scores grounding as the share of claims whose citation is real and holds their numbers. It does not read for meaning. */
final class CitationJudge {
    private static final double OPTIONAL_AND_ABSENT = 0.6;

    private final Spoken script;
    private final boolean english;
    private final Case matter;
    private final boolean optional;

    /** All that the studio computed for the script, which is to a sky brief what a passage is to an explainer. */
    private final String computed;

    CitationJudge(Spoken script, boolean english, Case matter, boolean optional) {
        this.script = script;
        this.english = english;
        this.matter = matter;
        this.optional = optional;
        this.computed = script.lines().stream()
                .flatMap(line -> line.line().citations().stream())
                .filter(citation -> citation.source().equals(Citation.EPHEMERIS))
                .map(Citation::quote)
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    Opinion opinion() {
        Tally grounding = new Tally(Dimension.GROUNDING);
        List<Said> claims = script.lines().stream().filter(this::claims).toList();
        if (claims.isEmpty() && matter.category().needsCitations()) {
            grounding.deduct(1, "The script states no fact. Build it on one from the sources.");
        } else if (claims.stream().allMatch(claim -> claim.line().citations().isEmpty())) {
            grounding.deduct(
                    optional ? 1 - OPTIONAL_AND_ABSENT : 1,
                    optional
                            ? "No line cites a source, which this category allows."
                            : "No line cites a source. Give each claim its passage and a quote from it.");
        } else {
            for (Said claim : claims) {
                fault(claim).ifPresent(fault -> grounding.deduct(1.0 / claims.size(), fault));
            }
        }
        return Tally.opinion(Grounding.Judge.CITATIONS.label(), grounding);
    }

    private boolean claims(Said line) {
        if (line.is(Role.WARNING) || line.is(Role.CLOSING)) {
            return false;
        }
        return !line.sentences().stream().allMatch(Spoken::asks)
                || (english && Diction.CLAIMS_AS_QUESTIONS.occurIn(Clauses.of(line.text())));
    }

    private Optional<String> fault(Said claim) {
        List<Citation> citations = claim.line().citations();
        if (citations.isEmpty()) {
            return Optional.of("Line %d cites nothing. Cite a passage, or cut the claim.".formatted(claim.number()));
        }
        List<String> evidence =
                citations.stream().flatMap(cited -> evidence(cited).stream()).toList();
        if (evidence.isEmpty()) {
            boolean known =
                    citations.stream().anyMatch(cited -> matter.sources().containsKey(cited.passage()));
            return Optional.of(
                    known
                            ? "The quote for line %d is not in its passage. Copy it word for word."
                                    .formatted(claim.number())
                            : "Line %d cites a passage that is not among the sources.".formatted(claim.number()));
        }
        List<String> missing = Figures.missing(claim.text(), String.join("\n", evidence), english);
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("Line %d says %s, which its source does not. Use the source's figure."
                        .formatted(claim.number(), String.join(" and ", missing)));
    }

    /** The text that stands behind a citation, if it is real. */
    private Optional<String> evidence(Citation citation) {
        String passage = matter.sources().getOrDefault(citation.passage(), "");
        if (citation.source().equals(Citation.EPHEMERIS) && matter.category() == Category.SKY_BRIEF) {
            return Optional.of(computed + "\n" + passage);
        }
        String quote = comparable(citation.quote());
        return !quote.isEmpty() && comparable(passage).contains(quote) ? Optional.of(passage) : Optional.empty();
    }

    private static String comparable(String text) {
        return String.join(" ", Similarity.words(text));
    }
}
