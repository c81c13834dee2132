package dev.bowerbird.render.text;

import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Layout;
import java.awt.geom.Rectangle2D;

/** Where headline, logo, captions and credit go in each shape of video, in design units. No two overlap. */
public final class Zones {
    static final double HEADLINE_TOP = 288;
    static final double HEADLINE_HEIGHT = 92;

    private static final double LOGO_WIDTH = 132;
    private static final double WIDE_LOGO_WIDTH = 240;
    private static final double GAP = 12;
    private static final double CAPTION_MARGIN = 12;
    private static final double CREDIT_HEIGHT = 27;

    private Zones() {}

    /** Beside the headline: at the left, or at the right in a wide video, whose headline is at the left. */
    public static Rectangle2D logo(Layout layout) {
        Span safe = Span.safeIn(layout);
        return layout.wide()
                ? new Rectangle2D.Double(safe.right() - WIDE_LOGO_WIDTH, HEADLINE_TOP, WIDE_LOGO_WIDTH, HEADLINE_HEIGHT)
                : new Rectangle2D.Double(safe.left(), HEADLINE_TOP, LOGO_WIDTH, HEADLINE_HEIGHT);
    }

    static Span headline(Layout layout, boolean besideLogo) {
        Span safe = Span.safeIn(layout);
        if (layout.wide()) {
            return new Span(safe.left(), logo(layout).getMinX() - GAP, safe.left());
        }
        return besideLogo ? new Span(logo(layout).getMaxX() + GAP, safe.right(), safe.anchor()) : safe;
    }

    /** A wide video has room for a phrase on one line, low in the frame. */
    static TextBlock.Slot captions(Layout layout, Style.CaptionStyle style) {
        Span safe = Span.safeIn(layout);
        boolean calm = style == Style.CaptionStyle.PHRASE;
        if (layout.wide()) {
            return new TextBlock.Slot(safe, 1076, 126, CAPTION_MARGIN, calm ? 64 : 76, 1);
        }
        return new TextBlock.Slot(safe, layout.upright() ? 1026 : 1046, 196, CAPTION_MARGIN, calm ? 66 : 80, 2);
    }

    static TextBlock.Slot credit(Layout layout) {
        Span safe = Span.safeIn(layout);
        return layout.wide()
                ? new TextBlock.Slot(
                        new Span(safe.left(), safe.right() - 10, safe.right()), 1214, CREDIT_HEIGHT, 2.5, 21, 1)
                : new TextBlock.Slot(safe, layout.upright() ? 1221 : 1248, CREDIT_HEIGHT, 2.5, 21, 1);
    }
}
