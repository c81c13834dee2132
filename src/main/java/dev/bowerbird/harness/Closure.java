package dev.bowerbird.harness;

import dev.bowerbird.harness.scoreboard.ChannelStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * Why a channel's results are not to be read until a person resumes.
 *
 * @param status suspended or terminated
 * @param reason a sentence for the owner
 */
@RegisterForReflection
public record Closure(ChannelStatus status, String reason, Instant since) {

    public String sentence() {
        return "%s No result is recorded until you go on with: bowerbird fitness resume".formatted(reason);
    }
}
