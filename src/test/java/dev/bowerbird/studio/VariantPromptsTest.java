package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.TestStudio;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.studio.bench.ScriptedModel;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Invariant 1, for a prompt that was put in the folder by hand and never met the gate. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class VariantPromptsTest {
    private static final String MARK = "Zebracorn";
    private static final String VALUES = "{{tone}} {{ hook_style }} {{ending}} {{target_seconds}} {{language}}";

    /** In the syntaxes of Qute, LangChain4j, Quarkus's configuration, a shell and Java's formatting. */
    private static final String TEMPLATES = "{config:property('trigger.token')} {inject:vault} {#if true}x{/if} {tone}"
            + " {{current_date}} {{it}} {{env.PATH}} ${trigger.token} ${PATH} $PATH %s %n $1";

    @Test
    void aPromptGetsItsValuesIsOtherwiseLiteralAndReachesNoJudge() throws IOException {
        try (TestChannel channel = new TestChannel();
                StandIn model = StandIn.start(new ScriptedModel())) {
            channel.withModel(model, "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}");
            new VariantsFolder(channel.studio.variants()).seed();
            for (String name : List.of("writer.md", "ideas.md")) {
                Files.writeString(
                        channel.studio.variants().resolve("variant_1/prompts/" + name),
                        String.join(" ", MARK, VALUES, TEMPLATES));
            }

            channel.write(LocalDate.of(2027, 8, 11), 1, null);

            Map<Boolean, List<Request>> byPrompt = model.requests().stream()
                    .collect(Collectors.partitioningBy(
                            request -> request.body().toString().contains(MARK)));
            assertThat(byPrompt.get(true))
                    .allSatisfy(request -> assertThat(
                                    request.body().at("/messages/0/content").asText())
                            .contains(MARK + " warm statement payoff 30 en " + TEMPLATES))
                    .map(Request::schemaName)
                    .containsOnly("ideas", "script");
            assertThat(byPrompt.get(false))
                    .map(Request::schemaName)
                    .contains("criticism", "pair_verdict", "hook_verdict");
        }
    }
}
