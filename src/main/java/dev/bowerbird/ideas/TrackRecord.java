package dev.bowerbird.ideas;

import java.util.List;

/** The videos that are on a channel, oldest first, each once. Making one reads every title, so it belongs on a worker. */
public final class TrackRecord {
    public static final TrackRecord NONE = new TrackRecord(List.of(), "en");

    private final List<PastVideo> videos;
    private final Affinity affinity;

    public TrackRecord(List<PastVideo> videos, String language) {
        this.videos = List.copyOf(videos);
        this.affinity = new Affinity(videos, language);
    }

    public List<PastVideo> videos() {
        return videos;
    }

    /** What the videos that the studio did not make are about. */
    public List<String> adoptedTopics() {
        return videos.stream()
                .filter(video -> video.made() == null)
                .map(PastVideo::topic)
                .toList();
    }

    Affinity affinity() {
        return affinity;
    }
}
