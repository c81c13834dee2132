package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;

/** A part of a picture as it is seen upright, in shares of its width and height from the top left. */
@RegisterForReflection
public record Region(double x, double y, double width, double height) {}
