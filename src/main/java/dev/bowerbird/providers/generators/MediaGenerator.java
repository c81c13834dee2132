package dev.bowerbird.providers.generators;

import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Generation;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Service;
import org.jspecify.annotations.Nullable;

/**
 * A service that makes one medium, as a channel has bound it.
 *
 * @param price in US dollars for each picture, clip or model; null when the owner gave none
 * @param perVideo the most that a video gets without being asked for
 * @param seconds of a clip; otherwise 0
 */
public record MediaGenerator(
        Generation.Medium medium,
        Api api,
        Service service,
        String model,
        @Nullable Double price,
        int perVideo,
        int seconds) {
    /** The manner in which a service is spoken to. */
    public enum Api {
        STABILITY,
        OPENAI,
        OPENROUTER,
        FAL,
        MESHY
    }

    public Commissioned commission(String prompt, Aspect aspect) {
        // A model is the same from every side.
        Aspect asked = medium == Generation.Medium.MODEL ? Aspect.SQUARE : aspect;
        return new Commissioned(medium, service.name(), model, prompt, asked, seconds);
    }

    public Maker maker(Commissioned wanted) {
        return switch (api) {
            case STABILITY -> new Stability(service, wanted, price);
            case OPENAI, OPENROUTER -> new OpenAiImages(service, wanted, price, api == Api.OPENROUTER);
            case FAL -> new Fal(service, wanted, price);
            case MESHY -> new Meshy(service, wanted, price);
        };
    }
}
