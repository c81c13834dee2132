package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * A preference of the owner's, or something that the studio has learned, as a model is told it.
 *
 * @param agent the id of the agent in whose memory it is
 * @param commit the one that gave it these words
 */
@RegisterForReflection
public record Lesson(String agent, String path, String commit, String words) {

    public static List<String> wordsOf(List<Lesson> lessons) {
        return lessons.stream().map(Lesson::words).toList();
    }
}
