package dev.bowerbird.signals.research;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.library.Article;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.SignalSettings;
import dev.bowerbird.signals.text.Keywords;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.wikipedia.Edition;
import dev.bowerbird.signals.wikipedia.Encyclopedia;
import dev.bowerbird.signals.wikipedia.Wikimedia;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds a source for what the library lacks, and stores it. Outages and unfit pages come back as
 * {@link Finding.NotFound}; a {@code Uni} fails only for a bug or a full disk. Asking again fetches again.
 */
@Singleton
public class Research {
    private static final int MOST_MEGABYTES = 10;
    private static final int ARTICLES_A_CLAIM = 2;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

    /** With the wait for a turn at Wikipedia, and the reading of what was fetched. */
    private static final Duration TIME_IN_ALL = Duration.ofSeconds(60);

    private final Settings settings;
    private final Fetcher fetcher;
    private final Wikimedia wikimedia;
    private final Clock clock;
    private final SourceStore store;

    public Research(StudioFolder studio, Settings settings, Fetcher fetcher, Wikimedia wikimedia, Clock clock) {
        this.settings = settings;
        this.fetcher = fetcher;
        this.wikimedia = wikimedia;
        this.clock = clock;
        this.store = new SourceStore(studio);
    }

    /** The article about the topic in the Wikipedia of the channel's language. */
    public Uni<Finding> ofTopic(Channel channel, String topic) {
        String line = PlainText.topic(topic);
        return attempt("Wikipedia gave nothing on \"%s\"".formatted(line), () -> {
            if (!SignalSettings.of(settings, channel).researches()) {
                throw new BadInputException("research is set to false in studio.yaml.");
            }
            if (Keywords.essence(line).isEmpty()) {
                throw new BadInputException("it has no words to look up.");
            }
            return new TopicSearch(new Encyclopedia(wikimedia, Edition.of(settings, channel)), line, channel).find();
        });
    }

    /** A page in HTML, PDF, text or Markdown. A Wikipedia article is read through the API, under its licence. */
    public Uni<Finding> ofPage(Channel channel, URI address, Trust trust) {
        Optional<URI> parsed = Addresses.parse(address.toString());
        String name = parsed.map(Addresses::pageName).orElse("The address");
        return attempt(name + " cannot serve as a source", () -> {
            URI page = Addresses.typed(address.toString());
            return Edition.of(settings, channel)
                    .holding(page, trust)
                    .map(edition -> article(edition, Edition.titleIn(page)))
                    .orElseGet(() -> page(page, trust))
                    .map(Finding.Found::new);
        });
    }

    /** The lead's own page if it has a fit one, or else Wikipedia's article on its subject. */
    public Uni<Finding> ofLead(Channel channel, Signal.Lead lead) {
        URI link = lead.link();
        if (link == null) {
            return ofTopic(channel, lead.subject());
        }
        return ofPage(channel, link, Trust.UNTRUSTED).chain(linked -> switch (linked) {
            case Finding.Found _ -> Uni.createFrom().item(linked);
            case Finding.NotFound(String reason) ->
                ofTopic(channel, lead.subject())
                        .map(searched -> searched instanceof Finding.NotFound(String more)
                                ? new Finding.NotFound(reason + " " + more)
                                : searched);
        });
    }

    /** The English Wikipedia's best matches for a claim's words. They are not stored. Unlike the rest, it fails in an outage. */
    public Uni<List<Article>> ofClaim(Channel channel, String claim) {
        return Workers.blocking(() -> {
                    Edition edition = Edition.of(settings, channel);
                    if (!SignalSettings.of(settings, channel).researches()) {
                        throw new BadInputException("research is set to false in studio.yaml.");
                    }
                    if (!edition.code().equals("en")) {
                        throw new BadInputException("the channel's edition is not the English one.");
                    }
                    return edition;
                })
                .chain(edition -> new Encyclopedia(wikimedia, edition)
                        .search(PlainText.line(claim))
                        .chain(hits -> Joins.inTurn(
                                hits.stream().limit(ARTICLES_A_CLAIM).toList(),
                                hit -> unlessUnfit(edition, hit.title()))))
                .map(articles -> articles.stream().flatMap(Optional::stream).toList());
    }

    /** The source that was found under this name, in this run or an earlier one. Blocks. */
    public Optional<Source> stored(String name) {
        return store.find(name);
    }

    private Uni<Source> article(Edition edition, String title) {
        return new Encyclopedia(wikimedia, edition)
                .read(title)
                .chain(found -> Workers.blocking(() -> {
                    Encyclopedia.Entry entry = found.orElseThrow(
                            () -> new BadInputException("there is no such article. Check the address."));
                    if (entry.disambiguation()) {
                        throw new BadInputException(
                                "it only lists the meanings of a word. Give the address of one of them.");
                    }
                    return Extracts.source(entry, edition);
                }));
    }

    private Uni<Optional<Article>> unlessUnfit(Edition edition, String title) {
        return article(edition, title)
                .map(source -> Optional.of(source.article()))
                .onFailure(BadInputException.class)
                .recoverWithItem(Optional.empty());
    }

    private Uni<Source> page(URI address, Trust trust) {
        if (trust == Trust.UNTRUSTED && settings.offline()) {
            throw new WorkFailedException("links are not followed while BOWERBIRD_OFFLINE is set.");
        }
        return fetcher.fetch(new Fetcher.Request(address, trust, MOST_MEGABYTES, TIME_LIMIT))
                .chain(download -> Workers.blocking(
                        () -> Pages.source(download, Objects.requireNonNullElse(download.address(), address))));
    }

    /** The search is set up on a worker, since it reads the settings. */
    private Uni<Finding> attempt(String failed, Supplier<Uni<Finding>> search) {
        return Workers.blocking(search::get)
                .chain(searching -> searching)
                .ifNoItem()
                .after(TIME_IN_ALL)
                .failWith(() -> new WorkFailedException("it took over %d seconds.".formatted(TIME_IN_ALL.toSeconds())))
                .onFailure(Failures::expected)
                .recoverWithItem(failure -> new Finding.NotFound(failed + ": " + Failures.describe(failure)))
                .chain(finding -> Workers.blocking(() -> {
                    if (finding instanceof Finding.Found(Source source)) {
                        store.save(source, clock.instant());
                    }
                    return finding;
                }));
    }
}
