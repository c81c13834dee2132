package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.Terms;
import dev.bowerbird.signals.Leads;
import dev.bowerbird.signals.Reading;
import dev.bowerbird.signals.SignalSettings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an agent can draw on: the library's documents, and the channel's feeds and calendars. */
@Singleton
public class Sources {
    public static final int MOST_FOUND = 20;
    private static final int LONGEST_QUERY = 400;
    private static final Pattern SUBSCRIPTION = Pattern.compile("(feed|calendar):\\d+");

    @RegisterForReflection
    public enum SourceKind implements Labelled {
        DOCUMENT,
        FEED,
        CALENDAR
    }

    /**
     * One source. An address may hold a token, so none is shown.
     *
     * @param id a document's path in the library, or such as "feed:1" for the first feed of the settings
     * @param problem why it, or a part of it, cannot be read
     */
    @RegisterForReflection
    public record AgentSource(
            String id,
            SourceKind kind,
            String title,
            int passages,
            @Nullable String problem) {}

    /** A paragraph of a document, an entry of a feed or a coming event of a calendar. */
    @RegisterForReflection
    public record SourcePassage(String source, String heading, String text) {}

    @RegisterForReflection
    public record SourceText(AgentSource source, List<SourcePassage> passages) {}

    private final Library library;
    private final Leads leads;
    private final Settings settings;
    private final StudioFolder studio;
    private final Clock clock;

    Sources(Library library, Leads leads, Settings settings, StudioFolder studio, Clock clock) {
        this.library = library;
        this.leads = leads;
        this.settings = settings;
        this.studio = studio;
        this.clock = clock;
    }

    public Uni<List<AgentSource>> list(Channel channel) {
        return documents()
                .chain(documents -> subscriptions(channel)
                        .map(read -> Stream.concat(
                                        documents.stream(), read.stream().map(SourceText::source))
                                .toList()));
    }

    /** The library's passages with most of the words, then the entries that have all of them. */
    public Uni<List<SourcePassage>> search(Channel channel, String words) {
        return searchDocuments(words, MOST_FOUND)
                .chain(found -> subscriptions(channel).map(read -> {
                    List<String> terms = Terms.of(words);
                    Stream<SourcePassage> entries = read.stream()
                            .flatMap(source -> source.passages().stream())
                            .filter(entry -> !terms.isEmpty()
                                    && Terms.of(entry.heading() + " " + entry.text())
                                            .containsAll(terms))
                            .limit(MOST_FOUND);
                    return Stream.concat(found.stream(), entries).toList();
                }));
    }

    /** Fails with {@link MissingException}, also for a document that the owner has excluded. */
    public Uni<SourceText> read(Channel channel, String id) {
        Uni<Optional<SourceText>> found = SUBSCRIPTION.matcher(id).matches()
                ? subscriptions(channel)
                        .map(all -> all.stream()
                                .filter(text -> text.source().id().equals(id))
                                .findFirst())
                : Workers.blocking(() -> library.consult(shelf -> Optional.of(id)
                        .filter(shelf.documents()::contains)
                        .map(shelf::article)
                        .map(Sources::textOf)));
        return found.map(text -> text.orElseThrow(() -> new MissingException(
                "There is no source \"%s\". List them to see their names.".formatted(Excerpts.head(id, 80)))));
    }

    Uni<List<AgentSource>> documents() {
        return Workers.blocking(() -> library.consult(shelf -> shelf.documents().stream()
                .map(file -> textOf(shelf.article(file)).source())
                .toList()));
    }

    Uni<List<SourcePassage>> searchDocuments(String words, int most) {
        return Workers.blocking(() -> {
            if (words.isBlank() || words.length() > LONGEST_QUERY) {
                throw new BadInputException("Search for a few words, of up to %d characters.".formatted(LONGEST_QUERY));
            }
            return library.consult(shelf -> shelf.passagesLike(words, most).stream()
                    .flatMap(article -> textOf(article).passages().stream())
                    .toList());
        });
    }

    private Uni<List<SourceText>> subscriptions(Channel channel) {
        return Workers.blocking(() -> SignalSettings.of(settings, channel)).chain(named -> {
            List<String> feeds = SignalSettings.filled(named.feeds());
            return leads.read(channel, clock.instant(), feeds, SignalSettings.filled(named.calendars()), studio.root())
                    .map(readings -> IntStream.range(0, readings.size())
                            .mapToObj(index -> index < feeds.size()
                                    ? textOf(SourceKind.FEED, index + 1, readings.get(index))
                                    : textOf(SourceKind.CALENDAR, index - feeds.size() + 1, readings.get(index)))
                            .toList());
        });
    }

    private static SourceText textOf(SourceKind kind, int number, Reading reading) {
        String id = kind.label() + ":" + number;
        List<String> failures = reading.sensed().failures();
        List<SourcePassage> entries = reading.sensed().leads().stream()
                .map(lead -> new SourcePassage(id, lead.topic(), lead.summary()))
                .toList();
        return new SourceText(
                new AgentSource(
                        id,
                        kind,
                        reading.name(),
                        entries.size(),
                        failures.isEmpty() ? null : String.join(" ", failures)),
                entries);
    }

    private static SourceText textOf(Article article) {
        return new SourceText(
                new AgentSource(
                        article.file(),
                        SourceKind.DOCUMENT,
                        article.title(),
                        article.passages().size(),
                        null),
                article.passages().stream()
                        .map(passage -> new SourcePassage(article.file(), passage.heading(), passage.text()))
                        .toList());
    }
}
