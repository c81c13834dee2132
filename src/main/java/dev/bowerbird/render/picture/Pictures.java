package dev.bowerbird.render.picture;

import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Region;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.model.Turntable;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens photos, clips and backdrops as footage for one video. */
public final class Pictures {
    private final Ffmpeg ffmpeg;
    private final Layout layout;
    private final Look look;
    private final Composer composer;

    /**
     * One scene's picture.
     *
     * @param motion null for the usual: a zoom on a still, and none on a clip
     * @param underHeadline whether text at the top must be kept clear of
     * @param space drawn only if the picture is a disc on black, which is then set against it
     * @param focus the part that must stay whole; null to have it found
     * @param callouts what is pointed at, which must stay clear of the text
     */
    public record Request(
            Path file,
            @Nullable Motion motion,
            double seconds,
            boolean underHeadline,
            Supplier<BufferedImage> space,
            @Nullable Region focus,
            List<Overlay.Callout> callouts) {
        public Request(
                Path file,
                @Nullable Motion motion,
                double seconds,
                boolean underHeadline,
                Supplier<BufferedImage> space) {
            this(file, motion, seconds, underHeadline, space, null, List.of());
        }
    }

    public Pictures(Ffmpeg ffmpeg, Layout layout, Look look) {
        this.ffmpeg = ffmpeg;
        this.layout = layout;
        this.look = look;
        composer = new Composer(layout, look.glow());
    }

    /** Throws {@link IOException}, with a reason that is fit to show, when the file cannot be used. */
    public Footage open(Request request, Consumer<String> notes) throws IOException {
        Path file = request.file();
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        if (Files.size(file) == 0) {
            throw new IOException("the file is empty");
        }
        if (Turntable.reads(file)) {
            return new ModelFootage(layout, look, file, request.seconds());
        }
        Optional<Picture> still = StillFile.read(file);
        if (still.isPresent()) {
            return still(still.get(), request);
        }
        ClipFile clip = new ClipFile(ffmpeg, file);
        return clip.moves() ? clip(clip, request, notes) : still(clip.poster(0), request);
    }

    /** Empty for anything but a still of at most so many pixels that Java reads. The footage need not be closed. */
    public Optional<Footage> photo(Request request, long mostPixels) throws IOException {
        Path file = request.file();
        return Files.isRegularFile(file) && !Turntable.reads(file)
                ? StillFile.read(file, mostPixels).map(picture -> still(picture, request))
                : Optional.empty();
    }

    public Footage backdrop(BufferedImage image, Motion motion) {
        Picture picture = Picture.of(image, 1);
        Subject anywhere = new Subject(Subject.Kind.SCENERY, picture.bounds(), List.of());
        Framing filling = new Framer(layout, picture.bounds(), anywhere, false).filling();
        return new StillFootage(
                layout,
                motion,
                List.of(filling),
                null,
                framing -> composer.plate(picture, framing, anywhere, () -> image));
    }

    private Footage still(Picture picture, Request request) {
        Subject subject = Subject.of(picture, request.focus());
        Framer framer = new Framer(layout, picture.bounds(), subject, request.underHeadline());
        Region certain = request.focus() != null || !subject.isolated() ? request.focus() : subject.region(picture);
        List<Framing> framings = request.callouts().stream()
                .flatMap(callout -> Stream.ofNullable(callout.at() == null ? certain : callout.at()))
                .map(Aim::shares)
                .reduce(Rectangle2D::createUnion)
                .map(target -> new Aim(layout, target, subject.isolated()).framings(framer.first(), framer.second()))
                .orElseGet(() -> List.of(framer.first(), framer.second()));
        return new StillFootage(
                layout,
                Objects.requireNonNullElse(request.motion(), Motion.ZOOM_IN),
                framings,
                certain,
                framing -> composer.plate(picture, framing, subject, request.space()));
    }

    private Footage clip(ClipFile clip, Request request, Consumer<String> notes) throws IOException {
        Path name = request.file().getFileName();
        Picture poster = clip.poster(Math.min(clip.seconds(), request.seconds()) / 2);
        if (clip.seconds() < request.seconds() - 0.1) {
            notes.accept("The clip %s is shorter than its scene, so it is looped.".formatted(name));
        }
        if (clip.looksPale()) {
            notes.accept("The clip %s is in HDR10 and will look pale. Export it in SDR.".formatted(name));
        }
        Framing framing = new Framer(
                        layout, poster.bounds(), Subject.of(poster, request.focus()), request.underHeadline())
                .inScene();
        return new ClipFootage(
                layout,
                clip,
                poster,
                framing,
                Objects.requireNonNullElse(request.motion(), Motion.NONE),
                () -> notes.accept("The clip %s breaks off, so its last frame is held.".formatted(name)));
    }
}
