package dev.bowerbird.render.text;

import dev.bowerbird.item.Overlay;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** One scene's headlines and warnings, stacked from the top of the safe zone, and its credits along the bottom. */
public final class Overlays {

    private static final double WARNING_HEIGHT = 104;
    private static final double DISCLOSURE_HEIGHT = 48;
    private static final double GAP = 8;
    private static final double PLATE_PADDING = 22;
    private static final int LONGEST_CREDIT = 100;
    private static final Color HEADLINE_PLATE = new Color(0xE008080C, true);
    private static final Color WARNING_PLATE = new Color(0xC8102E);
    private static final Color CREDIT_PLATE = new Color(0xB008080C, true);
    private static final Color CREDIT_TEXT = new Color(0xD8DCE4);

    private final Layout layout;
    private final Typeface typeface;
    private final Locale language;
    private final Span headline;
    private final List<Sprite> sprites = new ArrayList<>();

    public Overlays(Layout layout, Typeface typeface, Locale language, Color accent, List<Overlay> overlays) {
        this(layout, typeface, language, accent, overlays, false);
    }

    /** @param besideLogo whether the corner is kept free for a logo */
    public Overlays(
            Layout layout,
            Typeface typeface,
            Locale language,
            Color accent,
            List<Overlay> overlays,
            boolean besideLogo) {
        this.layout = layout;
        this.typeface = typeface;
        this.language = language;
        headline = Zones.headline(layout, besideLogo);
        double top = Zones.HEADLINE_TOP;
        List<String> credits = new ArrayList<>();
        for (Overlay overlay : overlays) {
            switch (overlay) {
                case Overlay.Headline(String text) -> {
                    banner(text, top, Zones.HEADLINE_HEIGHT, HEADLINE_PLATE, accent);
                    top += Zones.HEADLINE_HEIGHT + GAP;
                }
                case Overlay.Warning(String text) -> {
                    banner(text, top, WARNING_HEIGHT, WARNING_PLATE, Color.WHITE);
                    top += WARNING_HEIGHT + GAP;
                }
                case Overlay.Disclosure(String text) -> {
                    // Never in the first row, where the logo is.
                    top = Math.max(top, Zones.HEADLINE_TOP + Zones.HEADLINE_HEIGHT + GAP);
                    disclosure(text, top);
                    top += DISCLOSURE_HEIGHT + GAP;
                }
                case Overlay.Credit(String text) -> credits.add(text);
                // It follows the picture, so it is painted with that.
                case Overlay.Callout _ -> {}
            }
        }
        TextBlock.Slot line = Zones.credit(layout);
        add(
                shortened(String.join(" · ", credits)),
                line,
                Span.safeIn(layout).band(line.top(), line.height()),
                (graphics, block) -> {
                    Rectangle2D ink = block.outline().getBounds2D();
                    graphics.setColor(CREDIT_PLATE);
                    graphics.fill(new RoundRectangle2D.Double(
                            ink.getX() - 10, line.top(), ink.getWidth() + 20, line.height(), 14, 14));
                    graphics.setColor(CREDIT_TEXT);
                    graphics.fill(block.outline());
                });
    }

    public void paint(Frame frame) {
        sprites.forEach(sprite -> sprite.blendInto(frame));
    }

    /** Any longer, and the one line would shrink until it could not be read. */
    private static String shortened(String credit) {
        return credit.codePointCount(0, credit.length()) <= LONGEST_CREDIT
                ? credit
                : credit.substring(0, credit.offsetByCodePoints(0, LONGEST_CREDIT - 1)) + "…";
    }

    private void disclosure(String text, double top) {
        Span safe = Span.safeIn(layout);
        Span span = new Span(safe.left() + 14, safe.right() - 14, safe.left() + 14);
        add(
                text,
                new TextBlock.Slot(span, top, DISCLOSURE_HEIGHT, 6, 32, 1),
                safe.band(top, DISCLOSURE_HEIGHT),
                (graphics, block) -> {
                    Rectangle2D ink = block.outline().getBounds2D();
                    graphics.setColor(HEADLINE_PLATE);
                    graphics.fill(new RoundRectangle2D.Double(
                            ink.getX() - 14, top, ink.getWidth() + 28, DISCLOSURE_HEIGHT, 20, 20));
                    graphics.setColor(Color.WHITE);
                    graphics.fill(block.outline());
                });
    }

    private void banner(String text, double top, double height, Color plate, Color letters) {
        // The slot's margin is the plate's padding at the sides; above and below, less is needed.
        double overhang = PLATE_PADDING - 10;
        TextBlock.Slot slot = new TextBlock.Slot(headline, top - overhang, height + 2 * overhang, PLATE_PADDING, 54, 2);
        add(text, slot, headline.band(top, height), (graphics, block) -> {
            Rectangle2D ink = block.outline().getBounds2D();
            RoundRectangle2D shape = new RoundRectangle2D.Double(
                    ink.getX() - PLATE_PADDING + 2,
                    top + 2,
                    ink.getWidth() + 2 * PLATE_PADDING - 4,
                    height - 4,
                    28,
                    28);
            graphics.setColor(plate);
            graphics.fill(shape);
            graphics.setColor(letters);
            graphics.setStroke(new BasicStroke(3));
            graphics.draw(shape);
            graphics.fill(block.outline());
        });
    }

    private void add(String text, TextBlock.Slot slot, Rectangle2D bounds, BiConsumer<Graphics2D, TextBlock> painting) {
        List<Word> words = Script.typed(text, language);
        if (words.isEmpty()) {
            return;
        }
        TextBlock block = TextBlock.set(typeface, words, slot, Typeface.readsRightToLeft(text));
        Sprite sprite = new Sprite(layout, bounds);
        sprite.repaint(graphics -> painting.accept(graphics, block));
        sprites.add(sprite);
    }
}
