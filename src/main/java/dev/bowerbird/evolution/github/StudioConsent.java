package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Addresses;
import dev.bowerbird.evolution.remote.Service;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Asks the studio whether a variant may be merged now. It refuses the mutator's brief during a halt. */
final class StudioConsent {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private StudioConsent() {}

    /** Empty only when the studio has said that it runs and has room. Blocking. */
    static Optional<String> objection(Settings settings) {
        Service.Reply reply;
        try {
            String address = Addresses.web(Variables.required(settings, Trigger.URL), Trigger.URL);
            String token = Variables.token(settings, "BOWERBIRD_MUTATOR_TOKEN");
            reply = new Service(address, token, Map.of("Authorization", "Bearer " + token), PATIENCE)
                    .send("GET", "/api/v1/mutator/brief", null);
        } catch (BadInputException | WorkFailedException e) {
            return Optional.of("The studio could not be asked about a halt. " + e.getMessage());
        }
        // The reason for a halt is the owner's own, and this is shown in public.
        if (reply.status() == 409) {
            return Optional.of("The studio has halted evolution.");
        }
        if (!reply.succeeded() || !reply.body().has("room")) {
            return Optional.of("The studio could not be asked about a halt. It answered %d.".formatted(reply.status()));
        }
        return reply.body().path("room").asBoolean()
                ? Optional.empty()
                : Optional.of("The studio has no room for another variant.");
    }
}
