package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The record of how an item's script came about.
 *
 * @param notes what went otherwise than meant
 * @param lessons those of the director that models were given for it
 * @param translation only a dub has one
 */
@RegisterForReflection
public record Work(
        @Nullable Plan plan,
        List<Artifact> artifacts,
        List<Attempt> attempts,
        List<String> notes,
        Spend spend,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Translation translation,
        Shaping lessons) {

    public static final Work NONE = new Work(null, List.of(), List.of(), List.of(), Spend.NOTHING);

    public Work {
        artifacts = List.copyOf(artifacts);
        attempts = List.copyOf(attempts);
        notes = List.copyOf(notes);
        lessons = Objects.requireNonNullElse(lessons, Shaping.NONE);
    }

    public Work(
            @Nullable Plan plan, List<Artifact> artifacts, List<Attempt> attempts, List<String> notes, Spend spend) {
        this(plan, artifacts, attempts, notes, spend, null, Shaping.NONE);
    }

    public Work translated(Translation made) {
        return new Work(plan, artifacts, attempts, notes, spend, made, lessons);
    }

    public Work with(Attempt attempt) {
        return new Work(
                plan,
                artifacts,
                Stream.concat(attempts.stream(), Stream.of(attempt)).toList(),
                notes,
                spend,
                translation,
                lessons);
    }

    /** For an attempt that must be made again, through no fault of its drafts. */
    public Work withoutItsLastAttempt() {
        return new Work(plan, artifacts, attempts.subList(0, attempts.size() - 1), notes, spend, translation, lessons);
    }

    public Work withArtifacts(List<Artifact> all) {
        return new Work(plan, all, attempts, notes, spend, translation, lessons);
    }

    public Work shapedBy(Shaping all) {
        return new Work(plan, artifacts, attempts, notes, spend, translation, all);
    }

    public Work costing(Spend total) {
        return new Work(plan, artifacts, attempts, notes, total, translation, lessons);
    }

    public List<Attempt> attemptsAt(int revision) {
        return attempts.stream()
                .filter(attempt -> attempt.revision() == revision)
                .toList();
    }

    /** The latest winner or, if no draft ever won, the best entry of the last attempt that has any. */
    public Optional<Attempt.Entry> best() {
        return attempts.reversed().stream()
                .flatMap(attempt -> attempt.winner().stream())
                .findFirst()
                .or(() -> lastTried(attempts));
    }

    public static Optional<Attempt.Entry> lastTried(List<Attempt> attempts) {
        return attempts.reversed().stream()
                .flatMap(attempt -> attempt.entries().stream())
                .findFirst();
    }
}
