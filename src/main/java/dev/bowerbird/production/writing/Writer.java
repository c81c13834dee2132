package dev.bowerbird.production.writing;

import dev.bowerbird.item.Artifact;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Extract;
import dev.bowerbird.production.WritingBrief;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an item's competing drafts. */
public interface Writer {
    /**
     * What one attempt asks for.
     *
     * @param step names the attempt, for the ledger
     * @param passages those that the plan retrieved
     * @param preparation what the steps before the script made
     * @param retake why the attempt before failed, or null for the first
     */
    record Order(
            Assignment assignment,
            String step,
            WritingBrief brief,
            String direction,
            List<Extract> passages,
            List<Artifact> preparation,
            @Nullable Tweak tweak,
            @Nullable Retake retake) {}

    /** A script, and what the owner wants changed in it. */
    record Tweak(Draft script, List<String> wishes) {}

    /** The best script of a failed attempt, and the failing dimensions with the judges' notes. */
    @RegisterForReflection
    record Retake(String script, List<String> faults, List<String> notes) {}

    /**
     * One draft, by the model of that name or "built-in".
     *
     * @param faults what the writer's own checks found; any of them fails the draft, and is told to its retake
     */
    record Manuscript(Draft draft, String writer, List<String> revisedFor, List<String> faults) {
        public Manuscript(Draft draft, String writer, List<String> revisedFor) {
            this(draft, writer, revisedFor, List.of());
        }
    }

    /**
     * The different drafts that could be had, and why any could not.
     *
     * @param answered whether the writer gave any reply at all, however unusable
     */
    record Drafts(List<Manuscript> manuscripts, List<String> failures, boolean answered) {}

    /** Never blocks. */
    Uni<Drafts> write(Order order, WritingSettings settings);
}
