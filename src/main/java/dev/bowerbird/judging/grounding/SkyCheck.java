package dev.bowerbird.judging.grounding;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.judging.claims.Verifier;
import dev.bowerbird.judging.grounding.Almanac.Entry;
import dev.bowerbird.judging.grounding.Particular.Kind;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a sky brief against the ephemeris: its dates, times, phases, directions and figures by rule, the rest by the model. */
final class SkyCheck {
    private static final int SENTENCES_READ = 5;

    /** A time or a direction is compared with the one computed for the same stage of the night. */
    private static final List<Pattern> STAGES = List.of(
            Lexicon.anyOf("(?:moon|sun)?ris(?:e|es|ing)|comes? up|clear view"),
            Lexicon.anyOf("(?:moon|sun)?set(?:s|ting)?(?! an?\\b| your)|goes down"),
            Lexicon.anyOf("highest"),
            Lexicon.anyOf("exact(?:ly)?"));

    /** Words by which a sentence speaks of this occurrence, and not of such events at large. */
    private static final Pattern THIS_ONE = Lexicon.anyOf("this|^it(?: is|'s)|is coming|arrives");

    private static final Set<Kind> OF_THE_CALENDAR =
            Set.of(Kind.DATE, Kind.DAY_OF_MONTH, Kind.WEEKDAY, Kind.DAY, Kind.TIME);

    private final Almanac almanac;
    private final String subject;
    private final LocalModels models;

    SkyCheck(Sources.Sky sky, LocalModels models) {
        this.almanac = new Almanac(sky);
        this.subject = sky.event().name();
        this.models = models;
    }

    /** Blocks. */
    Examination examine(Draft draft) {
        return new Examination(
                Assertions.of(draft).stream()
                        .flatMap(said -> check(said).stream())
                        .toList(),
                List.of());
    }

    private Optional<Checked> check(Assertion assertion) {
        boolean claims = assertion.kind() == Assertion.Kind.CLAIM;
        Optional<Entry> own = almanac.saying(assertion.said()).or(() -> almanac.saying(assertion.text()));
        if (own.isPresent()) {
            return own.filter(_ -> claims)
                    .map(entry -> settled(
                            assertion, Verdict.SUPPORTED, "It is the studio's own wording of this.", entry.basis()));
        }
        List<Entry> nearest = almanac.nearestTo(assertion.text());
        List<Particular> said = Particular.in(assertion.text());
        return said.stream()
                .flatMap(particular -> fault(assertion, particular, said, nearest).stream())
                .min(Comparator.comparing(checked -> checked.claim().verdict()))
                .or(() -> claims ? Optional.of(byTheModel(assertion, said, nearest)) : Optional.empty());
    }

    private Optional<Checked> fault(
            Assertion assertion, Particular particular, List<Particular> said, List<Entry> nearest) {
        List<Entry> counterparts = counterparts(assertion.text(), particular, said, nearest);
        if (counterparts.stream().anyMatch(entry -> bearsOut(entry, particular))) {
            return Optional.empty();
        }
        if (!counterparts.isEmpty()) {
            String reason = "It says %s, and the ephemeris does not.".formatted(particular.written());
            return Optional.of(settled(
                    assertion,
                    Verdict.CONTRADICTED,
                    reason,
                    counterparts.getFirst().sentence()));
        }
        boolean needsComputing =
                Set.of(Kind.TIME, Kind.AMOUNT, Kind.DIRECTION, Kind.PLANET).contains(particular.kind());
        boolean known =
                particular.kind() != Kind.TIME && nearest.stream().anyMatch(entry -> bearsOut(entry, particular));
        String reason = "It says %s, which the studio did not compute.".formatted(particular.written());
        return needsComputing && !known
                ? Optional.of(Checked.settled(assertion, Verdict.UNSUPPORTED, reason, "", ""))
                : Optional.empty();
    }

    /** The computed sentences that tell the same thing, of which one must agree. None where that cannot be told. */
    private List<Entry> counterparts(
            String sentence, Particular particular, List<Particular> said, List<Entry> nearest) {
        List<Entry> like = nearest.stream()
                .filter(entry -> entry.particulars().stream().anyMatch(particular::isLike))
                .toList();
        List<Entry> twins = like.stream()
                .filter(entry -> Almanac.areWordedAlike(sentence, entry.sentence()))
                .toList();
        if (!twins.isEmpty()) {
            return twins;
        }
        boolean dated = said.stream().anyMatch(other -> OF_THE_CALENDAR.contains(other.kind()));
        boolean ofThisOne = dated || THIS_ONE.matcher(sentence).find();
        return switch (particular.kind()) {
            case DATE, DAY_OF_MONTH, DAY -> List.of(almanac.moment());
            case WEEKDAY ->
                said.stream().anyMatch(other -> other.kind() == Kind.DATE) ? List.of(almanac.moment()) : like;
            case MONTH, YEAR -> ofThisOne ? like : List.of();
            case EVENT -> ofThisOne && isTheOnlyEvent(said) ? namingTheEvent(like) : List.of();
            case TIME -> atTheSameStage(sentence, like).orElse(like);
            case DIRECTION -> atTheSameStage(sentence, like).orElse(List.of());
            case AMOUNT ->
                like.stream()
                        .filter(entry -> new Nearest(sentence).share(entry.sentence()) >= 0.4)
                        .toList();
            case PLANET -> like;
            case TREND -> List.of();
        };
    }

    /** "This full Moon comes two weeks after the new Moon" rightly names another. */
    private boolean isTheOnlyEvent(List<Particular> said) {
        List<Particular> events =
                said.stream().filter(other -> other.kind() == Kind.EVENT).toList();
        return events.stream()
                        .allMatch(event -> event.value().matches("total|partial|annular|hybrid|penumbral|solar|lunar"))
                || events.size() == 1;
    }

    /** An eclipse is also a new or a full Moon, and a total one is partial from most places. */
    private List<Entry> namingTheEvent(List<Entry> like) {
        return Stream.concat(
                        Stream.of(almanac.moment()),
                        like.stream()
                                .filter(entry -> !subject.contains("Moon")
                                        || entry.particulars().stream().anyMatch(other -> other.kind() == Kind.DATE)))
                .toList();
    }

    private Optional<List<Entry>> atTheSameStage(String sentence, List<Entry> like) {
        List<Pattern> stages =
                STAGES.stream().filter(stage -> stage.matcher(sentence).find()).toList();
        return Optional.of(like.stream()
                        .filter(entry -> stages.stream()
                                .anyMatch(
                                        stage -> stage.matcher(entry.sentence()).find()))
                        .toList())
                .filter(_ -> !stages.isEmpty());
    }

    /** It reads the likest sentences, and one that bears out each particular. */
    private Checked byTheModel(Assertion assertion, List<Particular> said, List<Entry> nearest) {
        Stream<Entry> bearing = said.stream()
                .flatMap(particular -> nearest.stream()
                        .filter(entry -> bearsOut(entry, particular))
                        .limit(1));
        String text = Stream.concat(bearing, nearest.stream().limit(SENTENCES_READ))
                .map(entry -> entry.sentence().replaceFirst("(?<![.!])$", "."))
                .distinct()
                .collect(Collectors.joining(" "));
        List<Evidence> computed = List.of(new Evidence(Citation.EPHEMERIS, subject, text));
        Verifier verifier = Verifier.of(models).orElseThrow(models.missing(LocalModel.ENTAILMENT));
        return Checked.of(
                assertion.line(),
                assertion.text(),
                verifier.check(unrounded(assertion.text(), said, nearest), computed),
                computed);
    }

    /** The rules have accepted its rounding, which the model would take for another figure. */
    private static String unrounded(String sentence, List<Particular> said, List<Entry> nearest) {
        String exact = sentence;
        for (Particular rounded : said) {
            String computed = nearest.stream()
                    .flatMap(entry -> entry.particulars().stream())
                    .filter(other -> rounded.slack() > 0 && rounded.agreesWith(other))
                    .map(Particular::written)
                    .findFirst()
                    .orElse(rounded.written());
            exact = exact.replace(rounded.written(), computed);
        }
        return exact;
    }

    private static boolean bearsOut(Entry entry, Particular particular) {
        return entry.particulars().stream().anyMatch(particular::agreesWith);
    }

    private static Checked settled(Assertion assertion, Verdict verdict, String reason, String quote) {
        return Checked.settled(assertion, verdict, reason, Citation.EPHEMERIS, quote);
    }
}
