package dev.bowerbird.evolution.remote;

import dev.bowerbird.core.BadInputException;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the addresses to which a token may be sent. No message quotes one, since it may hold a password. */
public final class Addresses {
    private static final Pattern SAFE = Pattern.compile(
            "(?i)(https://[a-z\\d][a-z\\d.-]*|http://(localhost|127\\.0\\.0\\.1|\\[::1]))(:\\d{1,5})?(/[\\w./~+-]*)?");

    private Addresses() {}

    /** Without a slash at the end. An address without a scheme is taken to be https. */
    public static String web(String typed, String setting) {
        String address = (typed.contains("://") ? typed : "https://" + typed).replaceFirst("/+$", "");
        if (address.contains("@") || address.contains("?")) {
            throw new BadInputException(
                    "%s must be an https address with no user, password or query. A token has a variable of its own."
                            .formatted(setting));
        }
        if (!SAFE.matcher(address).matches() || URI.create(address).getHost() == null) {
            throw new BadInputException(setting + " must be an https address, or http on this machine.");
        }
        int colon = address.indexOf(':');
        return address.substring(0, colon).toLowerCase(Locale.ROOT) + address.substring(colon);
    }

    /** A token that a header can carry. */
    public static String token(String typed, String setting) {
        if (!typed.matches("[\\x20-\\x7e]+")) {
            throw new BadInputException(setting + " holds a line break or a letter beyond ASCII. Paste it again.");
        }
        return typed;
    }
}
