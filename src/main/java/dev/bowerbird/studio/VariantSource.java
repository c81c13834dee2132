package dev.bowerbird.studio;

import io.smallrye.mutiny.Uni;
import java.util.List;

/** Where new variants come from, if the studio follows anyone. */
public interface VariantSource {
    /** Adopts what is new, and gives what the owner should know. It never fails, and is safe to repeat. */
    Uni<List<String>> pull();
}
