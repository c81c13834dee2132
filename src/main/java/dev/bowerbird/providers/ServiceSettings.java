package dev.bowerbird.providers;

import dev.bowerbird.core.Settings;
import dev.bowerbird.providers.services.Service;
import java.net.URI;
import java.util.Optional;

/** Reads the address and key of an outside service in the way that those of the language models are read. */
public final class ServiceSettings {
    private ServiceSettings() {}

    /** The base URL in the variable, or else the usual one. */
    public static URI url(Settings settings, String variable, String usual) {
        return BaseUrls.parse(settings.variable(variable).orElse(usual), variable);
    }

    /** A base URL as it was typed for the named setting. */
    public static URI url(String typed, String setting) {
        return BaseUrls.parse(typed, setting);
    }

    public static Optional<Key> key(Settings settings, String variable) {
        return settings.variable(variable).flatMap(typed -> EndpointReader.key(variable, typed));
    }

    /**
     * The server of a provider of language models, such as "openai", "openrouter" or one under {@code models.providers},
     * with its key from the environment or the vault. Empty when there is none of that name, or it lacks its key. Blocks.
     */
    public static Optional<Service> modelProvider(Settings settings, String name) {
        ModelsSection section = settings.models(ModelsSection.class).orElse(ModelsSection.EMPTY);
        return new ChainReader(
                        settings,
                        section,
                        false,
                        SavedKeys.read(settings.vault()).byProvider())
                .find(name)
                .filter(provider -> provider.missingKey().isEmpty())
                .map(provider -> provider.model().endpoint())
                .map(endpoint -> {
                    Service service = Service.at(endpoint.name(), endpoint.url());
                    return endpoint.key() == null ? service : service.withBearer(endpoint.key());
                });
    }
}
