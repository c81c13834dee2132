package dev.bowerbird.evolution.remote;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.config.ConfigProvider;

/** The branch that the studio's variants follow. */
public record Upstream(GitRemote remote, String branch) {
    public static final String VARIABLE = "BOWERBIRD_VARIANTS_REMOTE";

    /** Whether one is named, usable or not. */
    public static boolean named() {
        return value(VARIABLE).isPresent();
    }

    public static Optional<Upstream> read() {
        String branch = "BOWERBIRD_VARIANTS_BRANCH";
        return value(VARIABLE)
                .map(address -> new Upstream(
                        GitRemote.of(
                                address,
                                VARIABLE,
                                value("BOWERBIRD_VARIANTS_TOKEN").orElse(null)),
                        GitRemote.branch(value(branch).orElse("main"), branch)));
    }

    @Override
    public String toString() {
        return "%s of %s".formatted(branch, remote);
    }

    private static Optional<String> value(String variable) {
        return ConfigProvider.getConfig()
                .getOptionalValue(variable.toLowerCase(Locale.ROOT).replace('_', '.'), String.class)
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }
}
