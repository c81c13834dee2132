package dev.bowerbird.render.text;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.bowerbird.render.frame.Layout;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** The pixels of one frame at which the contrast of its caption can be measured. */
@RegisterForReflection
public record CaptionProbe(int frame, List<WordProbe> words) {

    /** Pixels well inside a word's letters, and pixels just outside them. */
    public record WordProbe(List<Pixel> letters, List<Pixel> around) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"x", "y"})
    public record Pixel(int x, int y) {}

    private static final int PIXELS_OF_EACH_KIND = 15;

    /** How far from the letters their background is taken, as a share of their size. */
    private static final double REACH = 0.08;

    /** Pixels that the edge of a letter touches are a blend, so this many on either side of it are passed over. */
    private static final double BLUR = 0.75;

    /** Words too small to have a pixel that is all letter are left out. */
    static CaptionProbe of(int frame, TextBlock text, Layout layout) {
        AffineTransform toPixels = layout.designToPixels();
        Shape all = toPixels.createTransformedShape(text.outline());
        double reach = REACH * text.size() * layout.scale();
        List<WordProbe> words = text.words().stream()
                .map(word -> probe(toPixels.createTransformedShape(word), all, reach))
                .filter(word -> !word.letters().isEmpty() && !word.around().isEmpty())
                .toList();
        return new CaptionProbe(frame, words);
    }

    private static WordProbe probe(Shape word, Shape all, double reach) {
        Rectangle area = word.getBounds();
        area.grow((int) reach + 1, (int) reach + 1);
        BufferedImage map = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = map.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-area.x, -area.y);
        trace(graphics, word, reach, Color.BLUE);
        graphics.setColor(Color.BLACK);
        graphics.fill(all);
        graphics.setColor(Color.RED);
        graphics.fill(word);
        trace(graphics, all, BLUR, Color.BLACK);
        graphics.dispose();
        int[] colours = map.getRGB(0, 0, area.width, area.height, null, 0, area.width);
        return new WordProbe(spread(colours, Color.RED, area), spread(colours, Color.BLUE, area));
    }

    private static void trace(Graphics2D graphics, Shape shape, double reach, Color colour) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) (2 * reach), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    private static List<Pixel> spread(int[] colours, Color wanted, Rectangle area) {
        int[] found = IntStream.range(0, colours.length)
                .filter(i -> colours[i] == wanted.getRGB())
                .toArray();
        return IntStream.range(0, found.length < PIXELS_OF_EACH_KIND ? 0 : PIXELS_OF_EACH_KIND)
                .map(i -> found[(2 * i + 1) * found.length / (2 * PIXELS_OF_EACH_KIND)])
                .mapToObj(i -> new Pixel(area.x + i % area.width, area.y + i / area.width))
                .toList();
    }
}
