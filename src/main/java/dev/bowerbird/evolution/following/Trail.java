package dev.bowerbird.evolution.following;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the studio remembers of a branch that it follows.
 *
 * @param head the commit that it last read
 * @param refused by variant, the fingerprint of the version that failed the gate
 */
@RegisterForReflection
record Trail(@Nullable String head, Map<String, String> refused) {
    static final Trail NEW = new Trail(null, Map.of());

    Trail {
        refused = Map.copyOf(refused);
    }

    Trail at(@Nullable String commit) {
        return new Trail(commit, refused);
    }

    boolean hasRefused(Offer offer) {
        return offer.fingerprint().equals(refused.get(offer.variant()));
    }

    Trail refusing(Offer offer) {
        Map<String, String> more = new HashMap<>(refused);
        more.put(offer.variant(), offer.fingerprint());
        return new Trail(head, more);
    }
}
