package dev.bowerbird.item;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

@RegisterForReflection
public enum Category implements Labelled {
    SKY_BRIEF,
    EXPLAINER,
    QUIZ,
    COUNTDOWN,
    MEME,
    STORY,
    OWN_SCRIPT;

    /** Takes a name as people type it: in any letter case, with a space for the hyphen, or in the plural. */
    public static Category named(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", "-");
        String singular = name.replaceFirst("ies$", "y").replaceFirst("(?:zes|s)$", "");
        return Labelled.parse(Category.class, singular)
                .orElseThrow(() -> new BadInputException("There is no format \"%s\". Choose from %s."
                        .formatted(typed.strip(), String.join(", ", Labelled.labels(Category.class)))));
    }

    /** Jokes and fiction claim nothing, and the owner is the source of their own script. */
    public boolean needsCitations() {
        return switch (this) {
            case SKY_BRIEF, EXPLAINER, QUIZ, COUNTDOWN -> true;
            case MEME, STORY, OWN_SCRIPT -> false;
        };
    }
}
