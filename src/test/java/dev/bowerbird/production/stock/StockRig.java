package dev.bowerbird.production.stock;

import dev.bowerbird.Fixtures;
import dev.bowerbird.HandClock;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.DirectCalls;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A studio folder that is offline but for the stand-ins that a test names, and videos to put through a step. */
public final class StockRig {
    public final HandClock clock = new HandClock(Fixtures.NOW);
    public final DirectCalls calls = new DirectCalls();
    public final Map<String, String> environment = new HashMap<>(Map.of("BOWERBIRD_OFFLINE", "true"));
    public final StudioFolder studio;
    public final MediaStore media;

    /** The JSON with which the model answers; empty for no model. */
    String english = "";

    private final Models models = new Models() {
        @Override
        public boolean bound(Role role) {
            return !english.isEmpty();
        }

        @Override
        public boolean thrifty() {
            return false;
        }

        @Override
        public <T> Uni<Answer<T>> ask(Question<T> question) {
            return Uni.createFrom()
                    .item(
                            english.isEmpty()
                                    ? new Answer.Failed<>(Answer.Reason.NO_MODEL, "No model is set.")
                                    : new Answer.Given<>(
                                            Json.read(english, question.form().type()), "stand-in"));
        }
    };
    private int slots;

    public StockRig(Path folder) {
        studio = new StudioFolder(folder).create();
        media = new MediaStore(studio);
    }

    public void set(String fields) throws IOException {
        Files.writeString(studio.settings(), "channels: [{id: main, %s}]".formatted(fields));
    }

    public Settings settings() {
        return new Settings(studio, environment);
    }

    public Searcher.Means means() {
        return new Searcher.Means(new StockCache(studio, clock), media, Fixtures.TOOLS, settings());
    }

    /** With kinetic type for each line. */
    public Item explainer(String topic, String... lines) {
        Item model = Fixtures.item(new Slot("main", LocalDate.of(2027, 3, 1), ++slots));
        Idea idea = new Idea(
                topic,
                Category.EXPLAINER,
                Angle.QUICK_TAKE,
                "library",
                "a.md",
                List.of(),
                List.of(),
                model.idea().standing(),
                null,
                null);
        Draft draft = new Draft(
                topic,
                "test",
                Stream.of(lines)
                        .map(line ->
                                new Line(Line.Role.BEAT, line, model.draft().citations(), null))
                        .toList());
        List<Scene> scenes = Stream.of(lines)
                .map(line -> new Scene(line, null, null, null, new Drawing.Kinetic(List.of()), List.of()))
                .toList();
        Storyboard storyboard = model.storyboard().withScenes(scenes).withSize("1080x1920");
        return Item.begin(model.slot(), model.commission(), idea, Fixtures.NOW)
                .with(Production.undated(draft, storyboard, model.provenance()), List.of());
    }

    /** The item as the step leaves it, with the step's notes. */
    public Item through(MediaStep step, Item item, Item... earlier) {
        MediaStep.Result result = step.apply(
                        new MediaStep.Order(item, settings().channel(null), models, List.of(earlier)))
                .await()
                .atMost(Duration.ofMinutes(3));
        return item.with(result.production().after(step.stage()), result.notes());
    }

    /** A JPEG that differs with the shade. */
    public static byte[] photo(int width, int height, int shade) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Arrays.fill(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), (byte) shade);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "jpg", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
