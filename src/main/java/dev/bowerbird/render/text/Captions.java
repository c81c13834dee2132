package dev.bowerbird.render.text;

import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.script.Word;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One scene's captions. They are painted again only when the phrase or the spoken word changes. */
public final class Captions {
    private static final double EDGE = 0.1;

    private final Layout layout;
    private final Typeface typeface;
    private final Style.CaptionStyle style;
    private final Color accent;
    private final List<Phrase> phrases;
    private final boolean rightToLeft;
    private final TextBlock.Slot slot;
    private final Sprite sprite;
    private @Nullable Phrase shown;
    private @Nullable TextBlock block;
    private int highlighted;

    public Captions(Layout layout, Typeface typeface, Style.CaptionStyle style, Color accent, List<Phrase> phrases) {
        this.layout = layout;
        this.typeface = typeface;
        this.style = style;
        this.accent = accent;
        this.phrases = phrases;
        rightToLeft = Typeface.readsRightToLeft(
                phrases.stream().map(phrase -> Word.join(phrase.words())).collect(Collectors.joining(" ")));
        slot = Zones.captions(layout, style);
        sprite = new Sprite(layout, slot.bounds());
    }

    /** Phrases are cut to fit a Short, which has the least room. */
    static TextBlock.Slot slot(Style.CaptionStyle style) {
        return Zones.captions(Layout.SHORT, style);
    }

    public void paint(Frame frame, double seconds) {
        Optional<Phrase> current = phrases.stream()
                .filter(phrase -> phrase.start() <= seconds && seconds < phrase.end())
                .findFirst();
        if (current.isEmpty()) {
            return;
        }
        Phrase phrase = current.get();
        int word = style == Style.CaptionStyle.PHRASE ? -1 : spokenWord(phrase, seconds);
        boolean samePhrase = phrase.equals(shown);
        if (!samePhrase || word != highlighted) {
            TextBlock text = samePhrase && block != null ? block : set(phrase);
            sprite.repaint(graphics -> draw(graphics, text, word));
            shown = phrase;
            block = text;
            highlighted = word;
        }
        sprite.blendInto(frame);
    }

    /** Where a phrase's letters are, for a frame of the video that shows it. */
    public CaptionProbe probe(Phrase phrase, int frame) {
        return CaptionProbe.of(frame, set(phrase), layout);
    }

    private TextBlock set(Phrase phrase) {
        return TextBlock.set(typeface, phrase.words(), slot, rightToLeft);
    }

    private static int spokenWord(Phrase phrase, double seconds) {
        int word = 0;
        while (word + 1 < phrase.cues().size() && phrase.cues().get(word + 1).start() - Phrasing.LEAD <= seconds) {
            word++;
        }
        return word;
    }

    private void draw(Graphics2D graphics, TextBlock text, int spoken) {
        Lettering.edge(graphics, text.outline(), EDGE * text.size());
        boolean boxed = style == Style.CaptionStyle.BOXED;
        if (boxed) {
            graphics.setColor(accent);
            RoundRectangle2D box = box(text, spoken);
            graphics.fill(box);
            // Where a script has no spaces the box reaches under its neighbours, which need their edge back.
            IntStream.range(0, text.words().size())
                    .filter(i -> i != spoken && text.words().get(i).intersects(box.getBounds2D()))
                    .forEach(i -> Lettering.edge(graphics, text.words().get(i), EDGE * text.size() / 2));
        }
        Color highlight = boxed ? Lettering.INK : accent;
        for (int i = 0; i < text.words().size(); i++) {
            graphics.setColor(i == spoken ? highlight : Color.WHITE);
            graphics.fill(text.words().get(i));
        }
    }

    /** As high for "see" as for "High", so that the box does not bob along the line. */
    private RoundRectangle2D box(TextBlock text, int word) {
        Rectangle2D ink = text.words().get(word).getBounds2D();
        double size = text.size();
        double padding = (EDGE + 0.03) * size;
        double baseline = text.baselines().get(word);
        double top = Math.max(slot.top(), Math.min(baseline - 0.88 * size, ink.getMinY() - EDGE * size));
        double bottom =
                Math.min(slot.top() + slot.height(), Math.max(baseline + 0.26 * size, ink.getMaxY() + EDGE * size));
        return new RoundRectangle2D.Double(
                ink.getX() - padding, top, ink.getWidth() + 2 * padding, bottom - top, 0.3 * size, 0.3 * size);
    }
}
