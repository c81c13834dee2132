package dev.bowerbird.studio;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.studio.bench.Samples;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A channel of its own in the shared test studio, with the library and settings that one test needs. */
final class TestChannel implements AutoCloseable {
    private static final AtomicInteger COUNT = new AtomicInteger();

    final String id = "channel-" + COUNT.incrementAndGet();
    final StudioFolder studio = CDI.current().select(StudioFolder.class).get();

    private final Cycle cycle = CDI.current().select(Cycle.class).get();
    private final ItemStore items = CDI.current().select(ItemStore.class).get();
    private final String settingsBefore;
    private String fields = "";
    private String models = "";

    TestChannel() throws IOException {
        settingsBefore = Files.readString(studio.settings());
        write();
    }

    /** Lines of YAML for the channel's entry. */
    TestChannel with(String yaml) throws IOException {
        fields = yaml;
        return write();
    }

    TestChannel withModel(StandIn model, String more) throws IOException {
        models = """
                models:
                  providers:
                    scripted: {base_url: "%s", model: stand-in, prices: {stand-in: {input: 1, output: 2}}}
                  roles: {ideas: scripted, writer: scripted, judges: scripted}
                """.formatted(model.url()) + more.indent(2);
        return write();
    }

    /** An OpenAI-compatible server, named "painter", that serves no role. */
    TestChannel withPainter(URI url) throws IOException {
        models = "models: {providers: {painter: {base_url: \"%s\"}}, roles: {default: []}}\n".formatted(url);
        return write();
    }

    TestChannel withArticles() throws IOException {
        Samples.addTo(studio);
        return this;
    }

    RunReport run(RunRequest request) {
        return run(request, new RunObserver() {});
    }

    RunReport run(RunRequest request, RunObserver observer) {
        return cycle.run(request, observer).await().atMost(Duration.ofMinutes(8));
    }

    /** Writes the day's scripts, and renders nothing. */
    RunReport write(LocalDate date, Integer budget, String topic) {
        return run(new RunRequest(id, date, budget, topic, null, 0, true, false));
    }

    List<Item> items() {
        return items.between(id, LocalDate.of(1950, 1, 1), LocalDate.of(2100, 1, 1))
                .await()
                .indefinitely();
    }

    private TestChannel write() throws IOException {
        String channel = """
                channels:
                  - id: %s
                    zone: Europe/London
                    place: {name: London, latitude: 51.5, longitude: -0.13}
                """.formatted(id);
        String offline = fields.contains("signals:") ? "" : "signals: {research: false}\n";
        Files.writeString(studio.settings(), models + channel + (offline + fields).indent(4));
        return this;
    }

    @Override
    public void close() throws IOException {
        Files.writeString(studio.settings(), settingsBefore);
        Files.deleteIfExists(studio.root().resolve("steering.md"));
        Scratch.at(studio.variants()).close();
        Scratch.at(studio.library()).close();
        studio.create();
    }
}
