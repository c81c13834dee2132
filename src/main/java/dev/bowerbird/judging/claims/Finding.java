package dev.bowerbird.judging.claims;

import dev.bowerbird.item.claims.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one claim.
 *
 * @param evidence the passage that is quoted, if one is
 * @param quote a part of that passage's text, letter for letter, or empty
 * @param support the model's probability that the claim follows; a rule can refuse a claim that the model believes
 */
public record Finding(Verdict verdict, @Nullable Evidence evidence, String quote, String reason, double support) {}
