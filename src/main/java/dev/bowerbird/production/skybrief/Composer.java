package dev.bowerbird.production.skybrief;

import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.sky.SkyEvent;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Builds a script of about the wanted length around an opening. */
final class Composer {
    private static final int MOST_BEATS = 6;
    private static final double WORDS_A_DIGIT = 0.36;

    /** These run on into any hook of their form when the video repeats. */
    private static final String LOOP_TO_STATEMENT = "<(So remember this|Which brings us back to this|In short)"
            + "|(So take this with you|And here's the thought to keep|So hold on to this)"
            + "|(So, say it with me|All together now|Once more, for the back row)>:";

    private static final String LOOP_TO_QUESTION = "<(So now you can answer this|Which settles the question)"
            + "|(So ask a friend|Now pass the question on)"
            + "|(So, pop quiz|Now go and stump a friend)>:";

    /** Set in large type, since a drawing chosen by its words could show the wrong kind of eclipse. */
    private static final Line WARNING =
            new Line(Line.Role.WARNING, EyeSafety.WARNING, List.of(), new Drawing.Kinetic(List.of("Never")));

    private final Phrasebook book;
    private final Figures figures;
    private final Wording wording;
    private final WritingBrief brief;
    private final Readers readers;
    private final Random random;

    /** The lines that have room for their second sentence. */
    private final Set<Spoken> extended = new HashSet<>();

    private int beats;
    private double words;

    private record Spoken(Line.Role role, Phrase phrase, String text, String more) {}

    Composer(Phrasebook book, Figures figures, Wording wording, WritingBrief brief, Readers readers, Random random) {
        this.book = book;
        this.figures = figures;
        this.wording = wording;
        this.brief = brief;
        this.readers = readers;
        this.random = random;
    }

    Draft compose(Opening opening, SkyEvent event) {
        Angle angle = opening.angle();
        List<Phrase> storyPhrases = applicable(angle.beats());
        Spoken hook = keep(new Spoken(Line.Role.HOOK, angle.hook(opening.style()), opening.text(), ""));
        List<Spoken> story = new ArrayList<>(List.of(keep(beat(storyPhrases.getFirst()))));
        List<Spoken> practical = new ArrayList<>(List.of(
                keep(beat(applicable(book.dates()).getFirst())),
                keep(beat(applicable(book.views()).getFirst()))));
        Spoken payoff = keep(spoken(Line.Role.PAYOFF, angle.payoff()));
        Optional<Spoken> closing = closing(opening).map(this::keep);
        boolean warned = figures.satisfy(List.of("sunHazard"), List.of());
        words += warned ? wordsIn(EyeSafety.WARNING) : 0;

        List<Phrase> details = applicable(book.details());
        addWhileTheyFit(details.stream().limit(1).toList(), practical);
        addWhileTheyFit(storyPhrases.subList(1, storyPhrases.size()), story);
        // The story is told in full before a second aside is let in.
        List<Phrase> extras =
                Stream.concat(details.stream().skip(1), extras(angle).stream()).toList();
        addWhileTheyFit(extras.stream().limit(1).toList(), practical);
        extendWhereItFits(story);
        addWhileTheyFit(extras.stream().skip(1).toList(), practical);
        extendWhereItFits(practical);

        List<Spoken> script = new ArrayList<>(List.of(hook));
        script.addAll(story);
        script.addAll(practical);
        script.add(payoff);
        closing.ifPresent(script::add);
        List<Line> lines = lines(script, angle, event);
        if (warned) {
            lines.add(script.indexOf(payoff), WARNING);
        }
        return new Draft(readers.favourite(wording.all(angle.title()), random), angle.shape(), lines);
    }

    private List<Phrase> extras(Angle angle) {
        List<Phrase> extras = new ArrayList<>(applicable(book.extras()));
        extras.removeIf(extra -> extra.about() != null && angle.covers().contains(extra.about()));
        Collections.shuffle(extras, random);
        // What holds for this occurrence only says more than what holds for all of them.
        extras.sort(Comparator.comparing(extra -> extra.needs().isEmpty()));
        return extras;
    }

    private void addWhileTheyFit(List<Phrase> phrases, List<Spoken> block) {
        for (Phrase phrase : phrases) {
            Spoken beat = beat(phrase);
            if (beats == MOST_BEATS || !bringsNearerTarget(beat.text())) {
                return;
            }
            block.add(keep(beat));
        }
    }

    private void extendWhereItFits(List<Spoken> lines) {
        for (Spoken line : lines) {
            if (!line.more().isEmpty() && bringsNearerTarget(line.more())) {
                extended.add(line);
                words += wordsIn(line.more());
            }
        }
    }

    private boolean bringsNearerTarget(String text) {
        return Math.abs(words + wordsIn(text) - brief.targetWords()) < Math.abs(words - brief.targetWords());
    }

    private Optional<Spoken> closing(Opening opening) {
        Optional<String> template = switch (brief.ending()) {
            case PAYOFF -> Optional.empty();
            case QUESTION -> Optional.of(opening.angle().question());
            case LOOP -> Optional.of(opening.style() == HookStyle.QUESTION ? LOOP_TO_QUESTION : LOOP_TO_STATEMENT);
        };
        // It returns to the hook's picture, so that the repeat is seamless.
        Phrase hook = opening.angle().hook(opening.style());
        return template.map(text -> new Spoken(Line.Role.CLOSING, hook, wording.say(text), ""));
    }

    private List<Line> lines(List<Spoken> script, Angle angle, SkyEvent event) {
        Illustrator illustrator = new Illustrator(figures, wording);
        List<Line> lines = new ArrayList<>();
        for (Spoken line : script) {
            String text = extended.contains(line) ? line.text() + " " + line.more() : line.text();
            List<Citation> citations = line.role() == Line.Role.CLOSING ? List.of() : List.of(cite(line, angle, event));
            lines.add(new Line(line.role(), text, citations, illustrator.next(line.phrase(), text)));
        }
        return lines;
    }

    private Citation cite(Spoken line, Angle angle, SkyEvent event) {
        Phrase phrase = line.phrase();
        String basis = Objects.requireNonNullElse(phrase.basis(), angle.basis());
        List<String> used = wording.figuresIn(extended.contains(line) ? phrase.say() + phrase.more() : phrase.say());
        String quote =
                "%s at %s. %s".formatted(event.name(), event.utc().truncatedTo(ChronoUnit.MINUTES), wording.say(basis));
        return new Citation(
                Citation.EPHEMERIS,
                event.key(),
                used.isEmpty() ? quote : quote + " Figures: " + String.join("; ", used) + ".");
    }

    private List<Phrase> applicable(List<Phrase> phrases) {
        return phrases.stream().filter(phrase -> phrase.appliesTo(figures)).toList();
    }

    private Spoken beat(Phrase phrase) {
        return spoken(Line.Role.BEAT, phrase);
    }

    private Spoken spoken(Line.Role role, Phrase phrase) {
        String more = phrase.more();
        return new Spoken(role, phrase, wording.say(phrase.say()), more == null ? "" : wording.say(more));
    }

    private Spoken keep(Spoken line) {
        beats += line.role() == Line.Role.BEAT ? 1 : 0;
        words += wordsIn(line.text());
        return line;
    }

    /** The time that a text takes to say, in ordinary words: "4:12" or "384,000" is spoken as several. */
    static double wordsIn(String text) {
        return text.split("\\s+", -1).length
                + WORDS_A_DIGIT * text.chars().filter(Character::isDigit).count();
    }
}
