package dev.bowerbird.studio;

import dev.bowerbird.core.Workers;
import dev.bowerbird.ideas.AskedTopic;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.LibrarySignals;
import dev.bowerbird.signals.Prospector;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.research.Finding;
import dev.bowerbird.signals.research.Research;
import dev.bowerbird.signals.research.Source;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Finds passages to write from for a subject that came from outside the library: in it, on a page, or in Wikipedia. */
@Singleton
class SourceFinder {
    /** Passages on the subject, best first, or why there are none. */
    record Found(List<Signal.Uncovered> passages, String whyNone) {
        static Found none(String why) {
            return new Found(List.of(), why);
        }
    }

    private final Library library;
    private final Research research;
    private final Prospectors prospectors;

    SourceFinder(Library library, Research research, Prospectors prospectors) {
        this.library = library;
        this.research = research;
        this.prospectors = prospectors;
    }

    /** A feed's entry is about its own page. Other leads name a subject, which the owner's library may cover. */
    Uni<Found> forLead(Signal.Lead lead, Day day, List<Signal.Uncovered> shelved, Set<String> covered) {
        URI link = lead.link();
        String about = lead.topic() + " " + lead.summary();
        if (lead.kind() == Signal.Lead.Kind.FEED && link != null) {
            return onPage(link, Trust.UNTRUSTED, about, day, covered);
        }
        return otherwise(
                inLibrary(lead.subject(), day, shelved, 1),
                () -> research.ofLead(day.channel(), lead).chain(finding -> read(finding, about, day, covered)));
    }

    Uni<Found> onPage(URI page, Trust trust, String about, Day day, Set<String> covered) {
        return research.ofPage(day.channel(), page, trust).chain(finding -> read(finding, about, day, covered));
    }

    Uni<Found> inWikipedia(String subject, Day day, Set<String> covered) {
        return research.ofTopic(day.channel(), subject).chain(finding -> read(finding, subject, day, covered));
    }

    Uni<Found> inLibrary(String subject, Day day, List<Signal.Uncovered> shelved, int wanted) {
        AskedTopic topic = new AskedTopic(subject);
        return Workers.blocking(() -> library.consult(shelf -> {
            List<Signal.Uncovered> passages = topic.passages(shelved, shelf).stream()
                    .filter(found ->
                            prospectors.wouldBeAbout(topic, shelf.article(found.file()), found.prospect(), day))
                    .limit(wanted)
                    .toList();
            return new Found(
                    passages,
                    topic.mentionedIn(shelf)
                            ? "The library mentions it only in passing, or in passages that are used or unfit."
                            : "The library does not mention it.");
        }));
    }

    private Uni<Found> read(Finding finding, String about, Day day, Set<String> covered) {
        return switch (finding) {
            case Finding.NotFound(String reason) -> Uni.createFrom().item(Found.none(reason));
            case Finding.Found(Source source) ->
                Workers.blocking(() -> passagesOf(source.article(), about, day, covered));
        };
    }

    private Found passagesOf(Article article, String about, Day day, Set<String> covered) {
        Prospector prospector = prospectors.of(day);
        List<Signal.Uncovered> unused = prospector.prospects(article).stream()
                .filter(prospect -> LibrarySignals.isOpen(prospect, covered))
                .map(prospect -> new Signal.Uncovered(article.file(), prospect))
                .toList();
        if (unused.isEmpty()) {
            return Found.none(prospector
                    .whyNothing(article)
                    .orElse("Every passage of %s that can make a video has one.".formatted(article.file())));
        }
        return new Found(new AskedTopic(about).closestFirst(unused, article), "");
    }

    private static Uni<Found> otherwise(Uni<Found> first, Supplier<Uni<Found>> second) {
        return first.chain(found -> found.passages().isEmpty()
                ? second.get().map(next -> new Found(next.passages(), found.whyNone() + " " + next.whyNone()))
                : Uni.createFrom().item(found));
    }
}
