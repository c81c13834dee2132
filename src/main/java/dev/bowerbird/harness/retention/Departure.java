package dev.bowerbird.harness.retention;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;

/**
 * The sentence at which most viewers left one video.
 *
 * @param share of the viewers at the start
 */
@RegisterForReflection
public record Departure(String item, String videoId, LocalDate published, Sentence sentence, double share) {}
