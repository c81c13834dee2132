package dev.bowerbird.ideas;

import dev.bowerbird.core.Similarity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the greatest {@link Similarity} to any of thousands of topics, without comparing with each in turn. */
final class TopicIndex {
    private record Nearest(int position, double jaccard) {}

    /** Sets of words or of trigrams, filed under each of their members. */
    private static final class Sets {
        private final Map<String, List<Integer>> holders = new HashMap<>();
        private final List<Integer> sizes = new ArrayList<>();

        void add(Set<String> members) {
            Integer position = sizes.size();
            sizes.add(members.size());
            members.forEach(member ->
                    holders.computeIfAbsent(member, _ -> new ArrayList<>()).add(position));
        }

        Nearest nearest(Set<String> members) {
            int[] shared = new int[sizes.size()];
            for (String member : members) {
                holders.getOrDefault(member, List.of()).forEach(position -> shared[position]++);
            }
            Nearest nearest = new Nearest(-1, 0);
            for (int position = 0; position < shared.length; position++) {
                double union = members.size() + sizes.get(position) - shared[position];
                if (shared[position] > 0 && shared[position] / union > nearest.jaccard()) {
                    nearest = new Nearest(position, shared[position] / union);
                }
            }
            return nearest;
        }
    }

    private final List<String> topics;
    private final Sets tokens = new Sets();
    private final Sets trigrams = new Sets();

    TopicIndex(List<String> topics) {
        this.topics = List.copyOf(topics);
        for (String topic : topics) {
            Similarity parts = Similarity.of(topic);
            tokens.add(parts.tokens());
            trigrams.add(parts.trigrams());
        }
    }

    List<String> topics() {
        return topics;
    }

    double greatestSimilarity(Similarity topic) {
        return Math.max(
                tokens.nearest(topic.tokens()).jaccard(),
                trigrams.nearest(topic.trigrams()).jaccard());
    }

    /** The nearest in words and the nearest in trigrams, if any shares one. */
    List<String> nearest(Similarity topic) {
        return Stream.of(tokens.nearest(topic.tokens()), trigrams.nearest(topic.trigrams()))
                .filter(nearest -> nearest.jaccard() > 0)
                .map(nearest -> topics.get(nearest.position()))
                .toList();
    }
}
