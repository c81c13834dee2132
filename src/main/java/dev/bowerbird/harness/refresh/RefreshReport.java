package dev.bowerbird.harness.refresh;

import dev.bowerbird.harness.scoreboard.ChannelStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a refresh did.
 *
 * @param adopted the videos that were found on the channel, and that the studio did not make
 * @param read the videos that got figures from the API
 * @param waiting the public videos that are too young for figures, or are left for the next refresh
 * @param rows on the scoreboard, which is the lab channel's
 */
@RegisterForReflection
public record RefreshReport(
        String channel, ChannelStatus status, int adopted, int read, int waiting, int rows, List<String> notes) {

    public List<String> lines() {
        String counts =
                "Refreshed %s. Videos with new figures: %d. Waiting for figures: %d. Adopted: %d. On the scoreboard: %d."
                        .formatted(channel, read, waiting, adopted, rows);
        return Stream.concat(Stream.of(counts), notes.stream()).toList();
    }
}
