package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.production.formats.Formats;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A format that a channel can be set up for, with what the owner must then provide. */
@RegisterForReflection
public enum Preset implements Labelled {
    SKY_BRIEF("Sky briefs", "The Moon, eclipses and meteor showers. They need nothing from you."),
    EXPLAINER("Explainers", "One point from your documents, explained. Put documents in the library."),
    QUIZ("Quizzes", "Questions with a timer and a reveal. Put documents with figures and dates in the library."),
    COUNTDOWN("Countdowns", "Facts counted down to number one. Put documents in the library."),
    MEME("Memes", "Jokes on your own templates. They need a model, and pictures in library/memes."),
    STORY("Stories", "A series in episodes. It needs a model, and your characters in canon.md.");

    private final String title;
    private final String hint;

    Preset(String title, String hint) {
        this.title = title;
        this.hint = hint;
    }

    public String title() {
        return title;
    }

    public String hint() {
        return hint;
    }

    /** What the channel makes, given both its {@code formats} and its {@code sky} setting. Blocks. */
    static Set<Preset> of(Settings settings, Channel channel) {
        Set<Preset> made = EnumSet.noneOf(Preset.class);
        Formats.madeBy(settings, channel)
                .forEach(category ->
                        Labelled.parse(Preset.class, category.label()).ifPresent(made::add));
        made.removeIf(preset -> preset == SKY_BRIEF && !channel.sky());
        return made;
    }

    /** Takes a list such as "Quiz, memes and sky briefs". */
    static Set<Preset> named(String typed) {
        Set<Preset> named = EnumSet.noneOf(Preset.class);
        String list = typed.toLowerCase(Locale.ROOT).replaceAll("\\bsky(?:[ _-]briefs?)?\\b", "sky-brief");
        for (String name : list.split("(?:[\\s,;+&\\[\\]]|\\band\\b)+", -1)) {
            if (!name.isEmpty() && !name.equals("none")) {
                named.add(parse(name));
            }
        }
        if (named.isEmpty()) {
            throw new BadInputException(
                    "A channel needs at least one format. Choose from %s.".formatted(inWords(List.of(values()))));
        }
        return named;
    }

    public static String inWords(Collection<Preset> presets) {
        return presets.stream().map(Preset::label).collect(Collectors.joining(", "));
    }

    private static Preset parse(String name) {
        return Stream.of(values())
                .filter(preset -> name.equals(preset.label()) || name.equalsIgnoreCase(preset.title))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "There is no format \"%s\". Choose from %s.".formatted(name, inWords(List.of(values())))));
    }
}
