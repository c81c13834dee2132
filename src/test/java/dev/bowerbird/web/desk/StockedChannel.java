package dev.bowerbird.web.desk;

import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Spend;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.Work;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.studio.bench.Backlist;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A channel of a test's own in the shared studio, with items whose every text is hostile. */
@Dependent
public class StockedChannel {
    public static final String HOSTILE = "<img src=x onerror=alert(1)>\"'{cdi:assets}&" + "w".repeat(40);
    public static final LocalDate DATE = LocalDate.of(2027, 3, 1);

    private static final AtomicInteger CHANNELS = new AtomicInteger();

    @Inject
    StudioFolder studio;

    @Inject
    ItemStore items;

    @Inject
    Leases leases;

    @Inject
    MediaStore media;

    private BorrowedSettings settings;
    private Video video;
    private String id;
    private int filled;

    public void open() throws IOException {
        id = "desk-" + CHANNELS.incrementAndGet();
        filled = 0;
        settings = new BorrowedSettings(studio);
        settings.write("channels: [{id: main, zone: UTC}, {id: %s, zone: UTC, publishing: {times: [9am, 5pm]}}]"
                .formatted(id));
        try (Scratch scratch = Scratch.create()) {
            var clip = Fixtures.ffmpeg(
                    "-f lavfi -i testsrc=size=90x160:duration=2 -pix_fmt yuv420p", scratch.resolve("a.mp4"));
            var captions =
                    Files.writeString(scratch.resolve("a.srt"), "1\n00:00:00,000 --> 00:00:01,500\n1,000 <b> & more\n");
            video = new Video(media.put(clip), media.put(captions), 2);
        }
    }

    public void close() throws IOException {
        settings.close();
    }

    public String id() {
        return id;
    }

    public byte[] videoBytes() throws IOException {
        return Files.readAllBytes(media.path(video.file()));
    }

    public Item stored(String item) {
        return items.get(item).await().indefinitely();
    }

    public String inReview() {
        return add(item -> item.moved(Disposition.IN_REVIEW, List.of(), Fixtures.NOW));
    }

    public String in(Disposition disposition) {
        return add(item -> item.moved(disposition, List.of(HOSTILE), Fixtures.NOW));
    }

    public String published() {
        return add(item -> item.moved(Disposition.IN_REVIEW, List.of(), Fixtures.NOW)
                .decided(Decision.of(Decision.Kind.APPROVE, HOSTILE, "owner", Fixtures.NOW, 1))
                .moved(Disposition.PUBLISHED, List.of(), Fixtures.NOW));
    }

    public Backlist backlist() {
        return new Backlist(items, leases, id, List.of(written(new Slot(id, DATE, 1))));
    }

    /** Takes what to make of a rendered item. Gives its id. */
    public String add(UnaryOperator<Item> fate) {
        Item written = written(new Slot(id, DATE, ++filled));
        Item item = fate.apply(written.rendered(video, written.provenance(), List.of(HOSTILE)));
        return leases.holding(id, () -> {}, lease -> items.insert(item, lease))
                .await()
                .indefinitely()
                .id();
    }

    // A retraction flags whatever cites its passages in any channel, so each item has passages of its own.
    private static Item written(Slot slot) {
        Item plain = Fixtures.item(slot);
        List<Line> lines = List.of(
                line(Line.Role.HOOK, "The Moon is full.", slot.id() + "-a"),
                line(Line.Role.PAYOFF, HOSTILE, slot.id() + "-b"));
        Draft draft = new Draft(HOSTILE, "test", lines);
        Draft rival = new Draft("A weaker draft", "test", lines.subList(0, 1));
        Attempt attempt = new Attempt(
                1,
                List.of(
                        new Attempt.Entry(1, draft, "built-in", List.of(), scorecard(0.82), List.of(), null),
                        new Attempt.Entry(2, rival, "built-in", List.of(), scorecard(0.7), List.of(), null),
                        new Attempt.Entry(3, rival, "built-in", List.of(), null, List.of("No judge answered."), null)),
                List.of(new Bout(1, 2, 1, "Its opening is flat.")),
                List.of());
        Credit source =
                new Credit("moon.md", HOSTILE, HOSTILE, "CC BY 4.0", "javascript:alert(1)", Credit.Rights.CLEARED);
        Provenance provenance = new Provenance(
                "variant_1",
                Hashes.of("genes"),
                Map.of(),
                1,
                List.of(source),
                List.of(),
                plain.provenance().generators());
        return plain.with(Work.NONE.with(attempt).costing(new Spend(12, 0, 9000, 800, 31_000, 0)))
                .with(Production.undated(draft, plain.storyboard(), provenance), List.of());
    }

    private static Line line(Line.Role role, String text, String passage) {
        return new Line(role, text, List.of(new Citation("moon.md", passage, "The source says: " + text)), null);
    }

    private static Scorecard scorecard(double mean) {
        Opinion opinion = new Opinion(
                "rubric",
                List.of(new Opinion.Mark(Dimension.HOOK, mean, 0, 2)),
                List.of(new Opinion.Note(Dimension.HOOK, "Name the Moon sooner.")),
                List.of());
        List<Scorecard.Score> scores = Stream.of(Dimension.values())
                .map(dimension -> new Scorecard.Score(dimension, mean, 1))
                .toList();
        return new Scorecard(scores, mean, 1, 0.6, 0.6, List.of(opinion));
    }
}
