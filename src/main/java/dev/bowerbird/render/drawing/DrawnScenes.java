package dev.bowerbird.render.drawing;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.backdrop.Backdrops;
import dev.bowerbird.render.drawing.board.BoardScenes;
import dev.bowerbird.render.drawing.bodies.Bodies;
import dev.bowerbird.render.drawing.canvas.Heard;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.drawing.general.BarsScene;
import dev.bowerbird.render.drawing.general.ChartScene;
import dev.bowerbird.render.drawing.general.CounterScene;
import dev.bowerbird.render.drawing.general.DiscsScene;
import dev.bowerbird.render.drawing.general.KineticScene;
import dev.bowerbird.render.drawing.general.SharesScene;
import dev.bowerbird.render.drawing.general.TimelineScene;
import dev.bowerbird.render.drawing.sky.DustStreamScene;
import dev.bowerbird.render.drawing.sky.EarthTiltScene;
import dev.bowerbird.render.drawing.sky.EclipseGeometryScene;
import dev.bowerbird.render.drawing.sky.LunarEclipseScene;
import dev.bowerbird.render.drawing.sky.MoonOrbitScene;
import dev.bowerbird.render.drawing.sky.MoonScene;
import dev.bowerbird.render.drawing.sky.NeighbourScene;
import dev.bowerbird.render.drawing.sky.RadiantScene;
import dev.bowerbird.render.drawing.sky.SeasonOrbitScene;
import dev.bowerbird.render.drawing.sky.SkyKit;
import dev.bowerbird.render.drawing.sky.SkyPathScene;
import dev.bowerbird.render.drawing.sky.SolarEclipseScene;
import dev.bowerbird.render.drawing.sky.TidesScene;
import dev.bowerbird.render.drawing.story.Foreground;
import dev.bowerbird.render.drawing.story.StoryBackdrop;
import dev.bowerbird.render.drawing.story.StoryScenePainter;
import dev.bowerbird.render.drawing.story.TitleCard;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import dev.bowerbird.render.text.Typeface;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws one video's scenes with Java2D. Painters keep buffers and serve one thread; any may draw a backdrop. */
public final class DrawnScenes implements Drawings {
    private static final double SHORTEST_SCENE_SECONDS = 0.1;
    private static final double STEPPED_BACK = 0.8;

    /** Far from any real scene, and two along in the five families of pattern, so unlike both neighbours too. */
    private static final int ELSEWHERE = 5002;

    private final Look look;
    private final Locale language;
    private final Layout layout;
    private final Typesetter typesetter;
    private final Backdrops backdrops;
    private final BoardScenes boards;
    private final Bodies bodies = new Bodies();

    public DrawnScenes(Look look, Typeface typeface) {
        this(look, typeface, Locale.ENGLISH, Layout.SHORT);
    }

    public DrawnScenes(Look look, Typeface typeface, Locale language, Layout layout) {
        this.layout = layout;
        this.language = language;
        this.look = look;
        typesetter = new Typesetter(typeface);
        backdrops = new Backdrops(look);
        boards = new BoardScenes(look, typesetter, layout);
    }

    @Override
    public BufferedImage backdrop(@Nullable Drawing drawing, int sceneIndex) {
        Color moonlight = new Color(0xB8CCF5);
        return switch (drawing) {
            case null -> backdrops.pattern(sceneIndex);
            case Drawing.Board board -> boards.backdrop(board);
            case Drawing.Counter _,
                    Drawing.Comparison _,
                    Drawing.Shares _,
                    Drawing.Chart _,
                    Drawing.Timeline _,
                    Drawing.Kinetic _ -> backdrops.pattern(sceneIndex);
            case Drawing.StoryScene scene -> story(scene, false, sceneIndex);
            case Drawing.StoryTitle title -> story(title.scene(), true, sceneIndex);
            case Drawing.Moon moon -> backdrops.night(sceneIndex, halo(moon.toPhase()), moonlight);
            case Drawing.LunarEclipse eclipse ->
                backdrops.night(sceneIndex, 0.55, eclipse.umbralMagnitude() >= 1 ? new Color(0xD0552C) : moonlight);
            case Drawing.Radiant _, Drawing.MoonAndNeighbour _ -> backdrops.night(sceneIndex, 0, moonlight);
            case Drawing.SolarEclipse eclipse ->
                backdrops.day(sceneIndex, SolarEclipseScene.isTotal(eclipse) ? 0 : 0.2);
            case Drawing.SkyPath path -> backdrops.valley(sceneIndex, path.moonPhase() == null);
            case Drawing.MoonOrbit _,
                    Drawing.Tides _,
                    Drawing.EclipseGeometry _,
                    Drawing.SeasonOrbit _,
                    Drawing.EarthTilt _,
                    Drawing.DustStream _ -> backdrops.space(sceneIndex);
        };
    }

    private BufferedImage story(Drawing.StoryScene scene, boolean titled, int sceneIndex) {
        BufferedImage upright = StoryBackdrop.of(scene, titled, look, sceneIndex);
        return layout.upright()
                ? upright
                : Foreground.over(
                        Widening.backdrop(upright, layout),
                        scene,
                        layout.visible().getBounds());
    }

    /** One star field is much like another, so behind a diagram the same one is seen from the other side, and closer. */
    @Override
    public BufferedImage secondBackdrop(@Nullable Drawing drawing, int sceneIndex) {
        if (drawing instanceof Drawing.Board && !layout.upright()) {
            return backdrop(drawing, sceneIndex);
        }
        return drawing != null && isDiagram(drawing)
                ? Backdrops.reversed(backdrop(drawing, sceneIndex))
                : backdrop(drawing, sceneIndex + ELSEWHERE);
    }

    /** These run off the frame's edges and have small labels, so they keep their size in every shot. */
    private static boolean isDiagram(Drawing drawing) {
        return switch (drawing) {
            case Drawing.StoryScene _, Drawing.StoryTitle _ -> false;
            case Drawing.MoonOrbit _,
                    Drawing.Tides _,
                    Drawing.EclipseGeometry _,
                    Drawing.SeasonOrbit _,
                    Drawing.EarthTilt _,
                    Drawing.DustStream _,
                    Drawing.SkyPath _ -> true;
            case Drawing.Board _ -> true;
            case Drawing.Moon _,
                    Drawing.MoonAndNeighbour _,
                    Drawing.LunarEclipse _,
                    Drawing.SolarEclipse _,
                    Drawing.Radiant _,
                    Drawing.Counter _,
                    Drawing.Comparison _,
                    Drawing.Shares _,
                    Drawing.Chart _,
                    Drawing.Timeline _,
                    Drawing.Kinetic _ -> false;
        };
    }

    @Override
    public Painter painter(Drawing.Meme meme, double sceneSeconds, BufferedImage picture) {
        return new AnimationPainter(boards.animation(meme, sceneSeconds, List.of(), picture), 1);
    }

    @Override
    public BufferedImage space(int sceneIndex) {
        return backdrops.space(sceneIndex);
    }

    /** A thin Moon casts little light, but keeps enough of a halo to stand out against. */
    private static double halo(double phase) {
        double lit = Double.isFinite(phase) ? (1 - Math.cos(Math.toRadians(phase))) / 2 : 0;
        return 0.3 + 0.7 * lit * lit;
    }

    @Override
    public Painter painter(Drawing drawing, double sceneSeconds, List<TimedWord> words) {
        double seconds = Double.isFinite(sceneSeconds) ? Math.max(sceneSeconds, SHORTEST_SCENE_SECONDS) : 1;
        Heard heard = new Heard(words);
        SkyKit sky = new SkyKit(look, typesetter, bodies, heard);
        return new AnimationPainter(
                switch (drawing) {
                    case Drawing.StoryScene scene -> new StoryScenePainter(scene, look);
                    case Drawing.StoryTitle title -> new TitleCard(title, typesetter, look);
                    case Drawing.Board board -> boards.animation(board, seconds, words, null);
                    case Drawing.Moon moon -> new MoonScene(moon, seconds, sky);
                    case Drawing.MoonAndNeighbour pair -> new NeighbourScene(pair, seconds, sky);
                    case Drawing.Tides tides -> new TidesScene(tides, seconds, sky);
                    case Drawing.MoonOrbit orbit -> new MoonOrbitScene(orbit, seconds, sky);
                    case Drawing.SolarEclipse eclipse -> new SolarEclipseScene(eclipse, seconds, sky);
                    case Drawing.LunarEclipse eclipse -> new LunarEclipseScene(eclipse, seconds, sky);
                    case Drawing.EclipseGeometry geometry -> new EclipseGeometryScene(geometry, seconds, sky);
                    case Drawing.SeasonOrbit orbit -> new SeasonOrbitScene(orbit, seconds, sky);
                    case Drawing.EarthTilt tilt -> new EarthTiltScene(tilt, sky);
                    case Drawing.SkyPath path -> new SkyPathScene(path, seconds, sky);
                    case Drawing.Radiant radiant -> new RadiantScene(radiant, sky);
                    case Drawing.DustStream stream -> new DustStreamScene(stream, seconds, sky);
                    case Drawing.Counter counter -> new CounterScene(counter, typesetter, look, language);
                    case Drawing.Comparison comparison ->
                        comparison.discs()
                                ? new DiscsScene(comparison, typesetter, look, bodies)
                                : new BarsScene(comparison, typesetter, look);
                    case Drawing.Shares shares -> new SharesScene(shares, typesetter, look);
                    case Drawing.Chart chart ->
                        chart.hasAxis()
                                ? new ChartScene(chart, heard, typesetter, look)
                                : new BarsScene(chart, heard, typesetter, look);
                    case Drawing.Timeline timeline -> new TimelineScene(timeline, heard, typesetter, look);
                    case Drawing.Kinetic kinetic -> new KineticScene(kinetic, seconds, words, typesetter, look);
                },
                isDiagram(drawing) || hasSmallPrint(drawing) ? 1 : STEPPED_BACK);
    }

    private static boolean hasSmallPrint(Drawing drawing) {
        return drawing instanceof Drawing.Chart || drawing instanceof Drawing.Timeline;
    }
}
