package dev.bowerbird.providers;

import static dev.bowerbird.providers.Asking.SECRET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings are only read here. Nothing is sent. */
class ModelSettingsTest {
    private static final Map<String, String> ALL_KEYS =
            Map.of("OPENROUTER_API_KEY", SECRET, "GEMINI_API_KEY", SECRET, "OPENAI_API_KEY", SECRET);

    @TempDir
    Path folder;

    @Test
    void withNoKeyNothingIsBound() throws IOException {
        ModelSettings settings = read("", Map.of("OPENAI_API_KEY", " "));

        assertThat(settings.anyBound()).isFalse();
        assertThat(settings.describe()).singleElement().asString().contains("built-in writer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OPENROUTER_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY"})
    void oneKeyServesEveryRoleAndIsNeverShown(String variable) throws IOException {
        ModelSettings settings = read("", Map.of(variable, SECRET));

        assertThat(Role.values()).allMatch(settings::bound);
        assertThat(settings.describe().toString()).contains(variable).doesNotContain(SECRET);
        assertThat(first(settings).toString()).doesNotContain(SECRET);
        assertThat(first(settings).price()).isPresent();
    }

    @Test
    void theDefaultChainIsOpenRouterThenGeminiThenOpenAiEachInItsOwnDialect() throws IOException {
        List<Model> chain = read("", ALL_KEYS).chain(Role.WRITER);

        assertThat(chain)
                .extracting(model -> model.endpoint().name())
                .containsExactly("openrouter", "gemini", "openai");
        assertThat(body(chain.get(0)).at("/provider/require_parameters").asBoolean())
                .isTrue();
        assertThat(body(chain.get(1)).fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("model", "messages", "temperature", "max_tokens", "response_format");
        assertThat(body(chain.get(2)).path("max_completion_tokens").asInt()).isEqualTo(100 + Dialect.ROOM_TO_REASON);
    }

    @Test
    void theSwitchUnbindsEverything() throws IOException {
        assertThat(read("", Map.of("GEMINI_API_KEY", SECRET, "VIDEO_AGENT_DISABLE_LLM", "1"))
                        .anyBound())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://localhost:11434/v1/",
                "localhost:11434/v1",
                "\"HTTP://LocalHost:11434/v1\"",
                "http://localhost:11434/v1/chat/completions"
            })
    void aBaseUrlNeedsNoKeyAndNoModel(String typed) throws IOException {
        Model model = first(read("", Map.of("OPENAI_BASE_URL", typed)));

        assertThat(model.endpoint().url()).hasToString("http://localhost:11434/v1");
        assertThat(model.endpoint().key()).isNull();
        assertThat(model.unnamed()).isTrue();
    }

    @Test
    void theEnvironmentNamesTheModelAndTheMutators() throws IOException {
        ModelSettings settings = read(
                "",
                Map.of(
                        "OPENROUTER_API_KEY", SECRET,
                        "OPENAI_BASE_URL", "http://localhost:11434/v1",
                        "BOWERBIRD_MODEL", "qwen3:8b",
                        "MUTATOR_MODEL", "openai/large"));

        assertThat(labels(settings, Role.IDEAS))
                .containsExactly("openrouter:google/gemini-3.5-flash-lite", "openai:qwen3:8b");
        assertThat(labels(settings, Role.MUTATOR)).hasSize(4).startsWith("openrouter:openai/large");
    }

    @Test
    void theMutatorAsksAFreeModelAndThenFlashUnlessTheOwnerWroteAChain() throws IOException {
        Map<String, String> keys = Map.of("OPENROUTER_API_KEY", SECRET, "GEMINI_API_KEY", SECRET);

        assertThat(labels(read("", keys), Role.MUTATOR))
                .containsExactly(
                        "openrouter:openrouter/free", "openrouter:google/gemini-3.8-flash", "gemini:gemini-3.8-flash");
        assertThat(labels(read("thrifty: true", keys), Role.MUTATOR))
                .containsExactly("openrouter:openrouter/free", "gemini:gemini-3.8-flash");
        assertThat(read("", keys).chain(Role.MUTATOR))
                .allSatisfy(model -> assertThat(model.endpoint().prices()).containsKey(model.id()));
        assertThat(labels(read("roles: {default: [gemini]}", keys), Role.MUTATOR))
                .containsExactly("gemini:gemini-3.5-flash-lite");
    }

    @Test
    void eachRoleCanHaveItsOwnChainHoweverItIsTyped() throws IOException {
        ModelSettings settings = read("""
                providers:
                  Home: {base_url: "http://localhost:9931/v1", model: small, prices: {small: {input: 1, output: 2}}}
                roles:
                  default: home
                  Writer: gemini:large, home
                  judges:
                    - gemini: strict
                    - openrouter
                  director: []
                """, Map.of("GEMINI_API_KEY", SECRET));

        assertThat(labels(settings, Role.IDEAS)).containsExactly("home:small");
        assertThat(labels(settings, Role.WRITER)).containsExactly("gemini:large", "home:small");
        assertThat(labels(settings, Role.JUDGES)).containsExactly("gemini:strict");
        assertThat(settings.bound(Role.DIRECTOR)).isFalse();
        assertThat(first(settings).price()).contains(new Price(1, 2));
        assertThat(settings.describe()).contains("openrouter is left out, because OPENROUTER_API_KEY is not set.");
    }

    @Test
    void theThinkerIsStrongerThanTheDirectorAndTheArchivistTakesTheCheapestFirst() throws IOException {
        ModelSettings settings =
                read("roles: {archivist: Auto}", Map.of("GEMINI_API_KEY", SECRET, "OPENAI_API_KEY", SECRET));

        assertThat(labels(settings, Role.SUBCONSCIOUS)).isEqualTo(labels(settings, Role.DIRECTOR));
        assertThat(labels(settings, Role.THINKER)).containsExactly("gemini:gemini-3.8-flash", "openai:gpt-6-luna");
        assertThat(labels(settings, Role.ARCHIVIST))
                .containsExactly("openai:gpt-6-luna", "gemini:gemini-3.5-flash-lite", "gemini:gemini-3.8-flash");
    }

    @Test
    void aContextIsSetForAProviderOrForOneOfItsModels() throws IOException {
        String home = "providers: {home: {base_url: 'http://127.0.0.1:1/v1', context_tokens: %s}}";

        assertThat(first(read(home.formatted("16384"), Map.of()))
                        .endpoint()
                        .contexts()
                        .setFor("any"))
                .contains(16_384);
        Endpoint.Contexts byModel =
                first(read(home.formatted("{big: 32000}"), Map.of())).endpoint().contexts();
        assertThat(byModel.setFor("big")).contains(32_000);
        assertThat(byModel.setFor("other")).isEmpty();
        assertThatThrownBy(() -> read(home.formatted("lots"), Map.of()))
                .hasMessageContaining("context_tokens must be from");
    }

    @Test
    void thriftyFitsAFreeKey() throws IOException {
        ModelSettings settings = read("", Map.of("OPENROUTER_API_KEY", SECRET, "BOWERBIRD_THRIFTY", "true"));

        assertThat(settings.thrifty()).isTrue();
        assertThat(settings.cap().requests()).isEqualTo(50);
        assertThat(first(settings).id()).isEqualTo("openrouter/free");
        assertThat(first(settings).endpoint().limits().perMinute()).isEqualTo(20);
        assertThat(read("thrifty: yes", ALL_KEYS).thrifty()).isTrue();
        assertThat(read("thrifty: true", Map.of("BOWERBIRD_THRIFTY", "0")).thrifty())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.5", "$0.50", "0,50", ".5"})
    void theCapIsReadAsMoneyIsWritten(String dollars) throws IOException {
        assertThat(read("daily_cap:\n  dollars: " + dollars, ALL_KEYS).cap().costMicros())
                .isEqualTo(500_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            providers: {mine: {model: small}}                              | providers.mine.base_url is missing
            providers: {mine: {base_url: "ftp://localhost/@"}}             | http or https
            providers: {mine: {base_url: "http://localhost/v1?key=@"}}     | no password or query
            providers: {gemini: {key_variable: "@"}}                       | must name an environment variable
            providers: {gemini: {api_key: "@"}}                            | unknown setting "api_key"
            providers: {gemini: {timeout_seconds: 0}}                      | timeout_seconds must be from 1
            providers: {gemini: {concurrency: 500}}                        | concurrency must be from 1 to 64
            providers: {gemini: {token_limit_field: limit}}                | max_tokens or max_completion_tokens
            providers: {gemini: {prices: {small: {input: 1}}}}             | an input and an output price
            roles: {critic: gemini}                                        | critic is not a role
            roles: {writer: "gemeni:large"}                                | "gemeni" is not a provider
            daily_cap: {dollars: "1,000"}                                  | such as 2 or 0.50
            daily_cap: {requests: -1}                                      | requests must be from 0
            """)
    void aMistakeIsNamedWithoutQuotingAKey(String yaml, String message) {
        assertThatThrownBy(() -> read(yaml.replace("@", SECRET), ALL_KEYS))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining(SECRET);
    }

    @Test
    void aKeyThatNoHeaderCouldCarryIsRefused() {
        assertThatThrownBy(() -> read("", Map.of("GEMINI_API_KEY", SECRET + "\nmore")))
                .hasMessageContaining("GEMINI_API_KEY")
                .hasMessageNotContaining(SECRET);
    }

    private ModelSettings read(String section, Map<String, String> environment) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "models:\n" + section.indent(2));
        return ModelSettings.read(new Settings(studio, environment));
    }

    private static Model first(ModelSettings settings) {
        return settings.chain(Role.IDEAS).getFirst();
    }

    private static List<String> labels(ModelSettings settings, Role role) {
        return settings.chain(role).stream().map(Model::label).toList();
    }

    private static JsonNode body(Model model) {
        return Json.read(
                Chat.of(Asking.question("step"))
                        .body(model.id(), model.endpoint().dialect()),
                JsonNode.class);
    }
}
