package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a video is about, and why it was chosen.
 *
 * @param signal the kind of signal that it came from, such as "sky", "library" or "feed"
 * @param source the library file, the address of a researched page, or {@link Citation#EPHEMERIS}
 * @param passages the ids of the source's passages that it starts from
 * @param covers what no later video should repeat: passages, a sky event, a feed's entry
 * @param expires when a dated topic is over
 * @param requested the owner's words, when the topic was asked for
 */
@RegisterForReflection
public record Idea(
        String topic,
        Category category,
        Angle angle,
        String signal,
        String source,
        List<String> passages,
        List<String> covers,
        Standing standing,
        @Nullable Instant expires,
        @Nullable String requested) {

    static final String REMAKE = "remake";

    public Idea {
        passages = List.copyOf(passages);
        covers = List.copyOf(covers);
    }

    /** What a remake of that item has as its {@code requested}. */
    public static String remakeOf(String item) {
        return "a remake of " + item;
    }

    /** The same idea once more, from these passages. */
    public Idea remade(String item, List<String> sound) {
        return new Idea(
                topic,
                category,
                angle,
                REMAKE,
                source,
                sound,
                sound.isEmpty() ? covers : sound,
                standing,
                expires,
                remakeOf(item));
    }

    /** The same idea for a dub, which covers nothing of its own. */
    public Idea dubbed(Dub dub) {
        String wish = "a dub of %s into %s".formatted(dub.original(), dub.languageName());
        return new Idea(topic, category, angle, Dub.SIGNAL, source, passages, List.of(), standing, expires, wish);
    }

    @JsonIgnore
    public boolean isRemake() {
        return signal.equals(REMAKE);
    }

    /** The same idea, with the owner's wish as its signal. */
    public Idea askedFor() {
        return askedForBy(Decision.OWNER);
    }

    public Idea askedForBy(String who) {
        return new Idea(topic, category, angle, who, source, passages, covers, standing, expires, requested);
    }
}
