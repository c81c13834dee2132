package dev.bowerbird.publishing.youtube;

import dev.bowerbird.core.BadInputException;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Where Google answers, and how much of it the studio may use. Each comes from a variable, such as
 * {@code BOWERBIRD_YOUTUBE_URL}.
 *
 * @param units the project's daily quota for everything but uploads
 * @param uploads its daily number of uploads
 */
public record YouTubeSettings(String api, String consent, String oauth, int units, int uploads) {
    public static YouTubeSettings read() {
        return new YouTubeSettings(
                address("url", "https://www.googleapis.com"),
                address("consent-url", "https://accounts.google.com/o/oauth2/v2/auth"),
                address("oauth-url", "https://oauth2.googleapis.com"),
                number("daily-units", 10_000),
                number("daily-uploads", 100));
    }

    /** The Analytics API has a host of its own. */
    static String analytics() {
        return address("analytics-url", "https://youtubeanalytics.googleapis.com");
    }

    private static String address(String name, String usual) {
        String address = value(name).orElse(usual).replaceFirst("/+$", "");
        if (!address.matches(
                "(https://[\\w.-]+|http://(localhost|127\\.0\\.0\\.1|\\[::1]))(:\\d{1,5})?(/[\\w./-]*)?")) {
            throw new BadInputException(variable(name) + " must be an https address, or http on this machine.");
        }
        return address;
    }

    private static int number(String name, int usual) {
        String digits = value(name).orElse(String.valueOf(usual)).replaceAll("[, _]", "");
        if (!digits.matches("\\d{1,9}")) {
            throw new BadInputException("%s must be a whole number, such as %d.".formatted(variable(name), usual));
        }
        return Integer.parseInt(digits);
    }

    private static Optional<String> value(String name) {
        return ConfigProvider.getConfig()
                .getOptionalValue("bowerbird.youtube." + name, String.class)
                .map(String::strip);
    }

    private static String variable(String name) {
        return "BOWERBIRD_YOUTUBE_" + name.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
