package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** A picture for a drawing to place, upright and uncropped. */
public final class WholePicture {
    private static final double LONGEST_SIDE = 900;

    private WholePicture() {}

    /** Of a clip, its first frame. Throws {@link IOException}, with a reason that is fit to show, when it cannot be used. */
    public static BufferedImage read(Path file, Ffmpeg ffmpeg) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        Optional<Picture> still = StillFile.read(file);
        Picture whole = still.isPresent() ? still.get() : new ClipFile(ffmpeg, file).poster(0);
        double scale = LONGEST_SIDE / Math.max(whole.width(), whole.height());
        int width = (int) Math.ceil(scale * whole.width());
        int height = (int) Math.ceil(scale * whole.height());
        Picture sized = whole.resized(whole.bounds(), width, height);
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels, index -> Bt709.rgb(sample(sized, 0, index), sample(sized, 1, index), sample(sized, 2, index)));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    private static int sample(Picture picture, int plane, int index) {
        return Byte.toUnsignedInt(picture.plane(plane).samples()[index]);
    }
}
