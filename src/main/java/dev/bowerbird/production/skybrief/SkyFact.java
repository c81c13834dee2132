package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.sky.SkyEvent;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that is true of a sky event, in one of the phrasebook's wordings.
 *
 * @param basis the computed figures, or the reason, that it rests on
 */
public record SkyFact(String text, String basis) {
    /** All that a built-in brief on the event could say, in every tone. */
    public static List<SkyFact> of(SkyEvent event, LocalDate today, ZoneId zone, @Nullable Place place) {
        SkyEvent subject = SkyBriefWriter.eclipseOr(event);
        Figures figures = SkyBriefWriter.figures(new Occasion(subject, today, zone, place));
        Phrasebook book = Phrasebook.of(subject.kind());
        Stream<Phrase> practical = Stream.of(
                        applicable(book.dates(), figures).limit(1),
                        applicable(book.views(), figures).limit(1),
                        applicable(book.details(), figures),
                        applicable(book.extras(), figures))
                .flatMap(phrases -> phrases);
        Stream<SkyFact> stories =
                book.angles().stream().filter(angle -> angle.appliesTo(figures)).flatMap(angle -> of(angle, figures));
        return Stream.concat(practical.flatMap(phrase -> of(phrase, phrase.say(), figures)), stories)
                .distinct()
                .toList();
    }

    private static Stream<SkyFact> of(Angle angle, Figures figures) {
        Stream<String> framing = Stream.concat(
                Stream.of(HookStyle.values()).map(style -> angle.hook(style).say()),
                Stream.of(angle.title(), angle.question()));
        return Stream.concat(
                Stream.concat(applicable(angle.beats(), figures), Stream.of(angle.payoff()))
                        .flatMap(phrase -> of(phrase, angle.basis(), figures)),
                framing.flatMap(template -> worded(template, angle.basis(), figures)));
    }

    private static Stream<SkyFact> of(Phrase phrase, String usualBasis, Figures figures) {
        String basis = Objects.requireNonNullElse(phrase.basis(), usualBasis);
        return Stream.concat(Stream.of(phrase.say()), Stream.ofNullable(phrase.more()))
                .flatMap(template -> worded(template, basis, figures));
    }

    private static Stream<SkyFact> worded(String template, String basis, Figures figures) {
        String reason = wordings(basis, figures).findFirst().orElseThrow();
        return wordings(template, figures).map(text -> new SkyFact(text, reason));
    }

    private static Stream<String> wordings(String template, Figures figures) {
        // The generator is never drawn from, since every wording is wanted.
        return Stream.of(Tone.values())
                .flatMap(tone -> new Wording(figures, tone, new Random(0)).all(template).stream());
    }

    private static Stream<Phrase> applicable(List<Phrase> phrases, Figures figures) {
        return phrases.stream().filter(phrase -> phrase.appliesTo(figures));
    }
}
