package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Emblem;
import dev.bowerbird.render.drawing.canvas.Pen;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.stream.Stream;

/** Each emblem as lines within a square from -50 to 50. */
final class Emblems {
    private Emblems() {}

    static Shape outline(Emblem emblem) {
        return traced(
                switch (emblem) {
                    case NONE -> "";
                    case BELL ->
                        "M -38 28 Q -26 16 -26 -6 Q -26 -36 0 -36 Q 26 -36 26 -6 Q 26 16 38 28 Z M -10 28 Q -10 42 0 42 Q 10 42 10 28 O 0 -42 6 M -27 14 L 27 14";
                    case BIRD ->
                        "M 48 -14 L 36 -8 Q 32 28 -8 26 L -40 38 L -34 24 L -48 18 L -20 10 Q -40 -10 -34 -42 Q -6 -32 10 -10 Q 16 -26 28 -24 Q 34 -23 37 -17 Z M -20 10 Q -10 12 -2 8 O 27 -15 1";
                    case BOAT ->
                        "M -44 22 L 44 22 Q 38 40 24 40 L -24 40 Q -38 40 -44 22 Z M -2 22 L -2 -46 Q 28 -22 34 12 L -2 12 M -11 -28 L -36 12 L -11 12 Z";
                    case BOOK ->
                        "M 0 -22 Q -20 -36 -44 -28 L -44 28 Q -20 20 0 34 Q 20 20 44 28 L 44 -28 Q 20 -36 0 -22 L 0 34 M -34 -14 Q -22 -16 -10 -10 M -34 2 Q -22 0 -10 6 M 34 -14 Q 22 -16 10 -10 M 34 2 Q 22 0 10 6";
                    case CLOCK ->
                        "O 0 6 38 O 0 -42 7 M 0 -16 L 0 6 L 16 16 M -31 6 L -27 6 M 31 6 L 27 6 M 0 37 L 0 33";
                    case CROWN ->
                        "M -34 32 L -42 -18 L -19 2 L 0 -30 L 19 2 L 42 -18 L 34 32 Z M -35 20 L 35 20 O 0 -36 5 O -43 -24 4 O 43 -24 4";
                    case DOOR ->
                        "M -28 44 L -28 -14 Q -28 -44 0 -44 Q 28 -44 28 -14 L 28 44 M -42 44 L 42 44 M -28 -10 L -10 -10 M -28 24 L -10 24 O 14 8 4";
                    case EYE ->
                        "M -48 4 Q 0 -42 48 4 Q 0 50 -48 4 Z O 0 4 16 O 0 4 4 M 0 -29 L 0 -40 M -24 -24 L -30 -34 M 24 -24 L 30 -34";
                    case FLAME ->
                        "M 0 44 Q -32 42 -31 12 Q -30 -2 -19 -14 Q -17 -4 -12 -2 Q -14 -30 6 -47 Q 6 -26 20 -12 Q 32 0 31 16 Q 29 42 0 44 Z M 0 44 Q -22 30 1 10 Q 20 32 0 44";
                    case HEART ->
                        "M 0 42 Q -44 12 -43 -14 Q -41 -35 -21 -35 Q -7 -35 0 -20 Q 7 -35 21 -35 Q 41 -35 43 -14 Q 44 12 0 42 Z";
                    case KEY ->
                        "O 0 -28 19 O 0 -28 7 M 0 -9 L 0 47 M -8 0 L 8 0 M 0 42 L 19 42 M 0 33 L 12 33 M 0 24 L 19 24";
                    case LANTERN ->
                        "O 0 -42 7 M -27 -16 L -8 -34 L 8 -34 L 27 -16 Z M -22 -16 L -17 36 L 17 36 L 22 -16 M -24 45 L -17 36 M 17 36 L 24 45 L -24 45 M 0 26 Q -16 18 0 -4 Q 16 18 0 26";
                    case LEAF ->
                        "M -30 30 Q -46 -32 42 -42 Q 32 46 -30 30 Z M -44 44 L 20 -20 M -12 12 L -13 -10 M -12 12 L 10 13 M 4 -4 L 4 -20 M 4 -4 L 20 -4";
                    case LETTER ->
                        "M -44 -30 L 44 -30 L 44 30 L -44 30 Z M -44 -30 L -7 1 M 44 -30 L 7 1 O 0 6 8 M -44 30 L -18 8 M 44 30 L 18 8";
                    case MOON ->
                        "M 8 -43 Q -36 -42 -39 0 Q -37 42 4 43 Q 30 43 41 20 Q 18 30 1 13 Q -18 -14 8 -43 Z M 28 -22 L 28 -6 M 20 -14 L 36 -14";
                    case STAR ->
                        "M 0 -48 Q 6 -6 44 0 Q 6 6 0 48 Q -6 6 -44 0 Q -6 -6 0 -48 Z M 20 -20 L 28 -28 M -20 -20 L -28 -28 M 20 20 L 28 28 M -20 20 L -28 28";
                    case SWORD ->
                        "M -8 18 L -8 -34 L 0 -49 L 8 -34 L 8 18 M -24 14 Q 0 24 24 14 M 0 20 L 0 38 O 0 43 5";
                    case TOWER ->
                        "M -20 46 L -12 -14 L 12 -14 L 20 46 M -32 46 L 32 46 M -18 -14 L 18 -14 M -9 -14 L -9 -32 M 9 -14 L 9 -32 M -14 -32 L 0 -46 L 14 -32 Z M -14 8 L 13 0 M -17 28 L 16 19 M 22 -27 L 42 -34 M 22 -20 L 42 -14 M -22 -27 L -42 -34 M -22 -20 L -42 -14";
                });
    }

    /** M, L, Q and Z are as in an SVG path. O is a circle, by its centre and radius. */
    private static Shape traced(String steps) {
        Path2D path = new Path2D.Double();
        for (String step : steps.split(" (?=[A-Z])", -1)) {
            double[] at = Stream.of(step.split(" "))
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (step.isEmpty() ? ' ' : step.charAt(0)) {
                case 'M' -> path.moveTo(at[0], at[1]);
                case 'L' -> path.lineTo(at[0], at[1]);
                case 'Q' -> path.quadTo(at[0], at[1], at[2], at[3]);
                case 'O' -> path.append(Pen.circle(at[0], at[1], at[2]), false);
                case 'Z' -> path.closePath();
                default -> {}
            }
        }
        return path;
    }
}
