package dev.bowerbird.render;

import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Heard;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.picture.Footage;
import dev.bowerbird.render.text.TimedWord;
import dev.bowerbird.render.text.Typeface;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** One scene's names on its picture. Each arrives with its word, and moves with what it points at. */
final class Callouts {
    private static final double FIRST_UNSPOKEN = 0.4;
    private static final double UNSPOKEN_APART = 0.8;
    private static final double ARROW = 104;
    private static final double CLEARANCE = 12;
    private static final int DIRECTIONS = 16;

    /** Anything smaller is a point, which is ringed. */
    private static final double SMALLEST = 44;

    private record Label(Overlay.Callout callout, Tag name, Pointer pointer, double due) {}

    private final Layout layout;
    private final Footage footage;
    private final Look look;
    private final Sprite layer;
    private final List<Label> labels = new ArrayList<>();
    private final Map<Integer, List<Point2D>> offsetsByShot = new HashMap<>();

    Callouts(
            List<Overlay.Callout> callouts,
            List<TimedWord> words,
            Footage footage,
            Layout layout,
            Typeface typeface,
            Look look) {
        this.layout = layout;
        this.footage = footage;
        this.look = look;
        layer = new Sprite(layout, callouts.isEmpty() ? new Rectangle() : Stage.band(Stage.TOP - 4, Stage.BOTTOM + 4));
        Typesetter typesetter = new Typesetter(typeface);
        Heard heard = new Heard(words);
        for (Overlay.Callout callout : callouts) {
            Tag name = new Tag(typesetter.fit(callout.text(), 50, 420, 110), look.accent(), look);
            double due = heard.when(Objects.requireNonNullElse(callout.cue(), callout.text()))
                    .orElse(FIRST_UNSPOKEN + UNSPOKEN_APART * labels.size());
            labels.add(new Label(callout, name, new Pointer(name, look.accent(), due), due));
        }
    }

    /** A picture under a drawing is only a backdrop. */
    static List<Overlay.Callout> in(Scene scene) {
        return scene.overlays().stream()
                .filter(overlay -> scene.drawing() == null && overlay instanceof Overlay.Callout)
                .map(Overlay.Callout.class::cast)
                .filter(callout -> !callout.text().isBlank())
                .toList();
    }

    void paint(Frame frame, double seconds, double progress, int shot) {
        if (labels.stream().allMatch(label -> seconds <= label.due())) {
            return;
        }
        List<Point2D> offsets = offsetsByShot.computeIfAbsent(shot, this::arrange);
        layer.repaint(graphics -> {
            for (int index = 0; index < labels.size(); index++) {
                Label label = labels.get(index);
                Point2D offset = offsets.get(index);
                target(label, progress, shot)
                        .ifPresentOrElse(
                                target -> paint(graphics, label, target, offset, seconds),
                                () -> label.pointer().paint(graphics, seconds, offset.getX(), offset.getY()));
            }
        });
        layer.blendInto(frame);
    }

    private void paint(Graphics2D graphics, Label label, RectangularShape target, Point2D offset, double seconds) {
        double shown = Ease.out((seconds - label.due() - 0.25) / 0.3);
        if (label.callout().at() != null && shown > 0) {
            Pen.draw(graphics, target, Colours.faded(Color.BLACK, 0.5 * shown), Pen.round(10));
            Pen.draw(graphics, target, Colours.faded(look.accent(), shown), Pen.round(5));
        }
        Rectangle2D plate = plate(label, target, offset);
        Point2D tip = edge(target, plate.getCenterX() - target.getCenterX(), plate.getCenterY() - target.getCenterY());
        label.pointer().paint(graphics, seconds, plate.getCenterX(), plate.getCenterY(), tip);
    }

    private static Rectangle2D plate(Label label, RectangularShape target, Point2D offset) {
        return label.name().plate(target.getCenterX() + offset.getX(), target.getCenterY() + offset.getY());
    }

    /** In design units. Empty where it is not known, as in a clip. */
    private Optional<RectangularShape> target(Label label, double progress, int shot) {
        Rectangle2D seen = layout.visible();
        return footage.where(label.callout().at(), progress, shot).map(place -> {
            double width = Math.max(SMALLEST, place.getWidth() / layout.scale());
            double height = Math.max(SMALLEST, place.getHeight() / layout.scale());
            double x = seen.getX() + place.getCenterX() / layout.scale() - width / 2;
            double y = seen.getY() + place.getCenterY() / layout.scale() - height / 2;
            return label.callout().at() == null
                    ? new Ellipse2D.Double(x, y, width, height)
                    : new RoundRectangle2D.Double(x, y, width, height, SMALLEST, SMALLEST);
        });
    }

    /** Just outside the target, in that direction from its middle. */
    private static Point2D edge(RectangularShape target, double across, double down) {
        double x = Math.abs(across) / (target.getWidth() / 2 + CLEARANCE);
        double y = Math.abs(down) / (target.getHeight() / 2 + CLEARANCE);
        double out = Math.max(1e-9, target instanceof Ellipse2D ? Math.hypot(x, y) : Math.max(x, y));
        return new Point2D.Double(target.getCenterX() + across / out, target.getCenterY() + down / out);
    }

    /** Each name's offset from its target for a whole shot, or its place if it has no target. */
    private List<Point2D> arrange(int shot) {
        List<Shape> taken = new ArrayList<>();
        labels.forEach(label -> target(label, 0.5, shot).ifPresent(taken::add));
        List<Point2D> offsets = new ArrayList<>();
        double floor = Stage.BOTTOM - 8;
        for (Label label : labels) {
            Optional<RectangularShape> target = target(label, 0.5, shot);
            if (target.isPresent()) {
                Point2D offset = clearest(label, target.get(), taken);
                offsets.add(offset);
                taken.add(plate(label, target.get(), offset));
            } else {
                offsets.add(
                        new Point2D.Double(Stage.CENTRE_X, floor - label.name().height() / 2));
                taken.add(label.name().plate(Stage.CENTRE_X, offsets.getLast().getY()));
                floor -= label.name().height() + CLEARANCE;
            }
        }
        return offsets;
    }

    private static Point2D clearest(Label label, RectangularShape target, List<Shape> taken) {
        return IntStream.range(0, DIRECTIONS)
                .<Point2D>mapToObj(step -> {
                    double angle = Math.TAU * (step / (double) DIRECTIONS + 0.625);
                    Point2D edge = edge(target, Math.cos(angle), Math.sin(angle));
                    return new Point2D.Double(
                            edge.getX()
                                    - target.getCenterX()
                                    + Math.cos(angle) * (ARROW + label.name().width() / 2),
                            edge.getY()
                                    - target.getCenterY()
                                    + Math.sin(angle) * (ARROW + label.name().height() / 2));
                })
                .min(Comparator.comparingInt(offset -> crowding(plate(label, target, offset), taken)))
                .orElseThrow();
    }

    /** How many of the ever wider margins round a plate run into something. */
    private static int crowding(Rectangle2D plate, List<Shape> taken) {
        int crowding = 0;
        for (int margin = -40; margin <= 70; margin += 10) {
            Rectangle grown = plate.getBounds();
            grown.grow(margin, margin);
            crowding += (int)
                    taken.stream().filter(shape -> shape.intersects(grown)).count();
        }
        return crowding;
    }
}
