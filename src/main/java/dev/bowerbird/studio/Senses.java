package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.imports.Ranks;
import dev.bowerbird.ideas.Pitch;
import dev.bowerbird.ideas.Spotlight;
import dev.bowerbird.ideas.Suppression;
import dev.bowerbird.ideas.Synthesizer;
import dev.bowerbird.ideas.TrackRecord;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.providers.Role;
import dev.bowerbird.signals.Leads;
import dev.bowerbird.signals.LibrarySignals;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.SkySignals;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what there is to say: from the sky, the library and the world outside. */
@Singleton
class Senses {
    private static final int MOST_NOTES_OF_A_KIND = 30;

    /**
     * What was sensed.
     *
     * @param clues the signals that a model gets to see, if one is to give the ideas
     * @param past the videos that are on the channel; none when no idea is to be ranked
     * @param notes a sentence about each file or source that failed or yields nothing
     */
    record Sensing(
            List<Signal> signals,
            List<Synthesizer.Clue> clues,
            LibrarySignals library,
            boolean hasDocuments,
            TrackRecord past,
            Offers offers,
            List<String> notes) {}

    private final Library library;
    private final Leads leads;
    private final Prospectors prospectors;
    private final Observations observations;
    private final Formats formats;

    Senses(Library library, Leads leads, Prospectors prospectors, Observations observations, Formats formats) {
        this.formats = formats;
        this.library = library;
        this.leads = leads;
        this.prospectors = prospectors;
        this.observations = observations;
    }

    /** Without {@code outside}, nothing is fetched. */
    Uni<Sensing> sense(Day day, ChannelHistory history, Suppression suppression, boolean outside) {
        Uni<TrackRecord> known =
                outside ? trackRecord(day.channel()) : Uni.createFrom().item(TrackRecord.NONE);
        return known.chain(past -> {
            List<String> catalog = Stream.concat(history.recentTopics().stream(), past.adoptedTopics().stream())
                    .toList();
            Uni<Sensed> fetched = outside
                    ? leads.sense(day.channel(), day.now(), catalog, history.covered())
                    : Uni.createFrom().item(new Sensed(List.of(), List.of()));
            return fetched.chain(found -> Workers.blocking(
                    () -> library.consult(shelf -> read(shelf, found, past, day, history, suppression))));
        });
    }

    private Uni<TrackRecord> trackRecord(Channel channel) {
        return observations.of(channel.id()).chain(all -> Workers.blocking(() -> Ranks.of(all, channel.language())));
    }

    private Sensing read(
            Shelf shelf, Sensed outside, TrackRecord past, Day day, ChannelHistory history, Suppression suppression) {
        LibrarySignals passages = LibrarySignals.of(shelf, prospectors.of(day), history.covered());
        Offers offers = Offers.gather(formats, day, shelf, history);
        List<Signal> signals = new ArrayList<>(offers.open());
        if (offers.wants(Category.EXPLAINER)) {
            signals.addAll(passages.uncovered());
            signals.addAll(outside.leads());
        }
        if (offers.wants(Category.SKY_BRIEF)
                && (day.channel().sky() || day.request().format() != null)) {
            signals.addAll(SkySignals.current(day.now(), day.channel().zone(), history.covered()));
        }
        signals.sort(Signal.STRONGEST_FIRST);
        List<String> notes = Stream.of(
                        shelf.problems(),
                        offers.wants(Category.EXPLAINER) ? passages.notes() : List.<String>of(),
                        outside.failures(),
                        offers.obstacles())
                .flatMap(Senses::abridged)
                .toList();
        List<Synthesizer.Clue> clues = List.of();
        if (day.models(day.cycle()).bound(Role.IDEAS)) {
            List<Signal> open = signals.stream()
                    .filter(signal -> !(signal instanceof Signal.Offer))
                    .filter(signal -> suppression.byWords(Pitch.of(signal, "")).isEmpty())
                    .toList();
            clues = Spotlight.of(open, history.ideasOfTheWeekBefore()).stream()
                    .map(signal -> new Synthesizer.Clue(signal, detail(signal, shelf)))
                    .toList();
        }
        return new Sensing(signals, clues, passages, !shelf.documents().isEmpty(), past, offers, notes);
    }

    private static String detail(Signal signal, Shelf shelf) {
        return switch (signal) {
            case Signal.Sky _, Signal.Offer _ -> "";
            case Signal.Lead lead -> lead.summary();
            case Signal.Uncovered passages -> {
                Article article = shelf.article(passages.file());
                String last = passages.prospect().passages().getLast();
                yield article.title() + ": "
                        + article.passages().stream()
                                .filter(passage -> passage.id().equals(last))
                                .map(Passage::text)
                                .collect(Collectors.joining());
            }
        };
    }

    private static Stream<String> abridged(List<String> notes) {
        if (notes.size() <= MOST_NOTES_OF_A_KIND) {
            return notes.stream();
        }
        String more = "And %d more like these.".formatted(notes.size() - MOST_NOTES_OF_A_KIND);
        return Stream.concat(notes.stream().limit(MOST_NOTES_OF_A_KIND), Stream.of(more));
    }
}
