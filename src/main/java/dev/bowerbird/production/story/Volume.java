package dev.bowerbird.production.story;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What is stored of a volume. Its episodes are the items themselves.
 *
 * @param arc fixed when the volume begins, so that neither a setting nor an upgrade bends it halfway
 * @param excused the owner has let the series go on after it, whatever its quality
 */
@RegisterForReflection
public record Volume(int number, Arc arc, boolean excused) {}
