package dev.bowerbird.render.picture;

import dev.bowerbird.item.Region;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a picture's subject is, judged on a thumbnail.
 *
 * @param box in the picture's pixels
 * @param border the median luma, blueness and redness along the picture's edges
 * @param named whether the storyboard named a part that no shot may cut into
 */
record Subject(Kind kind, Rectangle2D box, List<Integer> border, boolean named) {
    private static final int THUMBNAIL = 128;

    /** A colour this near to the border's counts as background. */
    private static final int SAME_COLOUR = 8;

    private static final double HALO = 0.3;
    private static final int DARK = 48;
    private static final double ENOUGH_CONTRAST = 60;

    /** The share of each side that is not looked at, because scans and exports often have a stray line there. */
    private static final double RIM = 0.01;

    private static final double PLAIN_BORDER_SHARE = 0.8;

    /** The share of a picture's interest that a third of it must hold to count as a subject. */
    private static final double STANDS_OUT = 0.6;

    enum Kind {
        /** A solid disc on a plain ground, such as a planet. */
        BODY,
        /** Anything else on a plain ground: a ringed planet, a row of moons, a chart. */
        FIGURE,
        /** Something that stands out from a full scene. */
        FEATURE,
        /** A landscape or texture, which may be cropped; the box is its most interesting part. */
        SCENERY
    }

    Subject(Kind kind, Rectangle2D box, List<Integer> border) {
        this(kind, box, border, false);
    }

    /** With the storyboard's focus, if it has one. What stands on a plain ground stays whole along with it. */
    static Subject of(Picture picture, @Nullable Region focus) {
        Subject found = of(picture);
        if (focus == null) {
            return found;
        }
        Rectangle2D named = part(
                        picture.bounds(), new Rectangle2D.Double(focus.x(), focus.y(), focus.width(), focus.height()))
                .createIntersection(picture.bounds());
        if (!found.isolated()) {
            return new Subject(Kind.FEATURE, named, found.border, true);
        }
        Kind kind = found.box.contains(named) ? found.kind : Kind.FIGURE;
        return new Subject(kind, found.box.createUnion(named), found.border, true);
    }

    static Subject of(Picture picture) {
        double shrink = Math.min(1, THUMBNAIL / (double) Math.max(picture.width(), picture.height()));
        Rectangle2D inner = part(picture.bounds(), new Rectangle2D.Double(RIM, RIM, 1 - 2 * RIM, 1 - 2 * RIM));
        Picture small = picture.thumbnail(
                inner, (int) Math.ceil(picture.width() * shrink), (int) Math.ceil(picture.height() * shrink));
        List<Integer> border = small.planes().stream()
                .map(plane -> median(edgeIndexes(small).map(i -> plane.samples()[i] & 0xFF)))
                .toList();
        Subject found = onPlainGround(small, border).orElseGet(() -> inScene(small, border));
        return new Subject(found.kind, part(inner, found.box), border);
    }

    static Rectangle2D part(Rectangle2D whole, Rectangle2D shares) {
        return new Rectangle2D.Double(
                whole.getX() + shares.getX() * whole.getWidth(),
                whole.getY() + shares.getY() * whole.getHeight(),
                shares.getWidth() * whole.getWidth(),
                shares.getHeight() * whole.getHeight());
    }

    Region region(Picture picture) {
        return new Region(
                box.getX() / picture.width(),
                box.getY() / picture.height(),
                box.getWidth() / picture.width(),
                box.getHeight() / picture.height());
    }

    boolean isolated() {
        return kind == Kind.BODY || kind == Kind.FIGURE;
    }

    boolean floatsInTheDark() {
        return kind == Kind.BODY && border.getFirst() <= DARK;
    }

    private static Optional<Subject> onPlainGround(Picture small, List<Integer> border) {
        double[] distances = new double[small.width() * small.height()];
        Arrays.setAll(distances, i -> distance(small, i, border));
        Optional<Subject> clean = beyond(SAME_COLOUR, distances, small, border);
        if (clean.isPresent() || border.getFirst() > DARK) {
            return clean;
        }
        // A bright body in the dark may have a halo that reaches the edges, as the Sun has.
        double bright = Arrays.stream(distances).sorted().toArray()[distances.length * 9 / 10];
        return beyond(Math.max(SAME_COLOUR, HALO * bright), distances, small, border)
                .filter(subject -> subject.kind == Kind.BODY);
    }

    /** The pixels further than a threshold from the border's colour, if they make a subject clear of the edges. */
    private static Optional<Subject> beyond(double threshold, double[] distances, Picture small, List<Integer> border) {
        double[] foreground =
                Arrays.stream(distances).map(far -> far > threshold ? 1 : 0).toArray();
        double plainShare =
                1 - edgeIndexes(small).mapToDouble(i -> foreground[i]).average().orElse(1);
        double area = Arrays.stream(foreground).average().orElse(0);
        if (plainShare < PLAIN_BORDER_SHARE || area < 0.002) {
            return Optional.empty();
        }
        Rectangle2D box = new Weights(foreground, small.width()).boxWithout(0.002);
        boolean disc = area / (box.getWidth() * box.getHeight()) > 0.5 && round(foreground, small, box);
        boolean edgeToEdge = box.getWidth() > 0.95 || box.getHeight() > 0.97;
        boolean nightScene = border.getFirst() <= DARK && !disc && edgeToEdge;
        return nightScene ? Optional.empty() : Optional.of(new Subject(disc ? Kind.BODY : Kind.FIGURE, box, border));
    }

    /** Whether the box is about square, and its corners are empty. */
    private static boolean round(double[] foreground, Picture small, Rectangle2D box) {
        double aspect = box.getWidth() * small.width() / (box.getHeight() * small.height());
        Ellipse2D disc = new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight());
        double outside = 0;
        for (int y = 0; y < small.height(); y++) {
            for (int x = 0; x < small.width(); x++) {
                boolean inside = disc.contains((x + 0.5) / small.width(), (y + 0.5) / small.height());
                outside += inside ? 0 : foreground[y * small.width() + x];
            }
        }
        return aspect > 0.8
                && aspect < 1.25
                && outside < 0.06 * Arrays.stream(foreground).sum();
    }

    private static Subject inScene(Picture small, List<Integer> border) {
        double[] unlikeness = unlikeItsRow(small);
        Optional<Rectangle2D> things = Things.box(unlikeness, small.width());
        Weights interest = new Weights(interest(small, unlikeness), small.width());
        Rectangle2D busiest = interest.heaviestBox(1.0 / 3);
        if (interest.shareOfColumns(busiest) > STANDS_OUT) {
            Rectangle2D box = interest.boxWithout(0.08);
            return new Subject(Kind.FEATURE, things.map(box::createUnion).orElse(box), border);
        }
        return things.map(box -> new Subject(Kind.FEATURE, box, border))
                .orElseGet(() -> new Subject(Kind.SCENERY, busiest, border));
    }

    /** How far each pixel is from the usual colour of its row, which discounts skies and horizons. */
    private static double[] unlikeItsRow(Picture small) {
        int width = small.width();
        double[] unlikeness = new double[width * small.height()];
        for (int y = 0; y < small.height(); y++) {
            int row = y;
            List<Integer> usual = small.planes().stream()
                    .map(plane -> median(IntStream.range(0, width).map(x -> plane.get(x, row))))
                    .toList();
            for (int x = 0; x < width; x++) {
                unlikeness[y * width + x] = distance(small, y * width + x, usual);
            }
        }
        return unlikeness;
    }

    /** High where there is detail that is unlike its row. */
    private static double[] interest(Picture small, double[] unlikeness) {
        int width = small.width();
        double[] interest = new double[unlikeness.length];
        for (int i = 0; i < interest.length; i++) {
            double unusual = Math.min(ENOUGH_CONTRAST, unlikeness[i]);
            // Photographers put what matters near the middle.
            double central = Math.sin(Math.PI * (i % width + 0.5) / width);
            interest[i] = (unusual * detail(small, i % width, i / width) + 4) * central;
        }
        return interest;
    }

    /** The mean difference from the pixels around. Each is capped, so that one hard edge does not outweigh a texture. */
    private static double detail(Picture small, int x, int y) {
        List<Integer> own =
                small.planes().stream().map(plane -> plane.get(x, y)).toList();
        double sum = 0;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int column = Math.clamp(x + neighbour % 3 - 1, 0, small.width() - 1);
            int row = Math.clamp(y + neighbour / 3 - 1, 0, small.height() - 1);
            sum += Math.min(ENOUGH_CONTRAST / 2, distance(small, row * small.width() + column, own));
        }
        return sum / 8;
    }

    private static double distance(Picture picture, int index, List<Integer> colour) {
        double squares = 0;
        for (int plane = 0; plane < colour.size(); plane++) {
            squares += Math.pow((picture.plane(plane).samples()[index] & 0xFF) - colour.get(plane), 2);
        }
        return Math.sqrt(squares);
    }

    private static IntStream edgeIndexes(Picture picture) {
        int width = picture.width();
        int size = width * picture.height();
        return IntStream.range(0, size)
                .filter(i -> i < width || i >= size - width || i % width == 0 || i % width == width - 1);
    }

    private static int median(IntStream values) {
        int[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
