package dev.bowerbird.harness.imports;

import io.quarkus.runtime.annotations.RegisterForReflection;

/** A line of the table's file, from 1, that was not used. */
@RegisterForReflection
public record Skipped(int line, String reason) {}
