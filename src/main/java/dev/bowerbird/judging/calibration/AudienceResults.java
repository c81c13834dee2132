package dev.bowerbird.judging.calibration;

import io.smallrye.mutiny.Uni;
import java.util.Map;

/** How viewers took a channel's videos. The harness supplies it. */
public interface AudienceResults {
    /** By the item's id. An item whose fitness is unknown is absent. */
    Uni<Map<String, Double>> fitnessByItem(String channel);
}
