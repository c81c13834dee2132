package dev.bowerbird.web.access;

import dev.bowerbird.alerts.DeskAddress;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import java.net.URI;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the environment says of who may come in.
 *
 * @param exposure why other machines can reach the server, or null if they cannot
 * @param names the host names, beyond loopback and bare addresses, under which it answers
 */
record AccessSettings(
        @Nullable String exposure,
        Set<String> names,
        @Nullable URI publicUrl,
        @Nullable Secret password,
        @Nullable Secret token,
        @Nullable Secret trigger,
        @Nullable Secret mutator,
        @Nullable Secret metrics) {

    static final String MUTATOR_TOKEN = "BOWERBIRD_MUTATOR_TOKEN";
    static final String METRICS_TOKEN = "BOWERBIRD_METRICS_TOKEN";

    AccessSettings {
        requireOfItsOwn(mutator, MUTATOR_TOKEN, "the mutator's routes", Stream.of(password, token, trigger));
        requireOfItsOwn(metrics, METRICS_TOKEN, "the metrics", Stream.of(password, token, trigger, mutator));
    }

    private static void requireOfItsOwn(
            @Nullable Secret narrow, String variable, String opens, Stream<@Nullable Secret> others) {
        if (narrow != null
                && others.anyMatch(other -> other != null && other.fingerprint().equals(narrow.fingerprint()))) {
            throw new BadInputException(
                    "%s is the same as the password or another token, and so would open more than %s. Give it a value of its own."
                            .formatted(variable, opens));
        }
    }

    /** @param host where the server listens */
    static AccessSettings read(Settings settings, String host, @Nullable String trigger) {
        Optional<URI> publicUrl = DeskAddress.configured(settings);
        Set<String> names = new HashSet<>(DeskAddress.spaceHosts(settings));
        publicUrl.map(URI::getHost).ifPresent(names::add);
        settings.variable("BOWERBIRD_ALLOWED_HOSTS").stream()
                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                .filter(typed -> !typed.isEmpty())
                .map(AccessSettings::hostName)
                .forEach(names::add);
        String exposure = exposure(host, names);
        names.add(Hosts.nameOf(host));
        return new AccessSettings(
                exposure,
                Set.copyOf(names),
                publicUrl.orElse(null),
                secret(settings, "BOWERBIRD_PASSWORD"),
                secret(settings, "BOWERBIRD_TOKEN"),
                trigger == null ? null : new Secret(trigger.strip()),
                secret(settings, MUTATOR_TOKEN),
                secret(settings, METRICS_TOKEN));
    }

    AccessSettings withMutator(String typed) {
        return new AccessSettings(
                exposure,
                names,
                publicUrl,
                password,
                token,
                trigger,
                new Secret(PasswordHash.admit(typed.strip(), MUTATOR_TOKEN)),
                metrics);
    }

    boolean exposed() {
        return exposure != null;
    }

    /** A bare address is safe: only a name can be pointed at this server by another site. */
    boolean answersAt(String host) {
        return Hosts.loopback(host)
                || names.contains(Hosts.nameOf(host))
                || (exposed() && Hosts.literal(host).isPresent());
    }

    private static @Nullable String exposure(String host, Set<String> names) {
        if (!Hosts.loopback(host)) {
            return "it would listen at " + host;
        }
        return names.stream()
                .filter(name -> !Hosts.loopback(name))
                .findFirst()
                .map(name -> "it would answer as " + name)
                .orElse(null);
    }

    private static String hostName(String typed) {
        String name = Hosts.nameOf(typed);
        if (!name.matches("[\\w.-]+|\\[[\\p{XDigit}:.]+]")) {
            throw new BadInputException(
                    "BOWERBIRD_ALLOWED_HOSTS will not do. List whole names, as in \"studio.example.org, laptop.local\".");
        }
        return name;
    }

    private static @Nullable Secret secret(Settings settings, String variable) {
        return settings.variable(variable)
                .map(text -> new Secret(PasswordHash.admit(text, variable)))
                .orElse(null);
    }
}
