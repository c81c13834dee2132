package dev.bowerbird.ideas;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.signals.Signal;
import java.util.List;

/** How unlike the channel's recent topics, and the videos that it had before the studio, a topic is. */
public final class Novelty {
    private final TopicIndex recent;
    private final TopicIndex adopted;

    public Novelty(List<String> recentTopics) {
        this(recentTopics, TrackRecord.NONE);
    }

    public Novelty(List<String> recentTopics, TrackRecord past) {
        this.recent = new TopicIndex(recentTopics);
        this.adopted = new TopicIndex(past.adoptedTopics());
    }

    /** One minus the greatest similarity to any of them. */
    public double of(String topic) {
        Similarity candidate = Similarity.of(topic);
        return 1 - Math.max(recent.greatestSimilarity(candidate), adopted.greatestSimilarity(candidate));
    }

    /** The sky repeats itself, and a fading hit is offered because it was made before, so old videos bar neither. */
    public double of(Pitch pitch) {
        boolean returns = switch (pitch.signal()) {
            case Signal.Sky _ -> true;
            case Signal.Lead lead -> lead.kind() == Signal.Lead.Kind.ENGAGEMENT_DECAY;
            case Signal.Uncovered _ -> false;
        };
        return returns ? 1 - recent.greatestSimilarity(Similarity.of(pitch.topic())) : of(pitch.topic());
    }
}
