package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.bucket.BucketSettings;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.EnvVar;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpecBuilder;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobBuilder;
import io.fabric8.kubernetes.api.model.batch.v1.PodFailurePolicy;
import io.fabric8.kubernetes.api.model.batch.v1.PodFailurePolicyBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes a render's Job. The image, resources and placing are the cluster's own, from its PodTemplate. */
final class JobManifest {
    /** For all of its tries, and the wait for a node. */
    static final Duration DEADLINE = Duration.ofMinutes(45);

    static final String CONTAINER = "render";

    private static final int RETRIES = 2;

    /** The studio deletes a Job once it has read it. This is for one whose studio died. */
    private static final Duration KEPT = Duration.ofHours(1);

    private static final int EXIT_CODE_FOR_BAD_INPUT = 2;

    private JobManifest() {}

    static Job of(String name, PodTemplateSpec template, BucketSettings bucket) {
        return new JobBuilder()
                .withNewMetadata()
                .withName(name)
                .addToLabels("app.kubernetes.io/managed-by", "bowerbird")
                .endMetadata()
                .withNewSpec()
                .withBackoffLimit(RETRIES)
                .withActiveDeadlineSeconds(DEADLINE.toSeconds())
                .withTtlSecondsAfterFinished(Math.toIntExact(KEPT.toSeconds()))
                .withPodFailurePolicy(failurePolicy())
                .withTemplate(pod(name, template, bucket))
                .endSpec()
                .build();
    }

    /** A drained node costs no try, and a storyboard that cannot be rendered gets no second one. */
    private static PodFailurePolicy failurePolicy() {
        return new PodFailurePolicyBuilder()
                .addNewRule()
                .withAction("Ignore")
                .addNewOnPodCondition("True", "DisruptionTarget")
                .endRule()
                .addNewRule()
                .withAction("FailJob")
                .withNewOnExitCodes()
                .withContainerName(CONTAINER)
                .withOperator("In")
                .withValues(EXIT_CODE_FOR_BAD_INPUT)
                .endOnExitCodes()
                .endRule()
                .build();
    }

    private static PodTemplateSpec pod(String name, PodTemplateSpec template, BucketSettings bucket) {
        PodTemplateSpec pod = new PodTemplateSpecBuilder(template).build();
        pod.getSpec().setRestartPolicy("Never");
        pod.getSpec().setAutomountServiceAccountToken(false);
        Container worker = pod.getSpec().getContainers().stream()
                .filter(container -> container.getName().equals(CONTAINER))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The PodTemplate %s has no container named %s. Start from the one in k8s/render."
                                .formatted(JobQueue.TEMPLATE, CONTAINER)));
        worker.setArgs(List.of(RenderWorker.COMMAND, name));
        worker.setTerminationMessagePolicy("FallbackToLogsOnError");
        worker.setEnv(withPlaceOf(bucket, worker.getEnv()));
        return pod;
    }

    /** The studio says where the bucket is, so the two cannot disagree. Its own keys stay with it. */
    private static List<EnvVar> withPlaceOf(BucketSettings bucket, List<EnvVar> given) {
        Map<String, String> place = new TreeMap<>(Map.of(
                BucketSettings.ENDPOINT, bucket.endpoint().toString(),
                BucketSettings.REGION, bucket.region(),
                BucketSettings.BUCKET, bucket.name(),
                BucketSettings.PREFIX, bucket.prefix()));
        List<EnvVar> all = new ArrayList<>(given);
        all.removeIf(variable -> place.containsKey(variable.getName()));
        // Kubernetes would read $(NAME) as another variable.
        place.forEach((variable, value) -> all.add(new EnvVar(variable, value.replace("$", "$$"), null)));
        return all;
    }
}
