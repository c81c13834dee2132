package dev.bowerbird.judging.dub;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Translation;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.rules.Names;
import dev.bowerbird.production.dub.Translated;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a dub's claims again: figures and names by rule, and meaning by a model. No model's failure fails it. */
public final class DubJudge {
    /** A literal translation back is often clumsy, so only a clear conflict counts. */
    private static final double CONFLICT = 0.9;

    /**
     * A script in two languages, line for line.
     *
     * @param labels what is shown or said besides the script
     * @param before the verdicts on the original's claims, which a translation cannot improve
     */
    public record Matter(
            String from,
            String into,
            Draft original,
            Draft dubbed,
            List<Translation.Phrase> labels,
            @Nullable Grounding before) {}

    /** The faults are why the dub must not go on. */
    public record Result(Grounding grounding, List<String> faults) {}

    private final Matter matter;
    private final Models models;

    /** The title, then the lines, then the labels; so a line's id is one more than its number. */
    private final List<Readings.Pair> pairs = new ArrayList<>();

    public DubJudge(Matter matter, Models models) {
        this.matter = matter;
        this.models = models;
        add(matter.original().title(), matter.dubbed().title(), List.of());
        for (int index = 0; index < matter.original().lines().size(); index++) {
            Line line = matter.original().lines().get(index);
            add(line.text(), matter.dubbed().lines().get(index).text(), line.citations());
        }
        matter.labels().forEach(label -> add(label.original(), label.translated(), List.of()));
    }

    public Uni<Result> check(String step) {
        return Uni.combine()
                .all()
                .unis(
                        models.ask(Readings.back(pairs, matter.from(), step)),
                        models.ask(Readings.meaning(pairs, matter.into(), step)))
                .withUni((back, meaning) -> Workers.blocking(() -> result(back, meaning)));
    }

    private void add(String original, String translated, List<Citation> citations) {
        List<String> quotes = citations.stream().map(Citation::quote).toList();
        pairs.add(new Readings.Pair(pairs.size() + 1, original, translated, quotes));
    }

    private Result result(Answer<Translated> back, Answer<Readings.Rulings> meaning) {
        FigureRule figures = new FigureRule(matter.from(), matter.into());
        boolean read = meaning instanceof Answer.Given;
        List<Claim> claims = new ArrayList<>();
        List<String> notes = new ArrayList<>(unchecked(back, meaning));
        List<String> faults = new ArrayList<>();
        for (Readings.Pair pair : pairs) {
            int line = pair.id() - 1;
            Optional<Doubt> doubt = Stream.of(
                            figures.check(pair.original(), pair.translation()),
                            ofTheJudge(pair, meaning),
                            ofTheWayBack(pair, back),
                            inherited(line))
                    .flatMap(Optional::stream)
                    .min(Comparator.comparing(each -> each.verdict() != Verdict.CONTRADICTED));
            if (line > matter.original().lines().size()) {
                doubt.ifPresent(found -> (found.verdict() == Verdict.CONTRADICTED ? faults : notes)
                        .add("Check the label \"%s\". %s".formatted(pair.translation(), found.reason())));
            } else if (doubt.isPresent() || (read && wasSupported(line))) {
                claims.add(claim(line, pair, doubt));
            }
        }
        boolean grounded = read && matter.before() != null && matter.before().judge() == Grounding.Judge.CLAIMS;
        Grounding grounding =
                new Grounding(grounded ? Grounding.Judge.CLAIMS : Grounding.Judge.CITATIONS, claims, notes);
        faults.addAll(0, grounding.faults(Verdict.CONTRADICTED));
        return new Result(grounding, faults);
    }

    private List<String> unchecked(Answer<Translated> back, Answer<Readings.Rulings> meaning) {
        List<String> notes = new ArrayList<>();
        notes.add(
                switch (meaning) {
                    case Answer.Given<Readings.Rulings> given ->
                        "Figures were compared by rule, and %s compared each line with the original and its quotes."
                                .formatted(given.model());
                    case Answer.Failed<Readings.Rulings> failed ->
                        "Figures were compared by rule, but the meaning of the translation is unchecked. "
                                + failed.detail();
                });
        if (back instanceof Answer.Failed<Translated> failed) {
            notes.add("Its names are unchecked, as it could not be translated back. " + failed.detail());
        }
        if (matter.before() == null || matter.before().judge() == Grounding.Judge.CITATIONS) {
            notes.add("The original's claims were not checked one by one either.");
        }
        return notes;
    }

    private Optional<Doubt> ofTheJudge(Readings.Pair pair, Answer<Readings.Rulings> meaning) {
        boolean warning = lineOf(pair.id() - 1)
                .filter(line -> line.role() == Line.Role.WARNING)
                .isPresent();
        if (!(meaning instanceof Answer.Given<Readings.Rulings> given)) {
            return Optional.of(Doubt.unsupported("This is a safety warning, and its translation is unchecked."))
                    .filter(_ -> warning);
        }
        Readings.Ruling ruling = given.value().on(pair.id()).orElseThrow();
        String reason = "%s The original is \"%s\"".formatted(ruling.reason(), pair.original());
        return switch (ruling.verdict()) {
            case FAITHFUL -> Optional.empty();
            case DRIFTS -> Optional.of(warning ? Doubt.contradicted(reason) : Doubt.unsupported(reason));
            case CONTRADICTS, WRONG_LANGUAGE -> Optional.of(Doubt.contradicted(reason));
        };
    }

    /** A name may change its spelling or its script, so it is looked for in the translation and on the way back. */
    private Optional<Doubt> ofTheWayBack(Readings.Pair pair, Answer<Translated> back) {
        if (!(back instanceof Answer.Given<Translated> given)) {
            return Optional.empty();
        }
        String again = given.value().text(pair.id());
        // German gives every noun a capital, and a synonym on the way back is no lost name.
        List<String> lost = isIn("de") ? List.of() : Names.missing(pair.original(), pair.translation() + " " + again);
        if (!lost.isEmpty()) {
            return Optional.of(Doubt.unsupported("The name %s was lost. Translated back, it says \"%s\""
                    .formatted(String.join(" and ", lost), again)));
        }
        return !pair.quotes().isEmpty() && conflicts(pair.original(), again)
                ? Optional.of(
                        Doubt.unsupported("Translated back, it conflicts with the original: \"%s\"".formatted(again)))
                : Optional.empty();
    }

    private boolean conflicts(String original, String again) {
        try {
            return isIn("en")
                    && models.local()
                            .entailment()
                            .filter(model -> model.weigh(original, again).conflicts() > CONFLICT)
                            .isPresent();
        } catch (WorkFailedException damaged) {
            // It only seconds the judge model, and doctor reports the damage.
            return false;
        }
    }

    private boolean isIn(String language) {
        return Locale.forLanguageTag(matter.from()).getLanguage().equals(language);
    }

    private Optional<Doubt> inherited(int line) {
        return claimsBefore(line)
                .filter(claim -> claim.verdict() != Verdict.SUPPORTED)
                .findFirst()
                .map(claim -> new Doubt(claim.verdict(), "So is the original. " + claim.reason()));
    }

    private boolean wasSupported(int line) {
        return claimsBefore(line).findAny().isPresent();
    }

    private Stream<Claim> claimsBefore(int line) {
        return Stream.ofNullable(matter.before())
                .flatMap(grounding -> grounding.claims().stream())
                .filter(claim -> claim.line() == line);
    }

    private Optional<Line> lineOf(int number) {
        List<Line> lines = matter.original().lines();
        return number >= 1 && number <= lines.size() ? Optional.of(lines.get(number - 1)) : Optional.empty();
    }

    private Claim claim(int line, Readings.Pair pair, Optional<Doubt> doubt) {
        Optional<Claim> earlier = claimsBefore(line).findFirst();
        return new Claim(
                line,
                pair.translation(),
                doubt.map(Doubt::verdict).orElse(Verdict.SUPPORTED),
                doubt.map(Doubt::reason).orElse("It says what the original says, which its source supports."),
                earlier.map(Claim::source).orElse(""),
                earlier.map(Claim::quote).orElse(""));
    }
}
