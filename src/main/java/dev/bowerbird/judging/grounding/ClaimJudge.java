package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.LanguageTags;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.story.CanonJudge;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.story.Episode;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.local.LocalModel;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the claims of one item's scripts, or says why it cannot. No method blocks, and no model's failure fails one. */
public final class ClaimJudge {
    private final Sources sources;
    private final String language;
    private final Models models;

    /** A script after the local check. */
    public static final class Reading {
        private final Grounding grounding;
        private final Function<String, Uni<Grounding>> second;

        private Reading(Grounding grounding, Function<String, Uni<Grounding>> second) {
            this.grounding = grounding;
            this.second = second;
        }

        public static Reading unchecked(String why) {
            Grounding grounding = Grounding.byCitations(why);
            return new Reading(grounding, _ -> Uni.createFrom().item(grounding));
        }

        public Grounding alone() {
            return grounding;
        }

        /** At most one request to the judge model, which must be bound. */
        public Uni<Grounding> withASecondOpinion(String step) {
            return second.apply(step);
        }
    }

    /** @param language of the scripts, as a BCP 47 tag */
    public ClaimJudge(Sources sources, String language, Models models) {
        this.sources = sources;
        this.language = language;
        this.models = models;
    }

    /** A canon is checked even though fiction is exempt from the check of its claims. */
    public boolean holdsACanon() {
        return sources instanceof Sources.Story;
    }

    public Uni<Reading> read(Draft draft) {
        if (sources instanceof Sources.Story(Episode episode)) {
            CanonJudge canon = new CanonJudge(episode, language, models);
            return Workers.blocking(() -> canon.alone(draft))
                    .map(local -> new Reading(local, step -> canon.seconded(draft, local, step)));
        }
        return Workers.blocking(() -> obstacle(draft))
                .chain(obstacle -> obstacle.map(why -> Uni.createFrom().item(Reading.unchecked(why)))
                        .orElseGet(() -> examine(draft).map(this::reading)))
                // A damaged model is found out only when it is first needed.
                .onFailure(WorkFailedException.class)
                .recoverWithItem(failure -> Reading.unchecked(Failures.describe(failure)));
    }

    /** The share of the claims that are supported. Empty where they were not checked. */
    public static Optional<Opinion> opinion(Grounding grounding) {
        if (grounding.judge() != Grounding.Judge.CLAIMS) {
            return Optional.empty();
        }
        List<Claim> claims =
                grounding.claims().stream().filter(claim -> !claim.unchecked()).toList();
        if (claims.isEmpty() && !grounding.claims().isEmpty()) {
            return Optional.empty();
        }
        double share = (double) grounding.with(Verdict.SUPPORTED).size() / Math.max(1, claims.size());
        Stream<String> notes = claims.isEmpty()
                ? Stream.of("The script states no fact. Build it on one from the sources.")
                : claims.stream()
                        .filter(claim -> claim.verdict() != Verdict.SUPPORTED)
                        .map(Claim::sentence);
        return Optional.of(new Opinion(
                Grounding.Judge.CLAIMS.label(),
                List.of(new Opinion.Mark(Dimension.GROUNDING, share, 0, 1)),
                notes.map(note -> new Opinion.Note(Dimension.GROUNDING, note)).toList(),
                List.of()));
    }

    private Optional<String> obstacle(Draft draft) {
        if (!LanguageTags.isEnglish(language)) {
            return Optional.of("The local models read only English, and the script is in another language.");
        }
        if (sources instanceof Sources.Text text && !citesEnglish(draft, text.article())) {
            return Optional.of("The local models read only English, and the source is in another language.");
        }
        return models.local().problem(LocalModel.ENTAILMENT);
    }

    /** By the whole article too, since a passage that is mostly names and figures reads as no language. */
    private static boolean citesEnglish(Draft draft, Article article) {
        Set<String> cited = draft.citations().stream().map(Citation::passage).collect(Collectors.toSet());
        return article.passages().isEmpty()
                || article.passages().stream()
                        .anyMatch(passage -> cited.contains(passage.id()) && Lexicon.isEnglish(passage.text()))
                || Lexicon.isEnglish(
                        article.passages().stream().map(Passage::text).collect(Collectors.joining(" ")));
    }

    private Uni<Examination> examine(Draft draft) {
        return switch (sources) {
            case Sources.Text text -> new TextCheck(text, draft, models.local()).examine();
            case Sources.Story _ -> throw new IllegalStateException("A story makes no claims to examine");
            case Sources.Sky sky -> Workers.blocking(() -> new SkyCheck(sky, models.local()).examine(draft));
        };
    }

    private Reading reading(Examination local) {
        return new Reading(
                grounding(local),
                step -> new SecondOpinion(models).on(local, step).map(this::grounding));
    }

    private Grounding grounding(Examination examined) {
        Grounding found = examined.grounding();
        if (!(sources instanceof Sources.Text text)
                || !text.article().passages().isEmpty()) {
            return found;
        }
        List<Claim> claims = found.claims().stream()
                .map(claim -> claim.verdict() == Verdict.UNSUPPORTED ? claim.withoutEvidence() : claim)
                .toList();
        return new Grounding(found.judge(), claims, found.notes());
    }
}
