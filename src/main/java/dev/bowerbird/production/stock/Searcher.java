package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Addresses;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One video's dealings with the collections. Nothing that goes wrong there fails the video: it becomes a note, and a
 * collection that failed is not asked again. Every method blocks, and all of them together for a bounded time.
 */
public final class Searcher {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final int MOST_PHOTO_MEGABYTES = 25;
    private static final int MOST_MEGABYTES = 60;

    /** A work, and the collection that has it. */
    public record Hit(Catalogue catalogue, Listed work) {}

    /** What a searcher works with, the same for every video. */
    @Singleton
    public static final class Means {
        private final StockCache cache;
        private final MediaStore media;
        private final Inspection inspection;
        private final Settings settings;

        public Means(StockCache cache, MediaStore media, Tools tools, Settings settings) {
            this.cache = cache;
            this.media = media;
            this.inspection = new Inspection(tools);
            this.settings = settings;
        }

        public Searcher searcher(Calls calls) {
            return new Searcher(this, calls, PATIENCE);
        }
    }

    private final Means means;
    private final Calls calls;
    private final long deadline;
    private final Set<Catalogue> failed = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    Searcher(Means means, Calls calls, Duration patience) {
        this.means = means;
        this.calls = calls;
        this.deadline = System.nanoTime() + patience.toNanos();
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** What the cache holds is found even when the collection has failed. */
    public List<Hit> search(Catalogue catalogue, String words) {
        List<Hit> hits = new ArrayList<>();
        for (ServiceRequest request : catalogue.searches(words)) {
            try {
                ask(catalogue, request, catalogue::read)
                        .orElse(List.of())
                        .forEach(work -> hits.add(new Hit(catalogue, work)));
            } catch (IOException | WorkFailedException failure) {
                failed.add(catalogue);
                notes.add("A collection was left out: " + Failures.describe(failure));
            }
        }
        return hits;
    }

    /** The work's name in the media store. Empty, with a note, when its file cannot be had or used. */
    public Optional<String> fetch(Hit hit, double leastSeconds) {
        Listed work = hit.work();
        try {
            Path file = download(hit);
            String extension = means.inspection.extension(file, work.kind(), leastSeconds);
            return Optional.of(means.media.put(Files.readAllBytes(file), extension));
        } catch (IOException | UncheckedIOException | WorkFailedException failure) {
            notes.add("\"%s\" from %s was passed over: %s."
                    .formatted(
                            work.caption().title(),
                            hit.catalogue().service().name(),
                            String.valueOf(failure.getMessage()).replaceFirst("\\.$", "")));
            return Optional.empty();
        }
    }

    private Path download(Hit hit) throws IOException {
        Catalogue catalogue = hit.catalogue();
        String address = catalogue
                .address(hit.work(), request -> details(catalogue, request))
                .orElseThrow(() -> new IOException("no file is listed for it"));
        Optional<Path> kept = means.cache.file(address);
        if (kept.isPresent()) {
            return kept.get();
        }
        Service service = catalogue.service();
        if (means.settings.offline()
                && Addresses.parse(address)
                        .filter(url -> url.getHost().equals(service.url().getHost()))
                        .isEmpty()) {
            throw new IOException("it is on another host, which is not asked while BOWERBIRD_OFFLINE is set");
        }
        int limit = hit.work().kind() == MediaFile.Kind.PHOTO ? MOST_PHOTO_MEGABYTES : MOST_MEGABYTES;
        return means.cache.keepFile(
                address,
                inTime(service, () -> calls.download(service, address, limit)).bytes());
    }

    private JsonNode details(Catalogue catalogue, ServiceRequest request) {
        try {
            return ask(catalogue, request, Function.identity()).orElse(MissingNode.getInstance());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Only an answer that could be read is kept. */
    private <T> Optional<T> ask(Catalogue catalogue, ServiceRequest request, Function<JsonNode, T> reader)
            throws IOException {
        Service service = catalogue.service();
        String key = service.url() + request.target();
        Optional<JsonNode> kept = means.cache.answer(key);
        if (kept.isPresent() || failed.contains(catalogue)) {
            return kept.map(reader);
        }
        if (!means.cache.admit(service.name(), catalogue.rations())) {
            throw new WorkFailedException(service.name() + " allows no more searches for now.");
        }
        ServiceReply reply = inTime(service, () -> calls.send(service, request));
        T read = reader.apply(reply.json());
        means.cache.keepAnswer(key, reply.bytes());
        return Optional.of(read);
    }

    private <T> T inTime(Service service, Supplier<Uni<T>> call) {
        Supplier<WorkFailedException> late =
                () -> new WorkFailedException(service.name() + " did not answer in the time that one video may wait.");
        Duration left = Duration.ofNanos(deadline - System.nanoTime());
        if (!left.isPositive()) {
            throw late.get();
        }
        return call.get().ifNoItem().after(left).failWith(late).await().indefinitely();
    }
}
