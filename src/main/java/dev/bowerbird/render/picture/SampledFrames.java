package dev.bowerbird.render.picture;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.model.Turntable;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Small JPEG frames of a picture, a clip or a model, for a check of what it shows. Blocks. */
public final class SampledFrames {
    private static final int SIDE = 512;
    private static final int MOST_SECONDS = 24;
    private static final int SIDES_OF_A_MODEL = 6;

    private SampledFrames() {}

    /** One of a picture, one for each second of a clip, and six round a model. A failure is fit to show. */
    public static List<byte[]> of(Path file, Ffmpeg ffmpeg) throws IOException {
        if (Turntable.reads(file)) {
            return around(Turntable.open(file, SIDE));
        }
        boolean still = StillFile.read(file).isPresent();
        if (!still && new ClipFile(ffmpeg, file).seconds() > MOST_SECONDS) {
            throw new IOException("it lasts over %d seconds".formatted(MOST_SECONDS));
        }
        try (Scratch scratch = Scratch.create()) {
            Ffmpeg.Command command = ffmpeg.command().with("-v error -threads 1");
            // The first frame of each second, or the only one.
            String chosen = "select='isnan(prev_selected_t)+gte(t-prev_selected_t,0.99)'";
            (still ? command.input(file) : command.media(file))
                    .with("-map 0:V:0 -vf %s,scale=%d:%d:force_original_aspect_ratio=decrease"
                            .formatted(chosen, SIDE, SIDE))
                    .with("-fps_mode passthrough -pix_fmt yuvj420p -q:v 4 -frames:v " + (MOST_SECONDS + 1))
                    .file(scratch.resolve("%02d.jpg"))
                    .run();
            return read(scratch.folder());
        } catch (WorkFailedException e) {
            throw new IOException("it is damaged", e);
        }
    }

    private static List<byte[]> read(Path folder) throws IOException {
        List<byte[]> frames = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path frame : files.sorted().toList()) {
                frames.add(Files.readAllBytes(frame));
            }
        }
        if (frames.isEmpty()) {
            throw new IOException("it holds no picture");
        }
        return frames;
    }

    private static List<byte[]> around(Turntable table) throws IOException {
        List<byte[]> frames = new ArrayList<>();
        BufferedImage opaque = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int turn = 0; turn < SIDES_OF_A_MODEL; turn++) {
            Graphics2D graphics = opaque.createGraphics();
            graphics.setColor(Color.DARK_GRAY);
            graphics.fillRect(0, 0, SIDE, SIDE);
            graphics.drawImage(table.at(360.0 * turn / SIDES_OF_A_MODEL), 0, 0, null);
            graphics.dispose();
            var jpeg = new ByteArrayOutputStream();
            ImageIO.write(opaque, "jpeg", jpeg);
            frames.add(jpeg.toByteArray());
        }
        return frames;
    }
}
