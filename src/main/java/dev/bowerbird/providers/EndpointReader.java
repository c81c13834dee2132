package dev.bowerbird.providers;

import static dev.bowerbird.providers.ModelsSection.mistake;
import static dev.bowerbird.providers.ModelsSection.within;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.providers.Dialect.LimitField;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one provider: the environment over its settings, and those over a saved key and what is known of its vendor. */
final class EndpointReader {
    private static final double VENDOR_TIMEOUT_SECONDS = 60;
    private static final double OWN_TIMEOUT_SECONDS = 120;
    private static final int FREE_KEY_PER_MINUTE = 20;
    private static final int VENDOR_CONTEXT = 128_000;
    private static final int LARGEST_CONTEXT = 10_000_000;

    private final String name;
    private final ModelsSection.Provider entry;
    private final Settings settings;
    private final boolean thrifty;
    private final URI url;

    /** Null for a server of the owner's choosing, as when OpenAI's base URL is changed. */
    private final @Nullable Vendor vendor;

    private final @Nullable String keyVariable;

    /** Null unless it was saved for this very address, and the environment has no key of its own. */
    private final @Nullable SavedKey saved;

    EndpointReader(
            String name, ModelsSection.Provider entry, Settings settings, boolean thrifty, Optional<SavedKey> offered) {
        this.name = name;
        this.entry = entry;
        this.settings = settings;
        this.thrifty = thrifty;
        Optional<Vendor> namesake = Labelled.parse(Vendor.class, name);
        this.url = namesake.map(Vendor::urlVariable)
                .flatMap(variable -> settings.variable(variable).map(typed -> BaseUrls.parse(typed, variable)))
                .or(() -> Optional.ofNullable(entry.baseUrl()).map(typed -> BaseUrls.parse(typed, path("base_url"))))
                .or(() -> namesake.map(known -> URI.create(known.url())))
                .or(() -> offered.map(SavedKey::url))
                .orElseThrow(() -> mistake(path("base_url"), "is missing"));
        this.vendor = namesake.filter(known -> known != Vendor.OPENAI || "api.openai.com".equals(url.getHost()))
                .orElse(null);
        this.keyVariable = Optional.ofNullable(entry.keyVariable())
                .map(this::variableName)
                .or(() -> namesake.map(Vendor::keyVariable))
                .orElse(null);
        this.saved = offered.filter(
                        key -> key.url().equals(url) && keyFromEnvironment().isEmpty())
                .orElse(null);
    }

    URI url() {
        return url;
    }

    boolean reads(Endpoint endpoint) {
        return endpoint.name().equals(name);
    }

    Optional<SavedKey> saved() {
        return Optional.ofNullable(saved);
    }

    boolean ownServer() {
        return vendor == null;
    }

    /** The variable that has to be set before this provider can be used, if there is one. */
    Optional<String> missingKey() {
        boolean needed = vendor != null || entry.keyVariable() != null;
        return needed && key().isEmpty() ? Optional.ofNullable(keyVariable) : Optional.empty();
    }

    /** The model that serves when a chain names only the provider. */
    Model model() {
        Endpoint endpoint = new Endpoint(name, url, key().orElse(null), limits(), dialect(), prices(), contexts());
        String usual = saved().map(SavedKey::model)
                .filter(id -> !id.isEmpty())
                .orElseGet(() -> vendor == null ? "" : vendor.model(thrifty));
        return new Model(endpoint, requireNonNullElse(entry.model(), usual).strip());
    }

    private String variableName(String typed) {
        String variable = typed.strip().replaceAll("^\\$\\{?|}$", "");
        if (!variable.matches("[A-Z_][A-Z0-9_]*") && settings.variable(variable).isEmpty()) {
            throw mistake(
                    path("key_variable"), "must name an environment variable, such as MY_API_KEY, not hold a key");
        }
        return variable;
    }

    private Optional<Key> key() {
        return keyFromEnvironment().or(() -> saved().flatMap(SavedKey::key));
    }

    Optional<Key> keyFromEnvironment() {
        return Optional.ofNullable(keyVariable)
                .flatMap(variable -> settings.variable(variable).flatMap(typed -> key(variable, typed)));
    }

    static Optional<Key> key(String variable, String typed) {
        // Docker passes on the quotes of an env file.
        String secret = typed.replaceAll("^[\"']|[\"']$", "");
        if (!secret.matches("\\p{Graph}*")) {
            throw mistake(variable, "holds a space or another character that no key has. Copy the key again");
        }
        return secret.isEmpty() ? Optional.empty() : Optional.of(new Key(variable, secret));
    }

    private Endpoint.Limits limits() {
        double usualSeconds = ownServer() ? OWN_TIMEOUT_SECONDS : VENDOR_TIMEOUT_SECONDS;
        double seconds = variable("BOWERBIRD_MODEL_TIMEOUT", 3600)
                .orElseGet(() -> within(
                        requireNonNullElse(entry.timeoutSeconds(), usualSeconds), 1, 3600, path("timeout_seconds")));
        int concurrency = variable("BOWERBIRD_MODEL_CONCURRENCY", Aimd.MOST)
                .map(Double::intValue)
                .orElseGet(() ->
                        within(requireNonNullElse(entry.concurrency(), Aimd.MOST), 1, Aimd.MOST, path("concurrency")));
        int usualPace = thrifty && key().isPresent() ? FREE_KEY_PER_MINUTE : Endpoint.Limits.ANY_PACE;
        int perMinute = entry.requestsPerMinute() == null
                ? usualPace
                : within(entry.requestsPerMinute(), 1, 100_000, path("requests_per_minute"));
        return new Endpoint.Limits(
                Duration.ofMillis(Math.round(seconds * 1000)), Endpoint.Limits.BACKOFF, concurrency, perMinute);
    }

    private Optional<Double> variable(String variable, int most) {
        try {
            return settings.variable(variable).map(typed -> within(Double.valueOf(typed), 1, most, variable));
        } catch (NumberFormatException e) {
            throw mistake(variable, "must be a number from 1 to " + most);
        }
    }

    private Dialect dialect() {
        int reasoning = requireNonNullElse(entry.reasoningTokens(), ownServer() ? 0 : Dialect.ROOM_TO_REASON);
        return Dialect.of(
                limitField(),
                within(reasoning, 0, 200_000, path("reasoning_tokens")),
                entry.reasoningEffort() == null
                        ? null
                        : entry.reasoningEffort().strip().toLowerCase(Locale.ROOT),
                vendor == Vendor.OPENROUTER);
    }

    private LimitField limitField() {
        if (entry.tokenLimitField() == null) {
            return vendor == Vendor.OPENAI ? LimitField.MAX_COMPLETION_TOKENS : LimitField.MAX_TOKENS;
        }
        return switch (Labelled.labelOf(entry.tokenLimitField().strip())) {
            case "max-tokens" -> LimitField.MAX_TOKENS;
            case "max-completion-tokens" -> LimitField.MAX_COMPLETION_TOKENS;
            default -> throw mistake(path("token_limit_field"), "must be max_tokens or max_completion_tokens");
        };
    }

    private Endpoint.Contexts contexts() {
        Map<String, Integer> set = new HashMap<>();
        JsonNode typed = entry.contextTokens();
        if (typed != null && typed.isObject()) {
            typed.forEachEntry((model, tokens) -> set.put(model.strip(), context(tokens)));
        } else if (typed != null && !typed.isNull()) {
            set.put("", context(typed));
        }
        variable("BOWERBIRD_MODEL_CONTEXT", LARGEST_CONTEXT).ifPresent(tokens -> set.put("", tokens.intValue()));
        return new Endpoint.Contexts(Map.copyOf(set), ownServer() ? Tokens.USUAL_CONTEXT : VENDOR_CONTEXT);
    }

    private int context(JsonNode typed) {
        return within(typed.asInt(), 1024, LARGEST_CONTEXT, path("context_tokens"));
    }

    private Map<String, Price> prices() {
        Map<String, Price> prices = new HashMap<>(vendor == null ? Map.of() : vendor.prices());
        if (entry.prices() != null) {
            entry.prices().forEach((model, typed) -> prices.put(model.strip(), price(typed)));
        }
        return Map.copyOf(prices);
    }

    private Price price(ModelsSection.@Nullable Prices typed) {
        if (typed == null || typed.input() == null || typed.output() == null) {
            throw mistake(path("prices"), "needs an input and an output price for each model");
        }
        return new Price(
                within(typed.input(), 0, 10_000, path("prices")), within(typed.output(), 0, 10_000, path("prices")));
    }

    private String path(String setting) {
        return "models.providers.%s.%s".formatted(name, setting);
    }
}
