package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodTemplate;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import io.fabric8.kubernetes.api.model.batch.v1.JobList;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.ScalableResource;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every call that the studio makes to the API server; k8s/render/role.yaml allows these and no others. All block. */
final class JobQueue implements AutoCloseable {
    static final String TEMPLATE = "bowerbird-render";

    private static final int CONFLICT = 409;

    /** The API server did not answer, or not yet. A Job goes on meanwhile. */
    static final class OutageException extends WorkFailedException {
        OutageException(Throwable cause) {
            super("The Kubernetes API server did not answer. Check that the studio can reach and trust it.", cause);
        }
    }

    private final KubernetesClient client;
    private final ClusterSettings settings;

    JobQueue(KubernetesClient client, ClusterSettings settings) {
        this.client = client;
        this.settings = settings;
    }

    /** Safe to repeat, and to do from two replicas at once: the API server takes a name only once. */
    void submit(String name) {
        Job job = manifest(name);
        call(() -> {
            try {
                return jobs().resource(job).create();
            } catch (KubernetesClientException e) {
                if (e.getCode() != CONFLICT) {
                    throw e;
                }
                return job;
            }
        });
    }

    Job manifest(String name) {
        PodTemplate template = call(() -> Optional.ofNullable(client.v1()
                        .podTemplates()
                        .inNamespace(settings.namespace())
                        .withName(TEMPLATE)
                        .get()))
                .orElseThrow(
                        () -> new BadInputException("The namespace %s has no PodTemplate %s. Apply k8s/, or check %s."
                                .formatted(settings.namespace(), TEMPLATE, ClusterSettings.NAMESPACE)));
        return JobManifest.of(name, template.getTemplate(), settings.bucket());
    }

    Standing standing(String name) {
        return call(() -> {
            Job job = jobs().withName(name).get();
            if (job == null) {
                return new Standing.Absent();
            }
            if (condition(job, "Complete").isPresent()) {
                return new Standing.Complete();
            }
            List<Pod> pods = podsOf(job);
            return condition(job, "Failed")
                    .<Standing>map(failed -> new Standing.Failed(reason(failed, pods)))
                    .orElseGet(
                            () -> new Standing.UnderWay(PodReasons.holdUp(pods).orElse("")));
        });
    }

    /** With its pods. Safe to repeat. */
    void delete(String name) {
        call(() -> jobs().withName(name)
                .withPropagationPolicy(DeletionPropagation.BACKGROUND)
                .delete());
    }

    @Override
    public void close() {
        client.close();
    }

    private static String reason(JobCondition failed, List<Pod> pods) {
        Optional<String> ofThePod = PodReasons.failure(pods);
        if ("DeadlineExceeded".equals(failed.getReason())) {
            return "It did not finish within %d minutes. %s"
                    .formatted(JobManifest.DEADLINE.toMinutes(), ofThePod.orElse(""))
                    .strip();
        }
        return ofThePod.orElseGet(() -> PodReasons.words(failed.getReason(), failed.getMessage()));
    }

    /** By its uid, since the pods of an earlier Job of this name may still be there. */
    private List<Pod> podsOf(Job job) {
        return client.pods()
                .inNamespace(settings.namespace())
                .withLabel(
                        "batch.kubernetes.io/controller-uid", job.getMetadata().getUid())
                .list()
                .getItems();
    }

    private static Optional<JobCondition> condition(Job job, String type) {
        return Stream.ofNullable(job.getStatus())
                .flatMap(status -> status.getConditions().stream())
                .filter(condition -> type.equals(condition.getType()) && "True".equals(condition.getStatus()))
                .findFirst();
    }

    private NonNamespaceOperation<Job, JobList, ScalableResource<Job>> jobs() {
        return client.batch().v1().jobs().inNamespace(settings.namespace());
    }

    private <T> T call(Supplier<T> request) {
        try {
            return request.get();
        } catch (KubernetesClientException e) {
            boolean refused = e.getCode() / 100 == 4 && e.getCode() != 429;
            if (!refused) {
                throw new OutageException(e);
            }
            String said = PodReasons.words(
                    null, e.getStatus() == null ? null : e.getStatus().getMessage());
            throw new WorkFailedException(
                    "Kubernetes refused the studio (%d). %s Compare the namespace %s with k8s/render."
                            .formatted(e.getCode(), said, settings.namespace()),
                    e);
        }
    }
}
