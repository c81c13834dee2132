package dev.bowerbird.providers;

import static dev.bowerbird.providers.ModelsSection.mistake;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out which models serve each role. A model is "provider" or "provider:model"; a variable may give it bare. */
final class ChainReader {
    private static final String DEFAULT = "default";
    private static final List<String> AUTO = List.of("auto");

    /** Too short to give away a key that was pasted in the wrong place. */
    private static final int LONGEST_QUOTED = 12;

    private final Settings settings;
    private final Map<String, EndpointReader> providers = new LinkedHashMap<>();
    private final Map<String, List<String>> written = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    ChainReader(Settings settings, ModelsSection section, boolean thrifty, Map<String, SavedKey> saved) {
        this.settings = settings;
        Map<String, ModelsSection.Provider> entries = new LinkedHashMap<>();
        Labelled.labels(Vendor.class).forEach(name -> entries.put(name, ModelsSection.Provider.EMPTY));
        if (section.providers() != null) {
            section.providers()
                    .forEach((name, entry) ->
                            entries.put(plain(name), requireNonNullElse(entry, ModelsSection.Provider.EMPTY)));
        }
        saved.keySet().forEach(name -> entries.putIfAbsent(name, ModelsSection.Provider.EMPTY));
        entries.forEach((name, entry) -> providers.put(
                name, new EndpointReader(name, entry, settings, thrifty, Optional.ofNullable(saved.get(name)))));
        if (section.providers() != null) {
            section.providers().keySet().forEach(name -> usable(plain(name)));
        }
        if (section.roles() != null) {
            section.roles()
                    .forEach((role, chain) -> written.put(roleName(role), checked(role, references(role, chain))));
        }
    }

    Map<Role, List<Model>> chains() {
        List<Model> usual = usualChain();
        Map<Role, List<Model>> chains = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            List<String> references = written.get(role.label());
            List<Model> chain = new ArrayList<>(
                    references == null || references.equals(AUTO)
                            ? unwritten(role, usual, chains)
                            : resolve(references));
            if (role == Role.MUTATOR) {
                if (references == null && !written.containsKey(DEFAULT)) {
                    chain.replaceAll(ChainReader::stronger);
                    freeModel().ifPresent(chain::addFirst);
                }
                settings.variable("MUTATOR_MODEL").flatMap(this::resolve).ifPresent(chain::addFirst);
            }
            chains.put(role, chain.stream().distinct().toList());
        }
        return chains;
    }

    /** The director's other roles follow its own, which comes before them. */
    private List<Model> unwritten(Role role, List<Model> usual, Map<Role, List<Model>> earlier) {
        List<Model> director = earlier.getOrDefault(Role.DIRECTOR, List.of());
        boolean chosen = written.containsKey(DEFAULT) || written.containsKey(Role.DIRECTOR.label());
        return switch (role) {
            case IDEAS, WRITER, JUDGES, MUTATOR, DIRECTOR -> usual;
            case SUBCONSCIOUS -> director;
            case THINKER ->
                chosen ? director : director.stream().map(ChainReader::stronger).toList();
            case ARCHIVIST ->
                Stream.of(Role.SUBCONSCIOUS, Role.DIRECTOR, Role.THINKER)
                        .flatMap(other -> earlier.getOrDefault(other, List.of()).stream())
                        .sorted(Comparator.comparingDouble(ChainReader::costOfReading))
                        .toList();
        };
    }

    /** A server of the owner's own has no price. A router's model may have one that is not known yet. */
    private static double costOfReading(Model model) {
        return model.price().map(Price::input).orElse(model.endpoint().dialect().routed() ? Double.MAX_VALUE : 0);
    }

    /** What the owner named but cannot be used. Complete once the chains have been read. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    private List<Model> usualChain() {
        List<Model> chain = new ArrayList<>(resolve(written.getOrDefault(DEFAULT, available())));
        settings.variable("BOWERBIRD_MODEL").flatMap(this::chosenModel).ifPresent(chosen -> {
            int place = chain.stream().map(Model::endpoint).toList().indexOf(chosen.endpoint());
            if (place < 0) {
                chain.addFirst(chosen);
            } else {
                chain.set(place, chosen);
            }
        });
        return chain;
    }

    private static Model stronger(Model usual) {
        return Labelled.parse(Vendor.class, usual.endpoint().name())
                .map(vendor -> new Model(usual.endpoint(), vendor.forTheMutator(usual.id())))
                .orElse(usual);
    }

    /** The mutator asks so seldom that OpenRouter's free allowance covers it. */
    private Optional<Model> freeModel() {
        String openRouter = Vendor.OPENROUTER.label();
        return available().contains(openRouter) ? resolve(openRouter + ":" + Vendor.FREE_ROUTER) : Optional.empty();
    }

    /** Beside OPENAI_BASE_URL, a bare name is that server's. */
    private Optional<Model> chosenModel(String reference) {
        String openAi = Vendor.OPENAI.label();
        boolean forOwnServer = provider(openAi).ownServer() && !providers.containsKey(prefix(reference));
        return resolve(forOwnServer ? openAi + ":" + reference : reference);
    }

    private List<Model> resolve(List<String> references) {
        return references.stream().map(this::resolve).flatMap(Optional::stream).toList();
    }

    private Optional<Model> resolve(String reference) {
        String name = prefix(reference);
        if (!providers.containsKey(name)) {
            return available().stream().findFirst().flatMap(first -> resolve(first + ":" + reference));
        }
        int colon = reference.indexOf(':');
        String id = colon < 0 ? "" : reference.substring(colon + 1).strip();
        return usable(name).map(model -> id.isEmpty() ? model : new Model(model.endpoint(), id));
    }

    private Optional<Model> usable(String name) {
        Optional<String> missing = provider(name).missingKey();
        missing.ifPresent(variable -> notes.add("%s is left out, because %s is not set.".formatted(name, variable)));
        return missing.isPresent()
                ? Optional.empty()
                : Optional.of(provider(name).model());
    }

    /** Whether the provider that is asked first has a key that was saved as a free one. */
    boolean leadsWithFreeKey() {
        return written.getOrDefault(DEFAULT, available()).stream()
                .map(reference -> provider(prefix(reference)))
                .filter(provider -> provider.missingKey().isEmpty())
                .findFirst()
                .flatMap(EndpointReader::saved)
                .filter(SavedKey::thrifty)
                .isPresent();
    }

    /** Those of the environment and the settings come before those with a saved key. */
    private List<String> available() {
        return providers.keySet().stream()
                .filter(name -> provider(name).missingKey().isEmpty())
                .sorted(Comparator.comparing(name -> provider(name).saved().isPresent()))
                .toList();
    }

    Optional<EndpointReader> find(String name) {
        return Optional.ofNullable(providers.get(plain(name)));
    }

    EndpointReader provider(String name) {
        return requireNonNull(providers.get(name));
    }

    // A misspelt provider would otherwise pass for the name of a model.
    private List<String> checked(String role, List<String> references) {
        if (references.stream().map(ChainReader::plain).toList().equals(AUTO)) {
            if (plain(role).equals(DEFAULT)) {
                throw mistake("models.roles.default", "cannot be auto. Leave it out, or name models");
            }
            return AUTO;
        }
        for (String name : references.stream().map(ChainReader::prefix).toList()) {
            if (!providers.containsKey(name)) {
                throw mistake(
                        "models.roles." + role,
                        "takes provider or provider:model, and \"%s\" is not a provider. There are %s"
                                .formatted(Excerpts.head(name, LONGEST_QUOTED), providers.keySet()));
            }
        }
        return references;
    }

    private static String roleName(String typed) {
        if (plain(typed).equals(DEFAULT) || Labelled.parse(Role.class, typed).isPresent()) {
            return plain(typed);
        }
        throw mistake("models.roles." + typed, "is not a role. Use default or one of " + Labelled.labels(Role.class));
    }

    private static List<String> references(String role, JsonNode chain) {
        if (chain.isArray()) {
            return chain.valueStream()
                    .flatMap(link -> references(role, link).stream())
                    .toList();
        }
        // With a space after its colon, YAML reads "provider: model" as a map.
        if (chain.isObject() && chain.valueStream().allMatch(JsonNode::isValueNode)) {
            return chain.propertyStream()
                    .map(link -> link.getKey() + ":" + link.getValue().asText(""))
                    .toList();
        }
        if (!chain.isTextual() && !chain.isNull()) {
            throw mistake("models.roles." + role, "must be a list of models, such as [openrouter, gemini]");
        }
        return Stream.of(chain.asText("").split(",", -1))
                .map(String::strip)
                .filter(reference -> !reference.isEmpty())
                .toList();
    }

    private static String prefix(String reference) {
        return plain(reference.split(":", 2)[0]);
    }

    private static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
