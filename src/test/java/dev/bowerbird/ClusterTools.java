package dev.bowerbird;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The servers that some tests start on loopback: SeaweedFS, etcd and Kubernetes's. */
public final class ClusterTools {
    private ClusterTools() {}

    /** Without the program the test is skipped, and says why. In CI it fails instead. */
    public static String program(String name) {
        String missing = name + " is missing. ./bowerbird test fetches it.";
        Optional<Path> found = Optional.of(
                        Fixtures.TOOLS.cache().resolve("cluster/bin").resolve(name))
                .filter(Files::isExecutable);
        if (found.isEmpty()) {
            assertThat(System.getenv("CI")).withFailMessage(missing).isNull();
        }
        assumeTrue(found.isPresent(), missing);
        return found.orElseThrow().toString();
    }

    public static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }
}
