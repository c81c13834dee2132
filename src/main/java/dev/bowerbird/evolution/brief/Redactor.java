package dev.bowerbird.evolution.brief;

import dev.bowerbird.core.Excerpts;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes out of people's and models' words whatever could be a secret, or could tell whose channel this is. */
final class Redactor {
    private static final String REMOVED = "[removed]";
    private static final int MOST_CHARACTERS = 400;
    private static final int MOST_READ = 20_000;

    /** Every new studio's channel has this id, so it names nobody, and it is a common word. */
    private static final String USUAL_CHANNEL = "main";

    /** Addresses, e-mail addresses and handles; item ids; and long runs of letters and digits, such as keys and ids. */
    private static final Pattern TELLING = Pattern.compile(
            "\\S*(?:://|www\\.|@\\w)\\S*|[\\w-]+-\\d{4}-\\d\\d-\\d\\d-\\d+|(?=[\\w+/=.-]*\\d)[\\w+/=.-]{20,}|[\\w+/=-]{32,}|\\bUC[\\w-]{22}");

    private final List<String> secrets;
    private final List<Pattern> channels;

    Redactor(Collection<String> secrets, List<String> channels) {
        this.secrets = secrets.stream()
                .filter(secret -> !secret.isBlank())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        this.channels = channels.stream()
                .filter(id -> !id.equals(USUAL_CHANNEL))
                .map(id -> Pattern.compile("(?i)(?<![\\p{L}\\d])" + Pattern.quote(id) + "(?![\\p{L}\\d])"))
                .toList();
    }

    /** One short line. */
    String remark(String text) {
        String clean = Stream.of(Excerpts.head(withoutSecrets(text), MOST_READ).split("[\\s\\p{Cc}]+", -1))
                .map(word -> word.length() > MOST_CHARACTERS
                        ? REMOVED
                        : TELLING.matcher(word).replaceAll(REMOVED))
                .collect(Collectors.joining(" "));
        for (Pattern channel : channels) {
            clean = channel.matcher(clean).replaceAll(REMOVED);
        }
        return Excerpts.head(clean.strip(), MOST_CHARACTERS);
    }

    /** For a text that must otherwise stay as it is. */
    String withoutSecrets(String text) {
        String clean = text;
        for (String secret : secrets) {
            clean = clean.replace(secret, REMOVED);
        }
        return clean;
    }
}
