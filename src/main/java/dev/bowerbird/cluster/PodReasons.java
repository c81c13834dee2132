package dev.bowerbird.cluster;

import dev.bowerbird.core.Excerpts;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodStatus;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from a Job's pods why they failed or do not start. */
final class PodReasons {
    private static final int LONGEST = 600;
    private static final Set<String> ORDINARY_WAITS = Set.of("ContainerCreating", "PodInitializing");

    private PodReasons() {}

    /** That of the newest pod that failed. */
    static Optional<String> failure(List<Pod> pods) {
        return newestFirst(pods)
                .filter(status -> "Failed".equals(status.getPhase()))
                .findFirst()
                .map(status -> status.getReason() != null
                        ? words(status.getReason(), status.getMessage())
                        : states(status)
                                .flatMap(state -> Stream.ofNullable(state.getTerminated()))
                                .map(PodReasons::ending)
                                .findFirst()
                                .orElse(""))
                .filter(reason -> !reason.isEmpty());
    }

    /** Such as no room on any node, an image that cannot be pulled, or a secret that is missing. */
    static Optional<String> holdUp(List<Pod> pods) {
        return newestFirst(pods)
                .filter(status -> "Pending".equals(status.getPhase()))
                .flatMap(status -> Stream.concat(
                        status.getConditions().stream()
                                .filter(condition -> "PodScheduled".equals(condition.getType())
                                        && "False".equals(condition.getStatus()))
                                .map(condition -> words(condition.getReason(), condition.getMessage())),
                        states(status)
                                .flatMap(state -> Stream.ofNullable(state.getWaiting()))
                                .filter(waiting ->
                                        waiting.getReason() != null && !ORDINARY_WAITS.contains(waiting.getReason()))
                                .map(waiting -> words(waiting.getReason(), waiting.getMessage()))))
                .findFirst();
    }

    static String words(@Nullable String reason, @Nullable String message) {
        String said = Stream.of(reason, message)
                .filter(part -> part != null && !part.isBlank())
                .collect(Collectors.joining(": "));
        return sentence(said);
    }

    private static String ending(ContainerStateTerminated ended) {
        if ("OOMKilled".equals(ended.getReason())) {
            return "It ran out of memory. Raise the limit in the PodTemplate %s.".formatted(JobQueue.TEMPLATE);
        }
        List<String> lines = Objects.requireNonNullElse(ended.getMessage(), "")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return lines.reversed().stream()
                .filter(line -> line.startsWith(RenderWorker.FAILED))
                .map(line -> sentence(line.substring(RenderWorker.FAILED.length())))
                .findFirst()
                .orElseGet(() -> words(
                        "It ended with exit code " + ended.getExitCode(), lines.isEmpty() ? null : lines.getLast()));
    }

    private static String sentence(String said) {
        String line = Excerpts.head(said.replaceAll("[\\s\\p{Cc}]+", " ").strip(), LONGEST);
        return line.isEmpty() || line.endsWith(".") ? line : line + ".";
    }

    private static Stream<PodStatus> newestFirst(List<Pod> pods) {
        return pods.stream()
                .sorted(Comparator.comparing((Pod pod) -> pod.getMetadata().getCreationTimestamp())
                        .reversed())
                .flatMap(pod -> Stream.ofNullable(pod.getStatus()));
    }

    private static Stream<ContainerState> states(PodStatus status) {
        return status.getContainerStatuses().stream()
                .map(ContainerStatus::getState)
                .filter(Objects::nonNull);
    }
}
