package dev.bowerbird.render.text;

import dev.bowerbird.render.frame.Layout;
import java.awt.geom.Rectangle2D;

/** The room for text from side to side, in design units, and the place that the text keeps as near to as it can. */
record Span(double left, double right, double anchor) {
    private static final double CENTRE = Layout.DESIGN_WIDTH / 2.0;

    /** In a Short, the app's buttons cover the right edge. */
    static final Span SHORT = new Span(48, 888, CENTRE);

    private static final double SQUARE_MARGIN = 48;
    private static final double WIDE_MARGIN = 72;

    static Span safeIn(Layout layout) {
        if (layout.upright()) {
            return SHORT;
        }
        double margin = layout.wide() ? WIDE_MARGIN : SQUARE_MARGIN;
        return new Span(layout.visible().getMinX() + margin, layout.visible().getMaxX() - margin, CENTRE);
    }

    double width() {
        return right - left;
    }

    Rectangle2D band(double top, double height) {
        return new Rectangle2D.Double(left, top, width(), height);
    }
}
