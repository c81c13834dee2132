package dev.bowerbird.cli.chat;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.calling;
import static dev.bowerbird.director.DirectorRig.say;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Trees;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.conversation.Remark;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class TerminalChatTest {
    @Inject
    ChatParts parts;

    private final List<String> replies = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    private Sitting with(DirectorRig rig) {
        Sitting sitting = Sitting.with(parts, rig.agent.name(), "main");
        sitting.resumeLatest();
        return sitting;
    }

    private boolean pipe(Sitting sitting, String... lines) {
        return new BatchChat(sitting, replies::add, remarks::add)
                .hear(List.of(lines).iterator());
    }

    private void expect(String text) {
        Awaitility.await()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(60))
                .untilAsserted(() ->
                        assertThat(screen.toString(StandardCharsets.UTF_8)).contains(text));
    }

    private static void type(LineDisciplineTerminal terminal, String keys) throws IOException {
        terminal.processInputBytes(keys.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aScriptConfirmsOnlyByIdAndCanTakeTheChangeBack() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            Sitting sitting = with(rig);
            rig.director = calling("remember", "quote", "Open with a question.");

            assertThat(pipe(sitting, "What do you suggest?", "yes", "/confirm")).isTrue();
            String id = await(parts.confirmations().waiting()).getFirst().id();
            assertThat(remarks).anyMatch(line -> line.endsWith("confirmations --confirm " + id));
            assertThat(rig.memory().paths("system/preferences/")).isEmpty();

            pipe(sitting, "/confirm " + id);
            String commit = "%.8s"
                    .formatted(rig.memory().history("system/", 0, 1).getFirst().id());
            pipe(sitting, "/memory diff " + commit, "/memory revert " + commit, "/quit", "/no-such-command");
            assertThat(replies).anyMatch(line -> line.contains("+Open with a question."));
            assertThat(rig.memory().paths("system/preferences/")).isEmpty();
        }
    }

    @Test
    void schedulesAreEditedWithOrWithoutQuotes() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            pipe(
                    with(rig),
                    "/schedules add weekly \"0 9 * * 1\" Review the week.",
                    "/schedules add daily 30 8 * * * What waits?",
                    "/schedules pause daily");

            assertThat(await(parts.schedules().of(rig.agent)))
                    .map(schedule -> schedule.cron() + "|" + schedule.prompt() + "|" + schedule.paused())
                    .containsExactly("30 8 * * *|What waits?|true", "0 9 * * 1|Review the week.|false");
            pipe(with(rig), "/schedules remove daily", "/schedules remove weekly");
            assertThat(await(parts.schedules().of(rig.agent))).isEmpty();
        }
    }

    @Test
    void withoutAModelBothChatsSayWhatTheyNeed() throws IOException {
        Agent agent = parts.agents().create("modelless");
        try {
            Sitting sitting = Sitting.with(parts, agent.id(), "main");

            assertThat(pipe(sitting, "Hello", "Never sent")).isFalse();
            assertThat(remarks)
                    .filteredOn(line -> line.contains("needs a language model"))
                    .hasSize(1);
            pipe(sitting, "/inbox");
            assertThat(replies).containsExactly("The inbox is empty.");
            assertThatThrownBy(() -> pipe(sitting)).hasMessage(Chat.NEEDS_MODEL);
            assertThat(given().get("/director?agent=modelless").asString())
                    .contains("<a href=\"/welcome\">Save a key", "Hello");
        } finally {
            await(parts.background().idle());
            Trees.delete(parts.agents().memory(agent).folder());
        }
    }

    @Test
    void atThePromptAYesTypedAheadConfirmsNothingAndLateResultsArrive() throws Exception {
        try (DirectorRig rig = new DirectorRig();
                var terminal = new LineDisciplineTerminal("test", "xterm", screen, StandardCharsets.UTF_8)) {
            terminal.setSize(new Size(200, 50));
            rig.director =
                    request -> DirectorRig.last(request).path("text").asText().startsWith("Suggest")
                            ? DirectorRig.call("remember", "quote", "Open with a question.")
                            : say("Here\u001b]0;title\u0007 it is.");
            Sitting sitting = with(rig);
            FutureTask<Terminal> chat = new FutureTask<>(() -> {
                LiveChat.hold(sitting, terminal);
                return terminal;
            });
            Thread.ofPlatform().daemon().start(chat);

            expect("you> ");
            type(terminal, "dropped\u0003Suggest a rule!! It's C:\\here\ryes\r");
            expect("Confirm?");
            assertThat(await(parts.confirmations().waiting())).hasSize(1);
            type(terminal, "no\r");
            expect("[declined]");
            await(parts.conversations().append(rig.conversation.id(), new Remark.Notice("thinker", "Late.")));
            expect("[thinker] Late.");
            type(terminal, "\u0004");
            chat.get(60, TimeUnit.SECONDS);

            assertThat(screen.toString(StandardCharsets.UTF_8)).contains("Here ]0;title  it is.");
            assertThat(rig.remarks())
                    .filteredOn(Remark.Owner.class::isInstance)
                    .containsExactly(new Remark.Owner("Suggest a rule!! It's C:\\here"), new Remark.Owner("yes"));
            assertThat(rig.memory().paths("system/preferences/")).isEmpty();
        }
    }
}
