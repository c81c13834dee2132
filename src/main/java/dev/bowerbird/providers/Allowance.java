package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All that another process needs to ask some roles' models: their settings and keys, and a share of one day's cap. */
public final class Allowance {
    private static final String KEY_VARIABLE = "BOWERBIRD_MODEL_KEY_";

    private final ModelSettings settings;
    private final Set<Role> roles;
    private final LocalDate day;
    private final Usage share;

    Allowance(ModelSettings settings, Set<Role> roles, LocalDate day, Usage share) {
        this.settings = settings;
        this.roles = Set.copyOf(roles);
        this.day = day;
        this.share = share;
    }

    /** The text of a {@code studio.yaml} that binds those roles as they are bound here, and no other. It holds no key. */
    public String settingsFile() {
        ObjectNode file = Json.mapper().createObjectNode();
        ObjectNode models = file.putObject("models").put("thrifty", settings.thrifty());
        models.putObject("daily_cap")
                .put("requests", share.requests())
                .put("tokens", share.tokens())
                .put("dollars", String.format(Locale.ROOT, "%.6f", share.costMicros() / Usage.MICROS_PER_DOLLAR));
        ObjectNode providers = models.putObject("providers");
        endpoints().forEach(endpoint -> providers.putPOJO(endpoint.name(), entry(endpoint)));
        ObjectNode chains = models.putObject("roles");
        for (Role role : Role.values()) {
            ArrayNode chain = chains.putArray(role.label());
            chain(role).forEach(model -> chain.add(model.endpoint().name() + ":" + model.id()));
        }
        return Json.write(file);
    }

    /** The keys, by the variables that {@link #settingsFile()} names. */
    public Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        for (Endpoint endpoint : endpoints()) {
            if (endpoint.key() != null) {
                keys.put(variable(endpoint), endpoint.key().secret());
            }
        }
        return keys;
    }

    LocalDate day() {
        return day;
    }

    Usage share() {
        return share;
    }

    private Stream<Model> chain(Role role) {
        return roles.contains(role) ? settings.chain(role).stream() : Stream.empty();
    }

    private List<Endpoint> endpoints() {
        return Stream.of(Role.values())
                .flatMap(this::chain)
                .map(Model::endpoint)
                .distinct()
                .toList();
    }

    private String variable(Endpoint endpoint) {
        return KEY_VARIABLE + (endpoints().indexOf(endpoint) + 1);
    }

    private ModelsSection.Provider entry(Endpoint endpoint) {
        Endpoint.Limits limits = endpoint.limits();
        Dialect dialect = endpoint.dialect();
        Map<String, ModelsSection.Prices> prices = new LinkedHashMap<>();
        endpoint.prices()
                .forEach((model, price) -> prices.put(model, new ModelsSection.Prices(price.input(), price.output())));
        return new ModelsSection.Provider(
                endpoint.url().toString(),
                endpoint.key() == null ? null : variable(endpoint),
                "",
                limits.timeout().toMillis() / 1000.0,
                limits.concurrency(),
                limits.perMinute() == Endpoint.Limits.ANY_PACE ? null : limits.perMinute(),
                dialect.limitField().name(),
                dialect.reasoningTokens(),
                dialect.reasoningEffort(),
                prices,
                null);
    }
}
