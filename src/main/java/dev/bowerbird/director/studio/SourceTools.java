package dev.bowerbird.director.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.signals.Leads;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.SkySignals;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The library, and the signals. All that they give was written by others. */
@Singleton
class SourceTools implements ToolSource {
    private static final int MOST_FOUND = 5;
    private static final int MOST_LISTED = 25;
    private static final int MOST_SIGNALS = 12;
    private static final int PAGE_CHARACTERS = 2400;

    private final Channels channels;
    private final Sources sources;
    private final Leads leads;
    private final ItemStore items;
    private final Clock clock;

    SourceTools(Channels channels, Sources sources, Leads leads, ItemStore items, Clock clock) {
        this.channels = channels;
        this.sources = sources;
        this.leads = leads;
        this.items = items;
        this.clock = clock;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.reading(
                        "library(words?, file?, page?)",
                        "Lists the owner's documents, searches them, or reads a file.",
                        channels.acting(this::library)),
                Tool.reading(
                        "signals()",
                        "What is worth a video now: the sky, feeds, calendars, searches.",
                        channels.acting((_, channel) -> signals(channel))));
    }

    private Uni<ToolResult> library(ToolUse use, Channel channel) {
        if (use.optional("file").isPresent()) {
            return sources.read(channel, use.text("file")).map(text -> page(text, use));
        }
        if (use.optional("words").isPresent()) {
            return sources.searchDocuments(use.text("words"), MOST_FOUND)
                    .map(found -> ToolResult.done(
                            found.isEmpty()
                                    ? "The library has nothing with those words."
                                    : "The best passages with those words.",
                            found.stream()
                                    .map(passage -> Lines.one(passage.source()) + ": "
                                            + Excerpts.head(flat(passage.text()), PAGE_CHARACTERS / MOST_FOUND))
                                    .collect(Collectors.joining("\n"))));
        }
        return sources.documents()
                .map(all -> new Lines()
                        .add(all.stream().map(source -> source.id() + ": " + source.title()), MOST_LISTED)
                        .under("The library has %s.".formatted(Points.count(all.size(), "document"))));
    }

    private static ToolResult page(Sources.SourceText source, ToolUse use) {
        StringBuilder text = new StringBuilder();
        String heading = "";
        for (Sources.SourcePassage passage : source.passages()) {
            if (!passage.heading().equals(heading)) {
                heading = passage.heading();
                text.append("# ").append(flat(heading)).append('\n');
            }
            text.append(flat(passage.text())).append('\n');
        }
        int[] characters = text.codePoints().toArray();
        int pages = Math.max(1, Math.ceilDiv(characters.length, PAGE_CHARACTERS));
        int page = use.number("page", 1, 1, pages);
        int start = (page - 1) * PAGE_CHARACTERS;
        return ToolResult.done(
                "%s, page %d of %d.".formatted(Lines.one(source.source().title()), page, pages),
                new String(characters, start, Math.min(PAGE_CHARACTERS, characters.length - start)));
    }

    private Uni<ToolResult> signals(Channel channel) {
        Instant now = clock.instant();
        return Uni.combine()
                .all()
                .unis(items.covered(channel.id()), items.latest(channel.id(), channels.today(channel), 100))
                .withUni((covered, recent) -> leads.sense(
                                channel,
                                now,
                                recent.stream().map(item -> item.idea().topic()).toList(),
                                covered)
                        .chain(sensed -> Workers.blocking(() -> {
                            List<Signal> signals = new ArrayList<>(sensed.leads());
                            if (channel.sky()) {
                                signals.addAll(SkySignals.current(now, channel.zone(), covered));
                            }
                            return new Lines()
                                    .add(
                                            signals.stream()
                                                    .sorted(Signal.STRONGEST_FIRST)
                                                    .map(SourceTools::line),
                                            MOST_SIGNALS)
                                    .add(sensed.failures().stream().map(failure -> "Not read: " + failure), MOST_FOUND)
                                    .under("%s without a video, strongest first."
                                            .formatted(Points.count(signals.size(), "signal")));
                        })));
    }

    private static String line(Signal signal) {
        String summary = signal instanceof Signal.Lead lead ? Excerpts.head(lead.summary(), 120) : "";
        return "%s %s: %s. %s".formatted(Lines.figure(signal.strength()), signal.source(), signal.topic(), summary);
    }

    private static String flat(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
