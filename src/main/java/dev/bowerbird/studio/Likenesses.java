package dev.bowerbird.studio;

import dev.bowerbird.core.LanguageTags;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.providers.local.LocalModels;
import jakarta.inject.Singleton;

/** Says how texts are to be compared. The embedding model reads English only. */
@Singleton
class Likenesses {
    private final StudioFolder studio;
    private final LocalModels models;

    Likenesses(StudioFolder studio, LocalModels models) {
        this.studio = studio;
        this.models = models;
    }

    /** The built-in writer writes English, whatever the channel's language. */
    Likeness of(Day day) {
        return in(day.modelWrites() ? day.channel().language() : "en");
    }

    /** @param language a BCP 47 tag */
    Likeness in(String language) {
        return LanguageTags.isEnglish(language)
                ? Likeness.stored(models, studio.data().resolve("meanings"))
                : Likeness.OF_WORDS;
    }
}
