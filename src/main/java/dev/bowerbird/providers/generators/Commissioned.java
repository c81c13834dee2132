package dev.bowerbird.providers.generators;

import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Generation;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What a generator is asked to make. It names the job, so it holds all that decides the result.
 *
 * @param seconds of a clip; otherwise 0
 */
@RegisterForReflection
public record Commissioned(
        Generation.Medium medium, String service, String model, String prompt, Aspect aspect, int seconds) {}
