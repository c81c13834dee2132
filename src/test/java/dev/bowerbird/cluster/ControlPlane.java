package dev.bowerbird.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.ClusterTools;
import dev.bowerbird.core.Program;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/** A real etcd, API server and controller manager on loopback, with RBAC and Pod Security. There are no nodes. */
final class ControlPlane implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String CONTROLLERS =
            "job,garbagecollector,ttl-after-finished,serviceaccount,resourcequota,deployment,replicaset";

    private final Path folder;
    private final List<Process> servers = new ArrayList<>();
    private int port;
    private Path adminConfig;
    private KubernetesClient admin;

    private ControlPlane(Path folder) {
        this.folder = folder;
    }

    static ControlPlane start(Path folder) throws IOException, GeneralSecurityException {
        ControlPlane plane = new ControlPlane(Files.createDirectories(folder));
        try {
            plane.startApiServer(plane.startEtcd());
            plane.launch(
                    "kube-controller-manager",
                    "--kubeconfig=" + plane.adminConfig,
                    "--controllers=" + CONTROLLERS,
                    "--secure-port=0",
                    "--leader-elect=false");
            return plane;
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            plane.close();
            throw e;
        }
    }

    KubernetesClient admin() {
        return admin;
    }

    int port() {
        return port;
    }

    Path certificate() {
        return folder.resolve("certificates/apiserver.crt");
    }

    /** As the administrator. It must work, and give no warning. */
    String kubectl(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                ClusterTools.program("kubectl"),
                "--kubeconfig=" + adminConfig,
                "--cache-dir=" + folder.resolve("kubectl"),
                "--warnings-as-errors"));
        command.addAll(List.of(arguments));
        Program.Result result = Program.run(PATIENCE, command);
        assertThat(result.err()).isEmpty();
        assertThat(result.exitCode()).isZero();
        return result.out();
    }

    Path kubeconfig(String user, String token) throws IOException {
        return Files.writeString(folder.resolve(user + ".kubeconfig"), """
                apiVersion: v1
                kind: Config
                current-context: test
                contexts: [{name: test, context: {cluster: test, user: test}}]
                clusters: [{name: test, cluster: {server: "https://127.0.0.1:%d", certificate-authority: "%s"}}]
                users: [{name: test, user: {token: "%s"}}]
                """.formatted(port, certificate(), token));
    }

    @Override
    public void close() {
        if (admin != null) {
            admin.close();
        }
        servers.reversed().forEach(server -> server.destroyForcibly().onExit().join());
    }

    private String startEtcd() throws IOException {
        String clients = "http://127.0.0.1:" + ClusterTools.freePort();
        String peers = "http://127.0.0.1:" + ClusterTools.freePort();
        launch(
                "etcd",
                "--data-dir=" + folder.resolve("etcd"),
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers);
        return clients;
    }

    private void startApiServer(String etcd) throws IOException, GeneralSecurityException {
        String token = UUID.randomUUID().toString();
        Path tokens = Files.writeString(folder.resolve("tokens.csv"), token + ",admin,admin,system:masters\n");
        Path key = Files.writeString(folder.resolve("accounts.key"), newKey());
        port = ClusterTools.freePort();
        launch(
                "kube-apiserver",
                "--etcd-servers=" + etcd,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--secure-port=" + port,
                "--cert-dir=" + certificate().getParent(),
                "--token-auth-file=" + tokens,
                "--authorization-mode=RBAC",
                "--service-account-issuer=https://127.0.0.1:" + port,
                "--service-account-key-file=" + key,
                "--service-account-signing-key-file=" + key);
        adminConfig = kubeconfig("admin", token);
        await().atMost(PATIENCE).until(() -> Files.exists(certificate().resolveSibling("apiserver.key")));
        Config config = Config.fromKubeconfig(adminConfig.toFile());
        config.setRequestRetryBackoffLimit(0);
        admin = new KubernetesClientBuilder().withConfig(config).build();
        await().atMost(PATIENCE).ignoreExceptions().until(() -> "ok".equals(admin.raw("/readyz")));
    }

    private static String newKey() throws GeneralSecurityException {
        KeyPairGenerator keys = KeyPairGenerator.getInstance("RSA");
        keys.initialize(2048);
        String label = "PRIVATE KEY";
        return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                .formatted(
                        label,
                        Base64.getMimeEncoder()
                                .encodeToString(
                                        keys.generateKeyPair().getPrivate().getEncoded()),
                        label);
    }

    private void launch(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(ClusterTools.program(program)));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(program + ".log").toFile());
        builder.environment().clear();
        servers.add(builder.start());
    }
}
