package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.remote.BareRepository;
import dev.bowerbird.evolution.remote.GitOverHttp;
import dev.bowerbird.evolution.remote.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeploymentTest {
    @Test
    void aHostsOwnCommitsGoOnlyWhenAskedAndALateRunRollsNothingBack(@TempDir Path folder) throws IOException {
        BareRepository project = BareRepository.project(folder.resolve("project"));
        BareRepository space = BareRepository.ofVariants(folder.resolve("space"));
        try (Loopback host = new Loopback(new GitOverHttp(space.bare, "may-write"))) {
            Settings settings = new Settings(
                    new StudioFolder(folder),
                    Map.of("BOWERBIRD_DEPLOY_URL", host.address() + "/space", "BOWERBIRD_DEPLOY_TOKEN", "may-write"));

            assertThatThrownBy(() -> Deployment.push(settings, project.clone, false))
                    .hasMessageContaining("--replace");

            String first = Deployment.push(settings, project.clone, true).commit();
            assertThat(space.inBare("rev-parse", "main")).isEqualTo(first);

            String second = project.push("main");
            assertThat(Deployment.push(settings, project.clone, false))
                    .isEqualTo(new Deployment(second, "main", false));

            project.inClone("checkout", "--detach", first);
            assertThat(Deployment.push(settings, project.clone, false).superseded())
                    .isTrue();
            assertThat(space.inBare("rev-parse", "main")).isEqualTo(second);
        }
    }
}
