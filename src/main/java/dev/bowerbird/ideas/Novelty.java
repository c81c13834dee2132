package dev.bowerbird.ideas;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Category;
import dev.bowerbird.signals.Signal;
import java.util.ArrayList;
import java.util.List;

/** How unlike the channel's recent topics, and the videos that it had before the studio, a topic is. */
public final class Novelty {
    /** Of older ones, only those nearest in words are compared by meaning. */
    private static final int LATEST_ADOPTED = 200;

    /** Nine in ten pairs of topics from one document are less alike than this. */
    private static final double ONE_SUBJECT = 0.6;

    private static final double ONE_TOPIC = 0.9;

    /** The model can be wrong, so it sends a topic to the back and never strikes it off. */
    private static final double LEAST_BY_MEANING = 0.1;

    private final TopicIndex recent;
    private final TopicIndex adopted;
    private final Likeness likeness;

    public Novelty(List<String> recentTopics) {
        this(recentTopics, TrackRecord.NONE);
    }

    public Novelty(List<String> recentTopics, TrackRecord past) {
        this(recentTopics, past, Likeness.OF_WORDS);
    }

    public Novelty(List<String> recentTopics, TrackRecord past, Likeness likeness) {
        this.recent = new TopicIndex(recentTopics);
        this.adopted = new TopicIndex(past.adoptedTopics());
        this.likeness = likeness;
    }

    /** One minus the greatest similarity in words to any of them. */
    public double of(String topic) {
        Similarity candidate = Similarity.of(topic);
        return 1 - Math.max(recent.greatestSimilarity(candidate), adopted.greatestSimilarity(candidate));
    }

    public double of(Pitch pitch) {
        // Episodes of one series have all but the same name.
        if (pitch.category() == Category.STORY) {
            return 1;
        }
        return mayReturn(pitch) ? 1 - recent.greatestSimilarity(Similarity.of(pitch.topic())) : of(pitch.topic());
    }

    /** Below 1 when the pitch says one of them in other words. Blocks. */
    double byMeaning(Pitch pitch) {
        List<String> earlier = new ArrayList<>(recent.topics());
        if (!mayReturn(pitch)) {
            adopted.topics().reversed().stream().limit(LATEST_ADOPTED).forEach(earlier::add);
            earlier.addAll(adopted.nearest(Similarity.of(pitch.topic())));
        }
        return byMeaning(pitch, earlier);
    }

    /** To the model, every full Moon is the same. */
    double byMeaning(Pitch pitch, List<String> earlier) {
        if (pitch.category() == Category.SKY_BRIEF || pitch.category() == Category.STORY) {
            return 1;
        }
        double closest = earlier.stream()
                .mapToDouble(topic -> likeness.asRewording(pitch.topic(), topic))
                .max()
                .orElse(0);
        double sameness = Math.clamp((closest - ONE_SUBJECT) / (ONE_TOPIC - ONE_SUBJECT), 0, 1);
        return 1 - sameness * (1 - LEAST_BY_MEANING);
    }

    /** The sky repeats itself, and a fading hit is offered because it was made before, so old videos bar neither. */
    private static boolean mayReturn(Pitch pitch) {
        return switch (pitch.signal()) {
            case Signal.Sky _, Signal.Offer _ -> true;
            case Signal.Lead lead -> lead.kind() == Signal.Lead.Kind.ENGAGEMENT_DECAY;
            case Signal.Uncovered _ -> false;
        };
    }
}
