package dev.bowerbird.alerts;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the owner opens the desk: at BOWERBIRD_PUBLIC_URL, at its Space, or else where this process serves it. */
@Singleton
public class DeskAddress {
    private static final String VARIABLE = "BOWERBIRD_PUBLIC_URL";

    private final Settings settings;
    private volatile @Nullable URI served;

    DeskAddress(Settings settings) {
        this.settings = settings;
    }

    public void servedAt(URI address) {
        served = address;
    }

    public Optional<URI> find() {
        return configured(settings).or(() -> Optional.ofNullable(served));
    }

    /** Scheme, host and port, in lower case and with no slash after them. */
    public static Optional<URI> configured(Settings settings) {
        return settings.variable(VARIABLE)
                .or(() -> spaceHosts(settings).stream().findFirst().map(host -> "https://" + host))
                .map(DeskAddress::parse);
    }

    /** The names under which a Hugging Face Space is served. Empty anywhere else. */
    public static List<String> spaceHosts(Settings settings) {
        return settings.variable("SPACE_HOST").stream()
                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                .map(host -> host.toLowerCase(Locale.ROOT))
                .filter(host -> host.matches("[a-z0-9][a-z0-9.-]*"))
                .toList();
    }

    private static URI parse(String typed) {
        String advice =
                VARIABLE + " will not do. Give the desk's address with no path, as in https://studio.example.org.";
        try {
            URI address = new URI(typed.toLowerCase(Locale.ROOT).replaceFirst("/$", ""));
            if (address.getHost() == null || !address.toString().matches("https?://[^/?#@]+")) {
                throw new BadInputException(advice);
            }
            return address;
        } catch (URISyntaxException mayQuoteAPassword) {
            throw new BadInputException(advice);
        }
    }
}
