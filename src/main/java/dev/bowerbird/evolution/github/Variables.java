package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.remote.Addresses;

/** The variables that a workflow's command cannot do without. */
final class Variables {
    private Variables() {}

    static String required(Settings settings, String name) {
        return settings.variable(name)
                .orElseThrow(() -> new BadInputException(name + " is not set. docs/github.md says what it holds."));
    }

    static String token(Settings settings, String name) {
        return Addresses.token(required(settings, name), name);
    }
}
