package dev.bowerbird.harness.retention;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * A sentence of a rendered video, from its first word until the next sentence begins. Times are in seconds.
 *
 * @param scene counted from 1, as in the storyboard
 */
@RegisterForReflection
public record Sentence(int scene, String text, double start, double end) {}
