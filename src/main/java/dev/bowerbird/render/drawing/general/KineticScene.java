package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.drawing.general.KineticPage.Placed;
import dev.bowerbird.render.drawing.general.KineticPage.Word;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The scene's own words, a page at a time. Each waits dimly in its place and lights up as it is spoken. */
public final class KineticScene implements Animation {
    private static final int MOST_LINES = 5;
    private static final int MOST_WORDS = 2000;
    private static final double LEAD_SECONDS = 0.08;
    private static final double ARRIVAL_SECONDS = 0.26;
    private static final Pattern CLAUSE_END = Pattern.compile("[,.;:!?—…、。，！？،؟।][\"'”’)」]*$");

    private final Look look;
    private final double sceneSeconds;
    private final List<KineticPage> pages = new ArrayList<>();
    private final Confetti confetti;
    private final @Nullable Notepaper paper;

    public KineticScene(
            Drawing.Kinetic kinetic, double sceneSeconds, List<TimedWord> spoken, Typesetter typesetter, Look look) {
        if (spoken.size() > MOST_WORDS) {
            throw new BadInputException("A scene of kinetic type has %d words. Split it into scenes of at most %d."
                    .formatted(spoken.size(), MOST_WORDS));
        }
        this.look = look;
        this.sceneSeconds = sceneSeconds;
        confetti = new Confetti(look, bounds(), spoken.hashCode());
        paper = kinetic.paper() ? new Notepaper(look, spoken.size()) : null;
        Set<String> stress = kinetic.stress().stream()
                .flatMap(phrase -> Pattern.compile("\\s+").splitAsStream(phrase))
                .map(KineticScene::bare)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
        List<Word> words = spoken.stream()
                .map(word -> new Word(
                        word, typesetter.line(word.text(), KineticPage.SET_SIZE), stressed(word.text(), stress)))
                .filter(word -> !word.lettering().isEmpty())
                .toList();
        boolean rightToLeft =
                Scripts.rightToLeft(spoken.stream().map(TimedWord::text).collect(Collectors.joining(" ")));
        paginate(words, rightToLeft);
    }

    private static String bare(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("['’]s\\b|[^\\p{L}\\p{N}\\p{M}]", "");
    }

    private static boolean stressed(String word, Set<String> stress) {
        String bare = bare(word);
        return stress.contains(bare)
                || (Scripts.unspaced(bare) && stress.stream().anyMatch(bare::contains));
    }

    /** Halves the words until each part fits, at the end of a clause if there is one near the middle. */
    private void paginate(List<Word> words, boolean rightToLeft) {
        if (words.isEmpty()) {
            return;
        }
        if (KineticPage.lines(words).size() <= MOST_LINES) {
            pages.add(KineticPage.of(words, rightToLeft));
            return;
        }
        int cut = IntStream.range(2, words.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(at -> awkwardness(words, at)))
                .orElseThrow();
        paginate(words.subList(0, cut), rightToLeft);
        paginate(words.subList(cut, words.size()), rightToLeft);
    }

    private static double awkwardness(List<Word> words, int cut) {
        Word last = words.get(cut - 1);
        double offCentre = Math.abs(cut / (double) words.size() - 0.5);
        if (CLAUSE_END.matcher(last.timed().text()).find()) {
            return offCentre - 0.3;
        }
        // Short words such as "the" and "of" belong with what follows them, and a stressed phrase stays whole.
        boolean clings = last.timed().text().length() <= 3
                || (last.stressed() && words.get(cut).stressed());
        return offCentre + (clings ? 0.15 : 0);
    }

    List<KineticPage> pages() {
        return pages;
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(40, Stage.TOP, 1000, Stage.TEXT_BOTTOM - Stage.TOP);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        confetti.paint(graphics, seconds);
        if (pages.isEmpty()) {
            return;
        }
        int index = 0;
        while (index + 1 < pages.size() && pages.get(index + 1).start() - LEAD_SECONDS <= seconds) {
            index++;
        }
        KineticPage page = pages.get(index);
        double shown = index == 0 ? 0 : page.start() - LEAD_SECONDS;
        double gone = index + 1 < pages.size() ? pages.get(index + 1).start() : sceneSeconds;
        double zoom = 0.93
                + 0.03 * Ease.out((seconds - shown) / 0.4)
                + 0.045 * Ease.unit((seconds - shown) / Math.max(0.5, gone - shown));
        double middle = (KineticPage.TOP + KineticPage.BOTTOM) / 2.0;
        graphics.translate(Stage.CENTRE_X, middle);
        double scale = paper == null ? zoom : Notepaper.SCALE * zoom;
        graphics.scale(scale, scale);
        graphics.translate(-Stage.CENTRE_X, -middle);
        if (paper != null) {
            paper.paintSheet(graphics, page);
        }
        for (Placed placed : page.words()) {
            double start = placed.word().timed().start();
            // A page's first word is lit as the page appears, so that no frame is all dim.
            double due = start <= page.start() ? shown - ARRIVAL_SECONDS : start - LEAD_SECONDS;
            if (paper == null) {
                paintWord(graphics, placed, seconds - due);
            } else {
                paper.paintWord(graphics, placed, seconds - due);
            }
        }
    }

    private void paintWord(Graphics2D graphics, Placed placed, double age) {
        Lettering lettering = placed.lettering();
        double arrived = Ease.out(age / ARRIVAL_SECONDS);
        double y = placed.y() + 0.09 * lettering.height() * (1 - arrived);
        if (age <= 0) {
            lettering.paintFlat(graphics, placed.x(), y, Colours.faded(Color.WHITE, 0.2));
            return;
        }
        Color colour = placed.word().stressed() ? look.accent() : Color.WHITE;
        // A stressed word also dips and springs back, like a pressed key.
        Lettering sprung = placed.word().stressed() && arrived < 1
                ? lettering.scaled(1 - 0.14 * Math.sin(Math.PI * arrived))
                : lettering;
        sprung.paint(graphics, placed.x(), y, Colours.mix(Colours.faded(Color.WHITE, 0.2), colour, 1.5 * arrived));
    }
}
