package dev.bowerbird.studio.generated;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.providers.jobs.Job;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A job as commands, the API and the desk show it.
 *
 * @param items those that asked for it
 * @param remote what the service calls its own job
 * @param file the result's path; null until it is done
 */
@RegisterForReflection
public record JobSummary(
        String id,
        String channel,
        String kind,
        String title,
        Job.State state,
        String detail,
        List<String> items,
        JsonNode request,
        Map<String, String> remote,
        @Nullable String file,
        Instant created) {
    static JobSummary of(Job job, MediaStore media) {
        // An address may hold a token.
        Map<String, String> remote = new TreeMap<>(job.progress().handle());
        remote.values().removeIf(value -> value.contains("://"));
        String file = job.state() == Job.State.DONE ? media.path(job.file()).toString() : null;
        return new JobSummary(
                job.id(),
                job.channel(),
                job.kind(),
                job.title(),
                job.state(),
                job.progress().detail(),
                job.accounts(),
                job.requestAs(JsonNode.class),
                remote,
                file,
                job.created());
    }

    public boolean cancellable() {
        return state == Job.State.QUEUED || state == Job.State.WAITING;
    }
}
