package dev.bowerbird.studio.driver;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.harness.refresh.FitnessRig;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class PendingRefreshesTest {
    @Inject
    Alerts alerts;

    @Test
    void theOwnerHearsOfASecondFailureInARow() throws Exception {
        try (FitnessRig lab = new FitnessRig()) {
            lab.connect();
            lab.rig.failEvery(Call.Kind.REPORT, Fault.error(403, "accessNotConfigured"));

            done(new PendingRefreshes(lab.refresher, alerts).takeUp(lab.channel, true));
            await().until(() -> done(lab.refresher.state(lab.channel)).failure() != null);
            assertThat(lab.rig.alerts).isEmpty();

            lab.rig.moveTo(at(0, "07:00"));
            done(new PendingRefreshes(lab.refresher, alerts).takeUp(lab.channel, true));

            await().until(() -> !lab.rig.alerts.isEmpty());
            assertThat(lab.rig.alerts)
                    .singleElement()
                    .asString()
                    .contains("refresh-failed", "Enable the YouTube Analytics API");
        }
    }
}
