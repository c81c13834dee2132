package dev.bowerbird.providers.web;

import dev.bowerbird.core.BadInputException;
import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads web addresses as people and feeds write them, and names them without their secrets. */
public final class Addresses {
    private static final int LONGEST = 4000;
    private static final int HIGHEST_PORT = 65_535;
    private static final Pattern PARTS = Pattern.compile("(?is)(https?|webcals?|feed)://([^/?#]*@)?([^/?#]*)([^#]*).*");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[^\\w\\-.~:/?@!$&'()*+,;=%]|%(?!\\p{XDigit}{2})");

    /** Only parameters that choose a page are kept in its name, since a secret can be called anything. */
    private static final Pattern PAGE_PARAMETER = Pattern.compile(
            "(?i)(p|v|id|page|title|lang|(page|post|article|story|item|news|doc|cur|old)_?(id)?)=[^&]{1,80}");

    private static final Pattern PLAIN_FILE_NAME = Pattern.compile("[a-zA-Z_-]{1,24}\\d{0,4}\\.(ics|rss|atom|xml|rdf)");

    private Addresses() {}

    /** Whether the text is meant as an address rather than as a file's path. */
    public static boolean isAddress(String typed) {
        return typed.strip().matches("(?is)[a-z][a-z0-9+.-]+://.*");
    }

    /** An http or https address, without its fragment. Empty for any other scheme, or for nonsense. */
    public static Optional<URI> parse(String typed) {
        Matcher parts = PARTS.matcher(typed.strip());
        if (typed.length() > LONGEST || !parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1).equalsIgnoreCase("http") ? "http" : "https";
        String user = parts.group(2) == null ? "" : escaped(parts.group(2)).replaceAll("@(?=.)", "%40");
        try {
            String host = IDN.toASCII(parts.group(3)).toLowerCase(Locale.ROOT);
            URI address = new URI(scheme + "://" + user + host + escaped(parts.group(4)));
            return Optional.of(address).filter(_ -> address.getHost() != null && address.getPort() <= HIGHEST_PORT);
        } catch (URISyntaxException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** As {@link #parse}, for an address that the owner typed. */
    public static URI typed(String typed) {
        // The text is not quoted, as it may hold a password.
        return parse(typed)
                .orElseThrow(
                        () -> new BadInputException("it is not a web address. Begin it with https:// or http://."));
    }

    /** A link that may be relative to the base. */
    public static Optional<URI> resolve(@Nullable URI base, String link) {
        if (base == null || link.strip().matches("(?is)[a-z][a-z0-9+.-]*:.*")) {
            return parse(link);
        }
        try {
            String relative = escaped(link.strip().replaceFirst("(?s)#.*", ""));
            // URI.resolve would drop the last part of the path before a bare query.
            URI resolved = base.resolve(relative.startsWith("?") ? base.getRawPath() + relative : relative);
            return parse(resolved.toString());
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** A page's address, fit to publish: no user, password, session or tracking parameter. */
    public static String pageName(URI address) {
        String query = Stream.ofNullable(address.getRawQuery())
                .flatMap(Pattern.compile("&")::splitAsStream)
                .filter(PAGE_PARAMETER.asMatchPredicate())
                .collect(Collectors.joining("&"));
        String path = address.getRawPath().replaceAll(";[^/]*=[^/]*", "");
        return origin(address) + path + (query.isEmpty() ? "" : "?" + query);
    }

    /** A feed's or calendar's host and file name. The path is left out, since private ones keep their key there. */
    public static String sourceName(URI address) {
        String path = address.getRawPath();
        String file = path.substring(path.lastIndexOf('/') + 1);
        return hostAndPort(address) + (PLAIN_FILE_NAME.matcher(file).matches() ? " (" + file + ")" : "");
    }

    public static String origin(URI address) {
        return address.getScheme() + "://" + hostAndPort(address);
    }

    /** The text as one part of a path or one value of a query. */
    public static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    private static String hostAndPort(URI address) {
        return address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort());
    }

    private static String escaped(String text) {
        return NEEDS_ESCAPE.matcher(text).replaceAll(found -> encoded(found.group()));
    }
}
