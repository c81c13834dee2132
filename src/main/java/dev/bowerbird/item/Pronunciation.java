package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;

/** A word or name that is captioned as {@code written} and spoken as {@code said}. */
@RegisterForReflection
public record Pronunciation(String written, String said) {}
