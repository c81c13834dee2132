package dev.bowerbird.production.formats;

import dev.bowerbird.item.Line;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.scenes.ScreenCredit;
import java.util.List;
import java.util.Objects;

/** What the storyboards of formats with a board of their own have in common. */
public final class Boards {
    private Boards() {}

    /** A board is read, so nothing may cut, slide or flash across it. */
    public static Storyboard steady(Storyboard usual) {
        Style style = Objects.requireNonNullElse(usual.style(), Style.PLAIN);
        return usual.withStyle(new Style(
                style.palette(),
                style.captions(),
                Style.Transition.CUT,
                style.ttsRate(),
                style.secondsPerImage(),
                style.musicUnderVoiceDb(),
                false,
                style.seed()));
    }

    /** The subject at the top, and the source's credit under the payoff. */
    public static List<Overlay> overlays(Assignment assignment, Line line) {
        Overlay headline = new Overlay.Headline(assignment.dossier().subject());
        return line.role() == Line.Role.PAYOFF
                        && assignment.dossier() instanceof Dossier.Text text
                        && !text.credit().author().isBlank()
                ? List.of(headline, ScreenCredit.of("Source", text.credit()))
                : List.of(headline);
    }
}
