package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The lessons that a model was given for an item.
 *
 * @param idea when it chose the idea
 * @param script when it wrote any of the drafts
 */
@RegisterForReflection
public record Shaping(List<Lesson> idea, List<Lesson> script) {

    public static final Shaping NONE = new Shaping(List.of(), List.of());

    public Shaping {
        idea = List.copyOf(idea);
        script = List.copyOf(script);
    }

    public static Shaping ofTheIdea(List<Lesson> lessons) {
        return new Shaping(lessons, List.of());
    }

    /** A tweak keeps much of a script, so what shaped an earlier draft still counts. */
    public Shaping andTheScript(List<Lesson> lessons) {
        return new Shaping(
                idea,
                Stream.concat(script.stream(), lessons.stream()).distinct().toList());
    }

    public List<Lesson> all() {
        return Stream.concat(script.stream(), idea.stream()).distinct().toList();
    }
}
