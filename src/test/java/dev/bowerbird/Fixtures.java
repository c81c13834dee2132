package dev.bowerbird;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Standing;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Scorecard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Inputs that several tests share. */
public final class Fixtures {
    public static final Tools TOOLS = Tools.fromEnvironment();
    public static final Instant NOW = Instant.parse("2027-03-01T06:00:00Z");

    private Fixtures() {}

    /** Runs ffmpeg with arguments that are separated by spaces, and the output file last. */
    public static Path ffmpeg(String arguments, Path output) throws IOException {
        Files.createDirectories(output.getParent());
        List<String> command =
                new ArrayList<>(List.of(TOOLS.ffmpeg().orElseThrow().toString(), "-v", "error", "-y"));
        command.addAll(List.of(arguments.split(" ", -1)));
        command.add("file:" + output);
        Program.Result result = Program.run(Duration.ofMinutes(2), command);
        assertThat(result.succeeded()).as(result.err()).isTrue();
        return output;
    }

    public static Path photo(Path file) throws IOException {
        return ffmpeg("-f lavfi -i mandelbrot=size=900x1400 -frames:v 1", file);
    }

    public static Path music(Path file, int hertz) throws IOException {
        return ffmpeg("-f lavfi -i sine=frequency=" + hertz + ":duration=4", file);
    }

    /** The item, whose script was found to make these claims. */
    public static Item claiming(Item item, Claim... claims) {
        Grounding grounding = new Grounding(Grounding.Judge.CLAIMS, List.of(claims), List.of());
        Scorecard card = item.judged().map(Attempt.Entry::scorecard).orElse(null);
        var entry = new Attempt.Entry(1, item.draft(), "built-in", List.of(), card, List.of(), grounding);
        return item.with(item.work().with(new Attempt(1, List.of(entry), List.of(), List.of())));
    }

    /** As if it had been rendered and released. Its files do not exist. */
    public static Item inReview(Item written) {
        return written.rendered(new Video("video.mp4", "captions.srt", 20), written.provenance(), List.of())
                .moved(Disposition.IN_REVIEW, List.of(), NOW);
    }

    /** The same script and storyboard, in another category. */
    public static Item as(Category category, Item written) {
        Idea base = written.idea();
        Idea idea = new Idea(
                base.topic(),
                category,
                base.angle(),
                base.signal(),
                base.source(),
                base.passages(),
                base.covers(),
                base.standing(),
                base.expires(),
                null);
        return Item.begin(written.slot(), written.commission(), idea, NOW).with(written.produced(), List.of());
    }

    /** A dub whose words are still its original's. */
    public static Item dubOf(Item original, String language) {
        Slot home = original.slot();
        Slot slot = new Slot(home.channel(), home.date(), Dub.FIRST_INDEX + home.index());
        Commission dubbing = original.commission().dubbing(new Dub(original.id(), language));
        return Item.begin(slot, dubbing, original.idea(), NOW).with(original.produced(), List.of());
    }

    /** A sky brief with full provenance, ready to render. */
    public static Item item(Slot slot) {
        String say = "The Moon is full on Monday.";
        Citation citation = new Citation(Citation.EPHEMERIS, "full-moon", "computed");
        Draft draft = new Draft("Full Moon", "test", List.of(new Line(Line.Role.HOOK, say, List.of(citation), null)));
        Scene scene = new Scene(
                say,
                null,
                Motion.ZOOM_IN,
                2.0,
                new Drawing.Moon(150, 180, false, "Full"),
                List.of(new Overlay.Headline("Full Moon")));
        Storyboard storyboard = new Storyboard(1, "none", "en", null, null, "270x480", Style.PLAIN, List.of(scene));
        Provenance provenance = new Provenance(
                "variant_1",
                Hashes.of("genes"),
                Map.of(),
                1L << 52,
                List.of(),
                List.of(),
                List.of(new Provenance.Generator(Provenance.Job.WRITER, "built-in")));
        Idea idea = new Idea(
                "Full Moon",
                Category.SKY_BRIEF,
                Angle.QUICK_TAKE,
                "sky",
                Citation.EPHEMERIS,
                List.of(),
                List.of("full-moon"),
                new Standing(0.5, null, 1, 0.5, 0.5),
                NOW.plus(Duration.ofDays(2)),
                null);
        return Item.begin(slot, new Commission("cycle", "variant_1", 1L << 52), idea, NOW)
                .with(Production.undated(draft, storyboard, provenance), List.of());
    }
}
