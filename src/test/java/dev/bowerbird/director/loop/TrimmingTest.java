package dev.bowerbird.director.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrimmingTest {

    private static final Remark ASKED = new Remark.Owner("Why did Tuesday's video lose people?");

    private static Remark used(String data) {
        return new Remark.Used(new ToolCall("search", Map.of("query", "Mars")), ToolResult.done("Found it.", data));
    }

    private static List<Remark> followedByRecent(Remark... old) {
        return Stream.concat(Stream.of(old), Collections.nCopies(Trimming.RECENT, used("fresh ".repeat(50))).stream())
                .toList();
    }

    @Test
    void oldResultsLoseTheirDataAndKeepTheirCall() {
        List<Remark> before = followedByRecent(ASKED, used("stale ".repeat(50)));

        List<Remark> after = Trimming.clearResults(before);

        assertThat(after).hasSameSizeAs(before).startsWith(ASKED).endsWith(before.getLast());
        assertThat(after.get(1).toString()).contains("Mars", "Found it.").doesNotContain("stale");
    }

    @Test
    void pleasantriesGoAndShortOrdersStay() {
        Remark order = new Remark.Owner("No puns.");
        Remark assent = new Remark.Owner("Ok, do it");
        List<Remark> before = followedByRecent(
                new Remark.Owner("Hi!"),
                order,
                new Remark.Said("Noted."),
                new Remark.Owner("ok, thanks"),
                assent,
                new Remark.Owner("不要双关语"));

        assertThat(Trimming.dropTrivial(before)).isEqualTo(followedByRecent(order, assent, new Remark.Owner("不要双关语")));
    }

    @Test
    void theWindowFitsItsRoomAndKeepsTheQuestionAndTheLastStep() {
        Random random = new Random(10);
        List<String> fillers = List.of("word ", "12345", "\"\n\\", "世界", "🪐");
        for (int run = 0; run < 200; run++) {
            List<Remark> remarks =
                    new ArrayList<>(List.of(new Remark.Summary("Earlier. ".repeat(random.nextInt(1, 200)))));
            int steps = random.nextInt(1, 15);
            int asked = random.nextInt(steps);
            for (int step = 0; step < steps; step++) {
                if (step == asked) {
                    remarks.add(ASKED);
                }
                remarks.add(used(fillers.get(random.nextInt(fillers.size())).repeat(random.nextInt(800))));
            }
            int room = random.nextInt(400, 4000);

            List<Remark> kept = Trimming.window(remarks, room);

            assertThat(Sizes.of(kept)).isLessThanOrEqualTo(room);
            assertThat(kept).contains(ASKED);
            assertThat(kept.getFirst()).isInstanceOf(Remark.Summary.class);
            assertThat(kept.getLast()).isInstanceOf(Remark.Used.class);
        }
    }

    @Test
    void everyStartOfAReplyGivesAStartOfWhatItSays() {
        String words = "She said \"no\".\nThen: é \\ 世界";
        String reply = "{\"say\": \"She said \\\"no\\\".\\nThen: \\u00e9 \\\\ 世界\", \"calls\": []}";

        for (int length = 0; length <= reply.length(); length++) {
            assertThat(words).startsWith(Move.sayingIn(reply.substring(0, length)));
        }
        assertThat(Move.sayingIn(reply)).isEqualTo(words);
    }
}
