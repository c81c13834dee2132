package dev.bowerbird.publishing;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Video;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Puts approved items, each with a small real video, into the shared test studio. */
public final class Approvals {
    public static final String CAPTIONS = "1\n00:00:00,000 --> 00:00:01,000\nThe Moon is full — on Monday.\n";

    /** Three chunks of the smallest size. */
    private static final int PADDING = 600_000;

    private static final AtomicInteger COUNT = new AtomicInteger();
    private static byte @Nullable [] film;

    private final ItemStore items = CDI.current().select(ItemStore.class).get();
    private final MediaStore media = CDI.current().select(MediaStore.class).get();
    private final Clock clock;

    public Approvals(Clock clock) {
        this.clock = clock;
    }

    /** An undated item that is not stored, and has no video yet. */
    static Item written(Slot slot, String title, @Nullable LocalDate wordedFor, @Nullable Instant expires) {
        Item sample = Fixtures.item(slot);
        Idea base = sample.idea();
        Idea idea = new Idea(
                title,
                base.category(),
                base.angle(),
                base.signal(),
                base.source(),
                base.passages(),
                base.covers(),
                base.standing(),
                expires,
                null);
        Draft draft = new Draft(title, "test", sample.draft().lines());
        Production production = new Production(draft, sample.storyboard(), sample.provenance(), wordedFor, List.of());
        return Item.begin(slot, sample.commission(), idea, Fixtures.NOW).with(production, List.of());
    }

    public String approved(String channel, String title) throws IOException {
        return approved(channel, title, null, null);
    }

    public String approved(String channel, String title, @Nullable LocalDate wordedFor, @Nullable Instant expires)
            throws IOException {
        String id = inReview(channel, title, wordedFor, expires);
        decide(id, Decision.Kind.APPROVE);
        return id;
    }

    public String inReview(String channel, String title, @Nullable LocalDate wordedFor, @Nullable Instant expires)
            throws IOException {
        Slot slot = new Slot(channel, LocalDate.of(2027, 3, 1), COUNT.incrementAndGet());
        Item item = rendered(written(slot, title, wordedFor, expires), video());
        return items.insert(item, new Lease(channel, 1)).await().indefinitely().id();
    }

    /** Its original stays in review. */
    public String approvedDub(String channel, String title, String language) throws IOException {
        Item original = item(inReview(channel, title, null, null));
        Item dub = rendered(Fixtures.dubOf(original, language), video());
        decide(items.insert(dub, new Lease(channel, 1)).await().indefinitely().id(), Decision.Kind.APPROVE);
        return dub.id();
    }

    public void decide(String id, Decision.Kind kind) {
        items.change(id, item -> item.decided(Decision.of(kind, "", "owner", clock.instant(), item.revision())))
                .await()
                .indefinitely();
    }

    /** A tweak that has been carried out and approved. */
    public void revise(String id) throws IOException {
        decide(id, Decision.Kind.TWEAK);
        Video video = video();
        items.change(id, item -> rendered(item.honouring(), video)).await().indefinitely();
        decide(id, Decision.Kind.APPROVE);
    }

    public Item item(String id) {
        return items.get(id).await().indefinitely();
    }

    private Item rendered(Item item, Video video) {
        return item.rendered(video, item.provenance(), List.of())
                .moved(Disposition.IN_REVIEW, List.of(), clock.instant());
    }

    /** A "free" box of random bytes makes each file long enough to need chunks, and unlike any other. */
    private Video video() throws IOException {
        byte[] padding = new byte[PADDING];
        new Random(COUNT.incrementAndGet()).nextBytes(padding);
        ByteBuffer.wrap(padding).putInt(PADDING).put("free".getBytes(StandardCharsets.US_ASCII));
        try (Scratch scratch = Scratch.create()) {
            Path file = Files.write(scratch.resolve("video.mp4"), film(scratch));
            Files.write(file, padding, StandardOpenOption.APPEND);
            return new Video(
                    media.put(file), media.put(Files.writeString(scratch.resolve("captions.srt"), CAPTIONS)), 1);
        }
    }

    private static synchronized byte[] film(Scratch scratch) throws IOException {
        if (film == null) {
            film = Files.readAllBytes(Fixtures.ffmpeg(
                    "-f lavfi -i testsrc=size=90x160:rate=4:duration=1 -pix_fmt yuv420p", scratch.resolve("film.mp4")));
        }
        return film;
    }
}
