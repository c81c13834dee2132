package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the cluster: the one that KUBECONFIG names, or the one that this pod is in. Never that of ~/.kube/config. */
final class ApiServer {
    static final Path SERVICE_ACCOUNT = Path.of("/var/run/secrets/kubernetes.io/serviceaccount");

    private static final int RETRIES = 3;

    private ApiServer() {}

    /** Calls nobody yet. */
    static KubernetesClient client(Tools tools, Path serviceAccount) {
        Config config = tools.variable("KUBECONFIG")
                .map(file -> fromFile(Path.of(file)))
                .orElseGet(() -> fromPod(tools, serviceAccount));
        config.setRequestRetryBackoffLimit(RETRIES);
        return new KubernetesClientBuilder().withConfig(config).build();
    }

    private static Config fromFile(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("KUBECONFIG names %s, which is no file. Name one file.".formatted(file));
        }
        Config config;
        try {
            config = Config.fromKubeconfig(file.toFile());
        } catch (RuntimeException unreadable) {
            // The parser's message may quote a token.
            throw new BadInputException("%s cannot be read as a kubeconfig. Try it with kubectl.".formatted(file));
        }
        // The client would fall back on an address of its own.
        if (config.getCurrentContext() == null
                || config.getMasterUrl().equals(Config.empty().getMasterUrl())) {
            throw new BadInputException(
                    "%s names no cluster in its current context. Choose one with: kubectl config use-context"
                            .formatted(file));
        }
        return config;
    }

    private static Config fromPod(Tools tools, Path serviceAccount) {
        Path token = serviceAccount.resolve("token");
        String host = tools.variable("KUBERNETES_SERVICE_HOST")
                .filter(_ -> Files.isReadable(token))
                .orElseThrow(() -> new BadInputException(
                        "%s is kubernetes, but this is no pod with a service account token. Set KUBECONFIG, or render locally."
                                .formatted(ClusterSettings.BACKEND)));
        Config config = Config.empty();
        config.setMasterUrl("https://%s:%s/"
                .formatted(
                        host.contains(":") ? "[" + host + "]" : host,
                        tools.variable("KUBERNETES_SERVICE_PORT").orElse("443")));
        config.setCaCertFile(serviceAccount.resolve("ca.crt").toString());
        // Read for each request, since the kubelet replaces it before it runs out.
        config.setOauthTokenProvider(() -> read(token));
        return config;
    }

    private static String read(Path token) {
        try {
            return Files.readString(token).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
