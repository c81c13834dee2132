package dev.bowerbird.director.tools;

import static dev.bowerbird.director.DirectorRig.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.TestStudio;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.conversation.ToolCall;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ToolboxTest {

    @Inject
    Toolbox toolbox;

    @Inject
    ConfirmationStore confirmations;

    @Test
    void aConfirmedCallWhoseProcessDiedIsToldOfAndNotRunAgain() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            ToolCall call = new ToolCall("remember", Map.of("quote", "Always end on a question."));
            Confirmation asked = await(
                    confirmations.get(await(toolbox.call(call, rig.caller())).confirmation()));
            await(confirmations.move(Confirmation.State.WAITING, asked.settled(Confirmation.State.CONFIRMED, null)));

            await(toolbox.closeAbandoned());
            await(toolbox.closeAbandoned());

            assertThat(rig.remarks()).singleElement().asString().contains("stopped while doing this");
            assertThat(rig.memory().paths("system/preferences/")).isEmpty();
        }
    }
}
