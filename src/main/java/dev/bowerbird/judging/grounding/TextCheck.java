package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.judging.claims.Finding;
import dev.bowerbird.judging.claims.Verifier;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.explainer.language.Sentences;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds one script against the passages that it cites, then the rest of their article, then the archives. */
final class TextCheck {
    /** A passage that nobody cited may be about something else, so it must share this much of a claim to refute it. */
    private static final double SHARE_TO_REFUTE = 0.6;

    /** A script with more doubts than this needs a rewrite more than a search. */
    private static final int MOST_SEARCHES = 4;

    private static final double SHARE_OF_A_SUBJECT = 0.5;

    /** What can be left out of a sentence without changing what it says. */
    private static final Pattern ASIDE = Pattern.compile(
            " \\((?![^)]*\\b(?:not|if|only|unless|except)\\b)[^()]{1,200}\\)|(?<!but) (?:also|therefore)(?= )|, however,|^however, ");

    private static final Pattern EDGES = Pattern.compile("^[\"“]+|[.!\"”]+$");

    private final Article article;
    private final List<Archive> archives;
    private final Draft draft;
    private final LocalModels models;

    TextCheck(Sources.Text sources, Draft draft, LocalModels models) {
        this.article = sources.article();
        this.archives = sources.further();
        this.draft = draft;
        this.models = models;
    }

    Uni<Examination> examine() {
        Uni<Examination> examined = Workers.blocking(this::checkAll);
        for (Archive archive : archives) {
            examined = examined.chain(soFar -> search(archive, soFar));
        }
        return examined;
    }

    private Examination checkAll() {
        List<Checked> all = new ArrayList<>();
        String lastQuote = "";
        for (Assertion assertion : Assertions.of(draft)) {
            List<Passage> cited = cited(assertion.line());
            if (assertion.kind() == Assertion.Kind.MENTION) {
                mention(assertion, cited).ifPresent(all::add);
            } else {
                all.add(claim(assertion, cited, hasAnotherSubject(assertion, cited, lastQuote)));
                lastQuote = assertion.line() == Claim.TITLE
                        ? ""
                        : all.getLast().claim().quote();
            }
        }
        return new Examination(all, List.of());
    }

    /** Whether its pronoun points to something else in the script than it can in the source. */
    private boolean hasAnotherSubject(Assertion assertion, List<Passage> cited, String lastQuote) {
        if (assertion.subject().isEmpty()) {
            return false;
        }
        String nearby = surroundings(cited);
        return !nearby.contains(lastQuote) || new Nearest(assertion.subject()).share(nearby) < SHARE_OF_A_SUBJECT;
    }

    private Optional<Checked> mention(Assertion assertion, List<Passage> cited) {
        List<String> missing = Mentions.missing(assertion.text(), surroundings(cited));
        String reason = "It takes %s for granted, which its source does not mention there."
                .formatted(String.join(" and ", missing));
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(Checked.settled(assertion, Verdict.UNSUPPORTED, reason, "", ""));
    }

    private Checked claim(Assertion assertion, List<Passage> cited, boolean anotherSubject) {
        Optional<Checked> repeated = anotherSubject ? Optional.empty() : repeated(assertion, cited);
        if (repeated.isPresent()) {
            return repeated.get();
        }
        Checked whole = inTheArticle(assertion.line(), assertion.standalone(), cited);
        if (whole.is(Verdict.SUPPORTED) || anotherSubject || !assertion.leansBack()) {
            return whole;
        }
        // The guess at what the pronoun stands for may be wrong, and must not make a contradiction.
        Checked asSaid = inTheArticle(assertion.line(), assertion.text(), cited);
        return assertion.subject().isEmpty() && !asSaid.is(Verdict.SUPPORTED) ? whole : asSaid;
    }

    /** A sentence of the source, or its part before a semicolon, needs no model. */
    private Optional<Checked> repeated(Assertion assertion, List<Passage> cited) {
        String said = comparable(assertion.text());
        return cited.stream()
                .flatMap(passage -> Sentences.of(passage.text()).stream())
                .filter(sentence -> Stream.concat(
                                Stream.of(sentence),
                                Stream.of(sentence.split("; ", -1)).limit(1))
                        .anyMatch(part -> comparable(part).equals(said)))
                .findFirst()
                .map(quote -> Checked.settled(
                        assertion, Verdict.SUPPORTED, "The source says so in these words.", article.file(), quote));
    }

    private Checked inTheArticle(int line, String claim, List<Passage> cited) {
        List<Evidence> own = cited.stream().map(this::evidence).toList();
        List<Evidence> first = own.size() > 1 ? new Nearest(claim).among(own, models) : own;
        Checked checked = Checked.of(line, claim, verifier().check(claim, first), first);
        return widened(checked, article.passages().stream().map(this::evidence).toList());
    }

    private Uni<Examination> search(Archive archive, Examination soFar) {
        // A script with no source of its own is held against the first archive, the library, in full.
        boolean whole = article.passages().isEmpty() && archive.equals(archives.getFirst());
        List<Checked> doubted = soFar.claims().stream()
                .filter(checked -> checked.is(Verdict.UNSUPPORTED) && checked.open())
                .limit(whole ? Long.MAX_VALUE : MOST_SEARCHES)
                .toList();
        return Joins.inTurn(doubted, checked -> archive.search(checked.claim().text()))
                .chain(found -> Workers.blocking(() -> new Examination(
                        soFar.claims().stream()
                                .map(checked -> doubted.contains(checked)
                                        ? widened(
                                                checked,
                                                found.get(doubted.indexOf(checked))
                                                        .passages())
                                        : checked)
                                .toList(),
                        Stream.concat(soFar.notes().stream(), found.stream().map(Archive.Found::note))
                                .filter(note -> !note.isEmpty())
                                .distinct()
                                .toList())));
    }

    /** A rewritten line keeps its old citation, so a passage nearer to the claim may overrule even a contradiction. */
    private Checked widened(Checked before, List<Evidence> passages) {
        if (before.is(Verdict.SUPPORTED)) {
            return before;
        }
        Claim claim = before.claim();
        Nearest nearest = new Nearest(claim.text());
        double toBeat =
                before.is(Verdict.CONTRADICTED) ? nearest.share(before.read().getFirst()) : 0;
        List<Evidence> unread = nearest.among(
                passages.stream()
                        .filter(passage -> before.read().stream()
                                .noneMatch(read -> read.text().equals(passage.text())))
                        .filter(passage -> nearest.share(passage) > toBeat)
                        .toList(),
                models);
        if (unread.isEmpty()) {
            return before;
        }
        Finding finding = verifier().check(claim.text(), unread);
        List<Evidence> read =
                Stream.concat(before.read().stream(), unread.stream()).toList();
        boolean decides = switch (finding.verdict()) {
            case SUPPORTED -> true;
            case CONTRADICTED -> nearest.share(finding.quote()) >= SHARE_TO_REFUTE;
            case UNSUPPORTED -> false;
        };
        return decides ? Checked.of(claim.line(), claim.text(), finding, read) : new Checked(claim, read, true);
    }

    /** The title, and a line that cites nothing, rest on all that the script cites. */
    private List<Passage> cited(int line) {
        List<Citation> own =
                line == Claim.TITLE ? List.of() : draft.lines().get(line - 1).citations();
        return (own.isEmpty() ? draft.citations() : own)
                .stream()
                        .flatMap(citation -> article.passages().stream()
                                .filter(passage -> passage.id().equals(citation.passage())))
                        .distinct()
                        .toList();
    }

    /** The passages, with the one before each and their headings. */
    private String surroundings(List<Passage> cited) {
        List<Passage> all = article.passages();
        return cited.stream()
                .flatMap(passage -> Stream.of(all.get(Math.max(0, all.indexOf(passage) - 1)), passage))
                .map(passage -> passage.heading() + "\n" + passage.text())
                .collect(Collectors.joining("\n", article.title() + "\n", ""));
    }

    private Evidence evidence(Passage passage) {
        return new Evidence(article.file(), article.title(), passage.text());
    }

    private Verifier verifier() {
        return Verifier.of(models).orElseThrow(models.missing(LocalModel.ENTAILMENT));
    }

    private static String comparable(String sentence) {
        String plain = Framing.withoutLeads(sentence.replace('’', '\''))
                .toLowerCase(Locale.ROOT)
                .replace("can't", "cannot")
                .replace("n't", " not")
                .replaceFirst("^(it|that|there)'s", "$1 is")
                .replaceFirst("^(\\w+)'re", "$1 are")
                .replaceFirst("^(\\w+)'ll", "$1 will");
        return EDGES.matcher(ASIDE.matcher(plain).replaceAll("")).replaceAll("");
    }
}
