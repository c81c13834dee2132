package dev.bowerbird.ideas;

import dev.bowerbird.core.Similarity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the greatest {@link Similarity} to any of thousands of topics, without comparing with each in turn. */
final class TopicIndex {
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

        double greatestJaccard(Set<String> members) {
            int[] shared = new int[sizes.size()];
            for (String member : members) {
                holders.getOrDefault(member, List.of()).forEach(position -> shared[position]++);
            }
            double greatest = 0;
            for (int position = 0; position < shared.length; position++) {
                if (shared[position] > 0) {
                    double union = members.size() + sizes.get(position) - shared[position];
                    greatest = Math.max(greatest, shared[position] / union);
                }
            }
            return greatest;
        }
    }

    private final Sets tokens = new Sets();
    private final Sets trigrams = new Sets();

    TopicIndex(List<String> topics) {
        for (String topic : topics) {
            Similarity parts = Similarity.of(topic);
            tokens.add(parts.tokens());
            trigrams.add(parts.trigrams());
        }
    }

    double greatestSimilarity(Similarity topic) {
        return Math.max(tokens.greatestJaccard(topic.tokens()), trigrams.greatestJaccard(topic.trigrams()));
    }
}
