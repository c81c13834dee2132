package dev.bowerbird.production.music;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a video's music should feel like. */
public enum Mood implements Labelled {
    CALM("calm, spacious ambient music with soft pads", "ambient", "calm", "relaxing"),
    CURIOUS("light, curious documentary music with a gentle pulse", "documentary", "minimal", "inspiring"),
    UPBEAT("upbeat, driving electronic music", "upbeat", "energetic", "electronic"),
    PLAYFUL("playful, quirky music with pizzicato strings", "playful", "quirky", "funny"),
    CINEMATIC("cinematic music that slowly builds suspense", "cinematic", "suspense", "orchestral"),
    SOMBRE("quiet, sombre piano music", "sad", "melancholy", "sombre");

    private static final Pattern GRAVE = Lexicon.anyOf(
            "deaths?|died|dead|killed|victims?|plague|pandemic|famine|massacre|genocide|war|disaster|tragedy|slavery|murdered");

    /** One such word may be a figure of speech, such as the death of a star. */
    private static final int GRAVE_WORDS = 2;

    private final String prompt;
    private final String searches;

    Mood(String prompt, String... searches) {
        this.prompt = prompt;
        this.searches = String.join(" ", searches);
    }

    /** By the format and the variant's tone, unless the subject is grave. */
    public static Mood of(Category category, Draft draft, Map<String, String> genes) {
        if (category == Category.STORY) {
            return CINEMATIC;
        }
        if (category == Category.MEME) {
            return PLAYFUL;
        }
        if (GRAVE.matcher(draft.title() + " " + draft.text()).results().count() >= GRAVE_WORDS) {
            return SOMBRE;
        }
        if (category == Category.QUIZ || category == Category.COUNTDOWN) {
            return UPBEAT;
        }
        if (Tone.PLAYFUL.label().equals(genes.get(Genes.TONE.name()))) {
            return PLAYFUL;
        }
        return category == Category.SKY_BRIEF ? CALM : CURIOUS;
    }

    /** False for a library file whose path names only other moods, such as "music/upbeat/rush.mp3". */
    public boolean suits(String path) {
        List<String> words = Similarity.words(path.replace('_', ' '));
        return words.contains(label()) || Stream.of(values()).noneMatch(mood -> words.contains(mood.label()));
    }

    String prompt() {
        return prompt;
    }

    List<String> searches() {
        return List.of(searches.split(" "));
    }
}
