package dev.bowerbird.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.Fixtures;
import dev.bowerbird.cli.Main;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerStateBuilder;
import io.fabric8.kubernetes.api.model.ContainerStatusBuilder;
import io.fabric8.kubernetes.api.model.EnvVar;
import io.fabric8.kubernetes.api.model.EnvVarSource;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stands in for the kubelet: runs a pod's command as a process, with the environment that the pod asks for and no other
 * but the image's, and reports how it ended. It enforces no limit, mount or network policy.
 */
final class PodRunner implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final int KEPT_OF_THE_LOG = 2048;
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$|\\$\\((\\w+)\\)");

    private final Installation installation;
    private final KubernetesClient client;
    private final Path folder;
    private final List<String> program;
    private final Set<String> seen = new HashSet<>();
    private final List<Process> started = new ArrayList<>();

    private PodRunner(Installation installation, Path folder, String... program) {
        this.installation = installation;
        this.client = installation.plane().admin();
        this.folder = folder;
        this.program = List.of(program);
    }

    static PodRunner ofTheClasses(Installation installation, Path folder) {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return new PodRunner(installation, folder, "-cp", classes, Main.class.getName());
    }

    static PodRunner ofThePackage(Installation installation, Path folder) {
        return new PodRunner(
                installation,
                folder,
                "-jar",
                Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath().toString());
    }

    /** Waits for a pod that it has not given before. */
    Pod next(String namespace, String component) {
        Pod pod = await().atMost(PATIENCE)
                .until(
                        () -> installation.pods(namespace, component).stream()
                                .filter(found ->
                                        !seen.contains(found.getMetadata().getUid()))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        seen.add(pod.getMetadata().getUid());
        return pod;
    }

    Pod nextRender() {
        return next(Installation.RENDER, "render");
    }

    /** Runs it to its end, which must be the one expected. */
    void run(Pod pod, int expected) throws IOException, InterruptedException {
        Process process = start(pod, Map.of());
        assertThat(process.waitFor(PATIENCE)).isTrue();
        String log = log(pod);
        boolean keepsTheLog = "FallbackToLogsOnError".equals(container(pod).getTerminationMessagePolicy());
        int code = process.exitValue();
        assertThat(code).as(log).isEqualTo(expected);
        end(
                pod,
                code,
                code == 0 ? "Completed" : "Error",
                code != 0 && keepsTheLog ? log.substring(Math.max(0, log.length() - KEPT_OF_THE_LOG)) : null);
    }

    /** @param machine what stands in for the pod's own ports and mounts */
    Process start(Pod pod, Map<String, String> machine) throws IOException {
        Path own = Files.createDirectories(folderOf(pod));
        Map<String, String> environment = environment(pod);
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-Xmx448m", "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + own));
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        command.addAll(program);
        container(pod).getArgs().forEach(argument -> command.add(expanded(argument, environment)));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(own.toFile())
                .redirectErrorStream(true)
                .redirectOutput(own.resolve("log").toFile());
        builder.environment().keySet().retainAll(Set.of("PATH", "LD_LIBRARY_PATH", "LC_ALL", "LANG"));
        builder.environment()
                .putAll(Map.of(
                        "BOWERBIRD_CACHE", Fixtures.TOOLS.cache().toString(),
                        "BOWERBIRD_OFFLINE", "true",
                        "BOWERBIRD_LOCAL_MODELS", "off"));
        builder.environment().putAll(environment);
        builder.environment().putAll(machine);
        started.add(builder.start());
        return started.getLast();
    }

    String log(Pod pod) throws IOException {
        return Files.readString(folderOf(pod).resolve("log"));
    }

    void end(Pod pod, int exitCode, String reason, String message) {
        var ending = new ContainerStatusBuilder()
                .withName(container(pod).getName())
                .withImage(container(pod).getImage())
                .withState(new ContainerStateBuilder()
                        .withNewTerminated()
                        .withExitCode(exitCode)
                        .withReason(reason)
                        .withMessage(message)
                        .withFinishedAt(
                                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
                        .endTerminated()
                        .build())
                .build();
        client.pods()
                .resource(pod)
                .editStatus(stored -> new PodBuilder(stored)
                        .editStatus()
                        .withPhase(exitCode == 0 ? "Succeeded" : "Failed")
                        .withContainerStatuses(ending)
                        .endStatus()
                        .build());
    }

    Map<String, String> environment(Pod pod) {
        String namespace = pod.getMetadata().getNamespace();
        Map<String, String> all = new HashMap<>();
        container(pod)
                .getEnvFrom()
                .forEach(source -> all.putAll(
                        source.getSecretRef() == null
                                ? settings(namespace, source.getConfigMapRef().getName())
                                : secret(namespace, source.getSecretRef().getName())));
        for (EnvVar variable : container(pod).getEnv()) {
            Optional<String> value = variable.getValueFrom() == null
                    ? Optional.of(expanded(Objects.requireNonNullElse(variable.getValue(), ""), all))
                    : lookUp(namespace, variable.getValueFrom());
            value.ifPresent(found -> all.put(variable.getName(), found));
        }
        return all;
    }

    @Override
    public void close() {
        started.forEach(Process::destroy);
        started.forEach(process -> process.onExit().join());
    }

    private Optional<String> lookUp(String namespace, EnvVarSource source) {
        var secret = source.getSecretKeyRef();
        var setting = source.getConfigMapKeyRef();
        String value = secret == null
                ? settings(namespace, setting.getName()).get(setting.getKey())
                : secret(namespace, secret.getName()).get(secret.getKey());
        if (value == null) {
            assertThat(secret == null ? setting.getOptional() : secret.getOptional())
                    .as("%s is optional", source)
                    .isTrue();
        }
        return Optional.ofNullable(value);
    }

    private Map<String, String> settings(String namespace, String name) {
        return client.configMaps()
                .inNamespace(namespace)
                .withName(name)
                .require()
                .getData();
    }

    private Map<String, String> secret(String namespace, String name) {
        return client.secrets().inNamespace(namespace).withName(name).require().getData().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> new String(Base64.getDecoder().decode(entry.getValue()), StandardCharsets.UTF_8)));
    }

    private static String expanded(String text, Map<String, String> environment) {
        return REFERENCE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null ? "$" : environment.getOrDefault(found.group(1), found.group())));
    }

    private Path folderOf(Pod pod) {
        return folder.resolve(pod.getMetadata().getName());
    }

    static Container container(Pod pod) {
        return pod.getSpec().getContainers().getFirst();
    }
}
