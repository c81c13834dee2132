package dev.bowerbird.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import io.fabric8.kubernetes.api.model.Pod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be told without a cluster. */
class ClusterRulesTest {
    @TempDir
    Path folder;

    @Test
    void rendersAreLocalUnlessAsked() {
        assertThat(ClusterSettings.read(new Tools(Map.of()))).isEmpty();
        assertThat(ClusterSettings.read(new Tools(Map.of(ClusterSettings.BACKEND, " Local\n"))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "k8s, renders, 4, Give local or kubernetes",
        "Kubernetes, ../renders, 4, BOWERBIRD_RENDER_NAMESPACE",
        "kubernetes, renders, 0, from 1 to 16",
        "kubernetes, renders, many, from 1 to 16",
        "kubernetes, renders, 4, BOWERBIRD_S3_ENDPOINT"
    })
    void aFaultySettingIsNamed(String backend, String namespace, String atOnce, String advice) {
        Tools tools = new Tools(Map.of(
                ClusterSettings.BACKEND,
                backend,
                ClusterSettings.NAMESPACE,
                namespace,
                ClusterSettings.AT_ONCE,
                atOnce));

        assertThatThrownBy(() -> ClusterSettings.read(tools))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void noClusterIsGuessed() throws IOException {
        Path empty = Files.writeString(folder.resolve("empty"), "apiVersion: v1\nkind: Config\n");
        Path broken = Files.writeString(folder.resolve("broken"), "users: [{token: a-secret");

        assertThatThrownBy(() -> ApiServer.client(new Tools(Map.of()), folder)).hasMessageContaining("Set KUBECONFIG");
        assertThatThrownBy(() -> ApiServer.client(new Tools(Map.of("KUBECONFIG", empty.toString())), folder))
                .hasMessageContaining("names no cluster");
        assertThatThrownBy(() -> ApiServer.client(new Tools(Map.of("KUBECONFIG", broken.toString())), folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("a-secret");
    }

    @Test
    void aJobsNameFollowsItsStoryboardAndTheBytesOfItsMedia() throws IOException {
        Storyboard storyboard = showing("picture.png");
        Files.writeString(folder.resolve("picture.png"), "one");
        String name = name(storyboard);

        assertThat(name(Json.read(Json.write(storyboard), Storyboard.class))).isEqualTo(name);
        assertThat(name(storyboard.withSize("90x160"))).isNotEqualTo(name);
        Files.writeString(folder.resolve("picture.png"), "two");
        assertThat(name(storyboard)).isNotEqualTo(name);
    }

    @Test
    void noFileOutsideTheMediaFolderIsSent() throws IOException {
        Path outside = Files.writeString(folder.resolve("vault.key"), "secret");
        Path media = Files.createDirectory(folder.resolve("media"));

        assertThat(Order.of(showing("../vault.key"), media).media()).isEmpty();
        assertThat(Order.of(showing(outside.toString()), media).media()).isEmpty();
    }

    @Test
    void theWorkersReasonIsFoundAmongWhatElseItPrinted() throws IOException {
        String log = "\tat Some.where\n%s\nWARNING: shutting down\n"
                .formatted(RenderWorker.lastWords(new WorkFailedException("ffmpeg failed:\nno space")));
        Pod pod = pod("""
                {"phase": "Failed", "containerStatuses": [{"state": {"terminated": {"exitCode": 1, "message": %s}}}]}
                """.formatted(Json.write(log)));

        assertThat(PodReasons.failure(List.of(pod))).contains("ffmpeg failed: no space.");
    }

    @Test
    void anEvictionAndAWaitAreToldInKubernetessWords() {
        Pod evicted = pod("""
                {"phase": "Failed", "reason": "Evicted", "message": "The node was low on disk"}""");
        Pod unplaced = pod("""
                {"phase": "Pending", "conditions": [
                  {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "Insufficient cpu"}]}""");
        String waiting = """
                {"phase": "Pending", "containerStatuses": [{"state": {"waiting": {"reason": "%s"}}}]}""";

        assertThat(PodReasons.failure(List.of(evicted))).contains("Evicted: The node was low on disk.");
        assertThat(PodReasons.holdUp(List.of(unplaced))).contains("Unschedulable: Insufficient cpu.");
        assertThat(PodReasons.holdUp(List.of(pod(waiting.replace("%s", "ImagePullBackOff")))))
                .contains("ImagePullBackOff.");
        assertThat(PodReasons.holdUp(List.of(pod(waiting.replace("%s", "ContainerCreating")))))
                .isEmpty();
    }

    private static Pod pod(String status) {
        return Json.read(
                "{\"metadata\": {\"creationTimestamp\": \"%s\"}, \"status\": %s}".formatted(Fixtures.NOW, status),
                Pod.class);
    }

    private String name(Storyboard storyboard) throws IOException {
        return Order.nameOf(Order.of(storyboard, folder).json());
    }

    private static Storyboard showing(String picture) {
        Scene scene = new Scene("Hello.", picture, null, 1.0, null, List.of());
        return new Storyboard(1, "none", "en", null, null, "72x128", Style.PLAIN, List.of(scene));
    }
}
