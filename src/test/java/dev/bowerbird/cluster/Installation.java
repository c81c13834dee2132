package dev.bowerbird.cluster;

import dev.bowerbird.providers.bucket.BucketSettings;
import dev.bowerbird.providers.bucket.Seaweed;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The shipped manifests, applied to a control plane as docs/kubernetes.md says. */
record Installation(ControlPlane plane) {
    static final String STUDIO = "bowerbird";
    static final String RENDER = "bowerbird-render";

    /** Through an overlay, with these lines laid over the shipped settings. */
    static Installation on(ControlPlane plane, Path folder, Map<String, String> settings) throws IOException {
        Path overlay = Files.createDirectories(folder.resolve("overlay")).toRealPath();
        Files.write(
                overlay.resolve("settings.env"),
                settings.entrySet().stream().map(Object::toString).toList());
        Files.writeString(overlay.resolve("kustomization.yaml"), """
                resources: ["%s"]
                configMapGenerator: [{name: bowerbird, namespace: bowerbird, behavior: merge, envs: [settings.env]}]
                """.formatted(
                        overlay.relativize(Path.of("k8s").toRealPath())));
        plane.kubectl("apply", "-k", overlay.toString());
        Installation installation = new Installation(plane);
        installation.secret(
                RENDER,
                RENDER,
                Map.of(
                        BucketSettings.ACCESS_KEY, Seaweed.RENDER_ACCESS_KEY,
                        BucketSettings.SECRET_KEY, Seaweed.RENDER_SECRET_KEY));
        return installation;
    }

    void secret(String namespace, String name, Map<String, String> values) {
        plane.admin()
                .resource(new SecretBuilder()
                        .withNewMetadata()
                        .withNamespace(namespace)
                        .withName(name)
                        .endMetadata()
                        .withStringData(values)
                        .build())
                .create();
    }

    /** What the kubelet would put in a replica's pod. */
    String studioToken() {
        return plane.kubectl("create", "token", "bowerbird", "--namespace", STUDIO)
                .strip();
    }

    List<Job> jobs() {
        return plane.admin().batch().v1().jobs().inNamespace(RENDER).list().getItems();
    }

    List<Pod> pods(String namespace, String component) {
        return plane.admin()
                .pods()
                .inNamespace(namespace)
                .withLabel("app.kubernetes.io/component", component)
                .list()
                .getItems();
    }
}
