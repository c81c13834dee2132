package dev.bowerbird.signals.wikipedia;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.SignalSettings;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One language's Wikipedia, and how this studio reaches it.
 *
 * @param code the first part of its host name, such as "de"
 * @param site its base address, without a closing slash
 * @param pageViews the base address of Wikimedia's metrics
 * @param offline whether only addresses that the owner configured may be called
 */
public record Edition(String code, Base site, Base pageViews, String userAgent, boolean offline) {
    private static final String SITE = "https://{language}.wikipedia.org";
    private static final String PAGE_VIEWS = "https://wikimedia.org/api/rest_v1";
    private static final Pattern WIKIPEDIA_HOST = Pattern.compile("([a-z-]{2,12})(?:\\.m)?\\.wikipedia\\.org");

    /** The user and password that an address may hold are for requests only. */
    public record Base(URI address, boolean configured) {
        URI with(String pathAndQuery) {
            return URI.create(address + pathAndQuery);
        }
    }

    /** Blocks, as it reads the settings. */
    public static Edition of(Settings settings, Channel channel) {
        SignalSettings wanted = SignalSettings.of(settings, channel);
        String language = Locale.forLanguageTag(channel.language()).getLanguage();
        String code = language.equals("nb") ? "no" : language;
        String contact = setting(settings, "BOWERBIRD_CONTACT", wanted.contact())
                .map(text -> " (" + text.replaceAll("[^ -~]|[()]", "") + ")")
                .orElse("");
        return new Edition(
                code,
                base(setting(settings, "BOWERBIRD_WIKIPEDIA_URL", wanted.wikipediaUrl()), SITE, code),
                base(setting(settings, "BOWERBIRD_PAGE_VIEWS_URL", wanted.pageViewsUrl()), PAGE_VIEWS, code),
                Fetcher.USER_AGENT + contact,
                settings.offline());
    }

    /** The edition that has this address among its articles: this one, or that of the language in the address. */
    public Optional<Edition> holding(URI page, Trust trust) {
        boolean typed = trust == Trust.OWNER;
        if (Addresses.pageName(page).startsWith(articles())) {
            return Optional.of(at(code, new Base(site.address(), site.configured() || typed)));
        }
        Matcher host = WIKIPEDIA_HOST.matcher(page.getHost());
        if (!host.matches() || host.group(1).equals("www") || !page.getRawPath().startsWith("/wiki/")) {
            return Optional.empty();
        }
        String language = host.group(1);
        if (language.equals(code) && site.configured()) {
            return Optional.of(this);
        }
        return Optional.of(at(language, new Base(URI.create(SITE.replace("{language}", language)), typed)));
    }

    /** The title in the address of an article. */
    public static String titleIn(URI page) {
        return page.getPath().split("/wiki/", 2)[1].replace('_', ' ');
    }

    public URI article(String title) {
        String path = Addresses.encoded(title.replace(' ', '_'));
        for (String plain : List.of("(", ")", ",", ":", "/", "'", "!")) {
            path = path.replace(Addresses.encoded(plain), plain);
        }
        return URI.create(articles() + path);
    }

    /** The name by which leads and messages call it. */
    public String name() {
        return site.address().getHost();
    }

    private String articles() {
        return Addresses.pageName(site.address()) + "/wiki/";
    }

    private Edition at(String language, Base base) {
        return new Edition(language, base, pageViews, userAgent, offline);
    }

    private static Optional<String> setting(Settings settings, String variable, @Nullable String inFile) {
        return settings.variable(variable).or(() -> Optional.ofNullable(inFile).filter(text -> !text.isBlank()));
    }

    private static Base base(Optional<String> configured, String standard, String code) {
        String address = configured.orElse(standard).strip().replace("{language}", code);
        return new Base(
                Addresses.parse(address.replaceFirst("(/w/api\\.php|/+)$", ""))
                        .orElseThrow(() -> new BadInputException(
                                "wikipedia_url or page_views_url is not a web address. Begin it with https://.")),
                configured.isPresent());
    }
}
