package dev.bowerbird.render.picture;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds the separate things in a scene, such as a person or a row of bottles: solid patches unlike what is beside them. */
final class Things {
    /** How far a pixel must be from the usual colour of its row. */
    private static final double UNLIKE = 24;

    private static final double OF_THE_STRONGEST = 0.4;
    private static final double LEAST_AREA = 0.0015;

    /** A thing this much smaller than the largest is a detail. */
    private static final double DETAIL = 0.25;

    /** The share of all that is unlike its row which the things must make up. Below it the picture is a texture. */
    private static final double MOST_OF_IT = 0.5;

    /** Things that are spread over more of the picture than this are the parts of a landscape. */
    private static final double WIDEST_SPREAD = 0.55;

    private static final int MOST_THINGS = 5;
    private static final int MARGIN = 3;

    private record Patch(Rectangle bounds, int area) {}

    private final int width;
    private final int height;
    private final boolean[] unvisited;

    private Things(double[] unlikeness, int width) {
        this.width = width;
        this.height = unlikeness.length / width;
        double strongest = Arrays.stream(unlikeness).sorted().toArray()[unlikeness.length * 99 / 100];
        double threshold = Math.max(UNLIKE, OF_THE_STRONGEST * strongest);
        unvisited = new boolean[unlikeness.length];
        // Only the insides of patches count, so that stars, grass and wires join nothing up.
        for (int i = width; i < unlikeness.length - width; i++) {
            unvisited[i] = Math.min(
                            Math.min(unlikeness[i], unlikeness[i + 1]),
                            Math.min(unlikeness[i - width], unlikeness[i + width]))
                    > threshold;
        }
    }

    /** The box around them all, in shares of the picture's sides. Empty for a landscape or a texture. */
    static Optional<Rectangle2D> box(double[] unlikeness, int width) {
        return new Things(unlikeness, width).box();
    }

    private Optional<Rectangle2D> box() {
        List<Patch> patches = new ArrayList<>();
        for (int i = 0; i < unvisited.length; i++) {
            if (unvisited[i]) {
                patches.add(patchAt(i));
            }
        }
        int largest = patches.stream()
                .filter(this::isThing)
                .mapToInt(Patch::area)
                .max()
                .orElse(0);
        List<Patch> things = patches.stream()
                .filter(patch -> isThing(patch) && patch.area() >= DETAIL * largest)
                .toList();
        if (things.size() > MOST_THINGS || area(things) < MOST_OF_IT * area(patches)) {
            return Optional.empty();
        }
        return things.stream()
                .map(Patch::bounds)
                .reduce(Rectangle::union)
                .map(this::inShares)
                .filter(box -> box.getWidth() * box.getHeight() <= WIDEST_SPREAD);
    }

    /** What runs off a side or the top is ground or sky, or is cut already. */
    private boolean isThing(Patch patch) {
        Rectangle bounds = patch.bounds();
        return patch.area() >= LEAST_AREA * unvisited.length
                && bounds.x > 1
                && bounds.y > 1
                && bounds.getMaxX() < width - 2;
    }

    private static int area(List<Patch> patches) {
        return patches.stream().mapToInt(Patch::area).sum();
    }

    private Rectangle2D inShares(Rectangle bounds) {
        Rectangle grown = new Rectangle(bounds);
        grown.grow(MARGIN, MARGIN);
        Rectangle2D seen = grown.intersection(new Rectangle(width, height));
        return new Rectangle2D.Double(
                seen.getX() / width, seen.getY() / height, seen.getWidth() / width, seen.getHeight() / height);
    }

    private Patch patchAt(int start) {
        Rectangle bounds = new Rectangle(-1, -1);
        int area = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        unvisited[start] = false;
        while (!open.isEmpty()) {
            int index = open.pop();
            bounds.add(new Rectangle(index % width, index / width, 1, 1));
            area++;
            for (int next : new int[] {index - 1, index + 1, index - width, index + width}) {
                boolean wraps = Math.abs(next % width - index % width) > 1;
                if (!wraps && unvisited[next]) {
                    unvisited[next] = false;
                    open.push(next);
                }
            }
        }
        return new Patch(bounds, area);
    }
}
