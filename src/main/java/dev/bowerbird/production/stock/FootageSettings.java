package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.providers.ServiceSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A channel's {@code footage} setting: off, on, or a list of the collections to search. */
public final class FootageSettings {
    private static final String KEY = "BOWERBIRD_PEXELS_KEY";

    private final Settings settings;
    private final Channel channel;
    private final List<Source> wanted;

    /** Blocks. */
    public FootageSettings(Settings settings, Channel channel) {
        this.settings = settings;
        this.channel = channel;
        this.wanted = settings.section(channel, Settings.Section.FOOTAGE, JsonNode.class)
                .flatMap(typed -> Choices.of(typed, Source.class, "footage"))
                .orElse(List.of(Source.values()));
    }

    /** Those that can be asked. */
    List<Catalogue> catalogues(Aspect aspect) {
        return wanted.stream()
                .flatMap(source -> catalogue(source, aspect).stream())
                .toList();
    }

    /** For the owner: what is searched, and why the rest is not. */
    public String describe() {
        return wanted.isEmpty()
                ? "It is off, so scenes are drawn or come from the library."
                : wanted.stream().map(source -> source.label() + state(source)).collect(Collectors.joining(", "));
    }

    private String state(Source source) {
        if (source == Source.PEXELS && settings.variable(KEY).isEmpty()) {
            return " (needs " + KEY + ")";
        }
        return source.service(settings, channel).isEmpty() ? " (not asked offline)" : "";
    }

    private Optional<Catalogue> catalogue(Source source, Aspect aspect) {
        return source.service(settings, channel).flatMap(service -> switch (source) {
            case COMMONS -> Optional.of(Commons.at(service));
            case NASA -> Optional.of(Nasa.at(service));
            case OPENVERSE -> Optional.of(Openverse.photos(service));
            case PEXELS -> ServiceSettings.key(settings, KEY).map(key -> Pexels.at(service, key, aspect));
        });
    }
}
