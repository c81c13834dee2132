package dev.bowerbird.providers.generators;

import static dev.bowerbird.providers.generators.GeneratorsSection.mistake;
import static dev.bowerbird.providers.generators.GeneratorsSection.within;
import static java.util.Objects.requireNonNullElse;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Generation.Medium;
import dev.bowerbird.providers.ServiceSettings;
import dev.bowerbird.providers.generators.MediaGenerator.Api;
import dev.bowerbird.providers.services.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds what a {@code generators} section names to services and their keys. A key alone binds nothing. */
final class GeneratorReader {
    private static final String STYLE = "Painterly editorial illustration, rich colour, soft light";
    private static final String LABEL = "AI-generated";
    private static final int LONGEST_LABEL = 40;
    private static final int LONGEST_STYLE = 300;
    private static final int MOST_PER_VIDEO = 20;
    private static final int HIGHEST_PRICE = 100;
    private static final int SHORTEST_CLIP = 6;
    private static final int LONGEST_CLIP = 10;
    private static final Duration PICTURE_TIMEOUT = Duration.ofMinutes(3);

    private final Settings settings;
    private final List<String> lacks = new ArrayList<>();

    GeneratorReader(Settings settings) {
        this.settings = settings;
    }

    GeneratorSettings read(GeneratorsSection section) {
        List<MediaGenerator> generators = Stream.of(
                        generator(Medium.CLIP, section.clip()),
                        generator(Medium.MODEL, section.model()),
                        generator(Medium.ILLUSTRATION, section.illustration()))
                .flatMap(Optional::stream)
                .toList();
        SafetyCheck check =
                Optional.ofNullable(section.safety()).flatMap(this::check).orElse(null);
        return new GeneratorSettings(
                generators,
                check,
                words(section.style(), STYLE, LONGEST_STYLE, "style"),
                words(section.label(), LABEL, LONGEST_LABEL, "label"),
                Duration.ofSeconds(within(section.waitSeconds(), 120, 1800, "wait_seconds")),
                Duration.ofHours(within(section.giveUpHours(), 12, 72, "give_up_hours")),
                List.copyOf(lacks));
    }

    private Optional<MediaGenerator> generator(Medium medium, GeneratorsSection.@Nullable Entry entry) {
        if (entry == null) {
            return Optional.empty();
        }
        String setting = medium.label();
        String name = plain(entry.service());
        Api api = api(medium, name);
        String model = model(api, entry.model(), setting);
        Double price = price(entry.price(), setting);
        int perVideo =
                within(entry.perVideo(), medium == Medium.ILLUSTRATION ? 2 : 1, MOST_PER_VIDEO, setting + ".per_video");
        int seconds = medium == Medium.CLIP ? seconds(entry.seconds()) : 0;
        Optional<Service> service = switch (api) {
            case STABILITY -> vendor("stability", "https://api.stability.ai", "Bearer ");
            case FAL -> vendor("fal", "https://queue.fal.run", "Key ");
            case MESHY -> vendor("meshy", "https://api.meshy.ai", "Bearer ");
            case OPENAI, OPENROUTER -> provider(name, setting);
        };
        return service.map(found -> medium == Medium.ILLUSTRATION ? found.withTimeout(PICTURE_TIMEOUT) : found)
                .map(found -> new MediaGenerator(medium, api, found, model, price, perVideo, seconds));
    }

    private static Api api(Medium medium, String name) {
        return switch (medium) {
            case CLIP -> only(Api.FAL, name, medium);
            case MODEL -> only(Api.MESHY, name, medium);
            case ILLUSTRATION ->
                switch (name) {
                    case "" ->
                        throw mistake(
                                "illustration.service",
                                "must be stability, openai, openrouter or a name under models.providers");
                    case "stability" -> Api.STABILITY;
                    case "openrouter" -> Api.OPENROUTER;
                    default -> Api.OPENAI;
                };
        };
    }

    private static Api only(Api api, String name, Medium medium) {
        if (!name.isEmpty() && !name.equalsIgnoreCase(api.name())) {
            throw mistake(medium.label() + ".service", "must be " + plain(api.name()));
        }
        return api;
    }

    private static String model(Api api, @Nullable String typed, String setting) {
        String usual = switch (api) {
            case STABILITY -> "core";
            case OPENAI -> "gpt-image-1-mini";
            case OPENROUTER -> "";
            case FAL -> "fal-ai/ltx-2.3/text-to-video/fast";
            case MESHY -> "latest";
        };
        String model = requireNonNullElse(typed, usual).strip();
        if (api == Api.STABILITY && !Stability.MODELS.contains(plain(model))) {
            throw mistake(setting + ".model", "must be one of " + String.join(", ", Stability.MODELS));
        }
        if (!model.matches("\\w[\\w.:@/-]{0,200}") || model.contains("..")) {
            throw mistake(setting + ".model", "must be the id of one of the service's models");
        }
        return api == Api.STABILITY ? plain(model) : model;
    }

    private Optional<SafetyCheck> check(GeneratorsSection.Check entry) {
        if (plain(entry.check()).equals("owner")) {
            return Optional.empty();
        }
        SafetyCheck.Kind kind = Labelled.parse(SafetyCheck.Kind.class, plain(entry.check()))
                .orElseThrow(() -> mistake("safety.check", "must be moderation, vision or owner"));
        String model = requireNonNullElse(
                        entry.model(), kind == SafetyCheck.Kind.MODERATION ? "omni-moderation-latest" : "")
                .strip();
        if (model.isEmpty() || model.startsWith("text-moderation")) {
            throw mistake("safety.model", "must name a model that can see pictures");
        }
        Double price = price(entry.price(), "safety");
        return provider(plain(requireNonNullElse(entry.service(), "openai")), "safety")
                .map(service -> new SafetyCheck(kind, service, model, price));
    }

    private Optional<Service> vendor(String name, String url, String prefix) {
        String stem = "BOWERBIRD_" + name.toUpperCase(Locale.ROOT);
        Optional<Service> service = ServiceSettings.key(settings, stem + "_KEY")
                .map(key -> Service.at(name, ServiceSettings.url(settings, stem + "_URL", url))
                        .withKey("Authorization", prefix, key));
        if (service.isEmpty()) {
            lacks.add("The generator %s is not used, because %s_KEY is not set.".formatted(name, stem));
        }
        return service;
    }

    private Optional<Service> provider(String name, String setting) {
        Optional<Service> service = ServiceSettings.modelProvider(settings, name);
        if (service.isEmpty()) {
            lacks.add(
                    "generators.%s is not used, because its service is no provider of models, or has no key. See docs/models.md."
                            .formatted(setting));
        }
        return service;
    }

    private static int seconds(@Nullable Integer typed) {
        int seconds = requireNonNullElse(typed, SHORTEST_CLIP);
        if (seconds < SHORTEST_CLIP || seconds > LONGEST_CLIP || seconds % 2 == 1) {
            throw mistake("clip.seconds", "must be 6, 8 or 10");
        }
        return seconds;
    }

    private static @Nullable Double price(@Nullable Double typed, String setting) {
        if (typed != null && !(typed >= 0 && typed <= HIGHEST_PRICE)) {
            throw mistake(setting + ".price", "must be from 0 to %d dollars".formatted(HIGHEST_PRICE));
        }
        return typed;
    }

    private static String words(@Nullable String typed, String usual, int longest, String setting) {
        String text = requireNonNullElse(typed, usual)
                .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
                .strip();
        if (text.length() > longest || text.codePoints().noneMatch(Character::isLetter)) {
            throw mistake(setting, "must be some words, of %d characters at most".formatted(longest));
        }
        return text;
    }

    private static String plain(@Nullable String typed) {
        return requireNonNullElse(typed, "").strip().toLowerCase(Locale.ROOT);
    }
}
