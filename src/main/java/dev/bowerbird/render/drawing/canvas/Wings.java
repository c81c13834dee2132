package dev.bowerbird.render.drawing.canvas;

import java.awt.Graphics2D;
import java.util.function.Consumer;

/**
 * How a drawing goes on beyond the stage, for a wide video.
 *
 * @param bothSides false when it goes on at the left alone
 * @param painting only what it paints beyond the stage is shown
 */
public record Wings(boolean bothSides, Consumer<Graphics2D> painting) {}
