package dev.bowerbird.library;

import dev.bowerbird.item.Region;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Something that the owner has named in a picture, and where it is. */
@RegisterForReflection
public record Mark(String label, Region at) {}
