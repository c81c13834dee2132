package dev.bowerbird.providers;

import static dev.bowerbird.providers.ModelsSection.mistake;
import static dev.bowerbird.providers.ModelsSection.within;
import static java.util.Objects.requireNonNullElse;

import dev.bowerbird.core.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which models serve which role, and how much they may spend in a day. */
public final class ModelSettings {
    private static final Usage USUAL_CAP = new Usage(2_000, 5_000_000, 2_000_000);
    private static final long FREE_KEY_REQUESTS = 50;
    private static final long HIGHEST_CAP = 1_000_000_000_000L;

    private final Map<Role, List<Model>> chains;
    private final Usage cap;
    private final boolean thrifty;
    private final List<String> notes;

    ModelSettings(Map<Role, List<Model>> chains, Usage cap, boolean thrifty, List<String> notes) {
        this.chains = Map.copyOf(chains);
        this.cap = cap;
        this.thrifty = thrifty;
        this.notes = List.copyOf(notes);
    }

    /** Reads a file, so it blocks. Fails with a {@link dev.bowerbird.core.BadInputException}. */
    public static ModelSettings read(Settings settings) {
        if (settings.switchedOn("VIDEO_AGENT_DISABLE_LLM")) {
            return new ModelSettings(Map.of(), USUAL_CAP, false, List.of("VIDEO_AGENT_DISABLE_LLM turns them off."));
        }
        ModelsSection section = settings.models(ModelsSection.class).orElse(ModelsSection.EMPTY);
        SavedKeys saved = SavedKeys.read(settings.vault());
        boolean thrifty = settings.variable("BOWERBIRD_THRIFTY").isPresent()
                ? settings.switchedOn("BOWERBIRD_THRIFTY")
                : requireNonNullElse(section.thrifty(), false)
                        || new ChainReader(settings, section, false, saved.byProvider()).leadsWithFreeKey();
        ChainReader reader = new ChainReader(settings, section, thrifty, saved.byProvider());
        Map<Role, List<Model>> chains = reader.chains();
        Usage cap = cap(requireNonNullElse(section.dailyCap(), ModelsSection.Cap.EMPTY), thrifty);
        List<String> notes = Stream.concat(reader.notes().stream(), saved.faults().values().stream())
                .toList();
        return new ModelSettings(chains, cap, thrifty, notes);
    }

    /** The daily cap alone, which holds for paid services even while the language models are turned off. Blocks. */
    static Usage cap(Settings settings) {
        ModelsSection.Cap typed = settings.models(ModelsSection.class)
                .map(ModelsSection::dailyCap)
                .orElse(ModelsSection.Cap.EMPTY);
        return settings.switchedOn("VIDEO_AGENT_DISABLE_LLM")
                ? cap(typed, false)
                : read(settings).cap();
    }

    /** In millionths of a US dollar. Blocks. */
    public static long capInMicros(Settings settings) {
        return cap(settings).costMicros();
    }

    /** One server that needs no key, for every role, with the model that it lists first and no cap to speak of. */
    public static ModelSettings loopback(URI url, Duration timeout) {
        return loopback(url, timeout, Endpoint.Limits.BACKOFF);
    }

    /** The backoff is the pause before a first retry. The cooldown and the breaker's rest are multiples of it. */
    public static ModelSettings loopback(URI url, Duration timeout, Duration backoff) {
        Endpoint endpoint = new Endpoint(
                "loopback",
                url,
                null,
                new Endpoint.Limits(timeout, backoff, Aimd.MOST, Endpoint.Limits.ANY_PACE),
                Dialect.of(Dialect.LimitField.MAX_TOKENS, 0, null, false),
                Map.of(),
                Endpoint.Contexts.UNKNOWN);
        Map<Role, List<Model>> chains = new EnumMap<>(Role.class);
        Stream.of(Role.values()).forEach(role -> chains.put(role, List.of(new Model(endpoint, ""))));
        return new ModelSettings(chains, new Usage(HIGHEST_CAP, HIGHEST_CAP, HIGHEST_CAP), false, List.of());
    }

    public boolean bound(Role role) {
        return !chain(role).isEmpty();
    }

    public boolean anyBound() {
        return Stream.of(Role.values()).anyMatch(this::bound);
    }

    /** The names of those that serve any role, in the order in which they are asked. */
    public List<String> providers() {
        return models().map(model -> model.endpoint().name()).distinct().toList();
    }

    public boolean thrifty() {
        return thrifty;
    }

    /** Lines for the owner. They hold no secret. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        if (anyBound()) {
            rolesByChain().forEach((chain, roles) -> lines.add(describe(roles, chain)));
            models().map(Model::endpoint).distinct().forEach(endpoint -> lines.add(describe(endpoint)));
            lines.add("The daily cap is %s.%s".formatted(cap.inWords(), thrifty ? " Thrifty is on." : ""));
        } else {
            lines.add("No language models are bound, so the built-in writer and the rule-based judges do the work.");
        }
        lines.addAll(notes);
        return List.copyOf(lines);
    }

    List<Model> chain(Role role) {
        return chains.getOrDefault(role, List.of());
    }

    Stream<Model> models() {
        return Stream.of(Role.values()).flatMap(role -> chain(role).stream()).distinct();
    }

    Usage cap() {
        return cap;
    }

    ModelSettings replacing(UnaryOperator<Model> replacement) {
        Map<Role, List<Model>> replaced = new EnumMap<>(Role.class);
        chains.forEach((role, chain) ->
                replaced.put(role, chain.stream().map(replacement).distinct().toList()));
        return new ModelSettings(replaced, cap, thrifty, notes);
    }

    private Map<List<Model>, List<Role>> rolesByChain() {
        return Stream.of(Role.values())
                .collect(Collectors.groupingBy(this::chain, LinkedHashMap::new, Collectors.toList()));
    }

    private static String describe(List<Role> roles, List<Model> chain) {
        return "Models for %s: %s"
                .formatted(
                        roles.stream().map(Role::label).collect(Collectors.joining(", ")),
                        chain.isEmpty()
                                ? "none"
                                : chain.stream().map(Model::label).collect(Collectors.joining(", then ")));
    }

    private static String describe(Endpoint endpoint) {
        String key = endpoint.key() == null
                ? "no key"
                : "the key in " + endpoint.key().variable();
        return endpoint.redact("%s is at %s, with %s.".formatted(endpoint.name(), endpoint.url(), key));
    }

    private static Usage cap(ModelsSection.Cap typed, boolean thrifty) {
        long requests = requireNonNullElse(typed.requests(), thrifty ? FREE_KEY_REQUESTS : USUAL_CAP.requests());
        return new Usage(
                within(requests, 0, HIGHEST_CAP, "models.daily_cap.requests"),
                within(
                        requireNonNullElse(typed.tokens(), USUAL_CAP.tokens()),
                        0,
                        HIGHEST_CAP,
                        "models.daily_cap.tokens"),
                typed.dollars() == null ? USUAL_CAP.costMicros() : micros(typed.dollars()));
    }

    private static long micros(String dollars) {
        String amount = dollars.replace("$", "").strip();
        // A comma before three digits could be a decimal mark or a thousands separator.
        if (!amount.matches("\\d{1,6}(,\\d{1,2})?|\\d{0,6}\\.\\d+")) {
            throw mistake("models.daily_cap.dollars", "must be an amount such as 2 or 0.50");
        }
        return Math.round(Double.parseDouble(amount.replace(',', '.')) * Usage.MICROS_PER_DOLLAR);
    }
}
