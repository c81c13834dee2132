package dev.bowerbird.production.scenes;

import dev.bowerbird.core.LanguageTags;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.scenes.exhibits.Exhibits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Turns a draft into scenes. Its storyboards name media by their paths within the library. */
public final class Storyboarder {

    /** Music that is left after the starting point, so that a video seldom reaches the end of its track. */
    private static final double MUSIC_RESERVE_SECONDS = 70;

    /**
     * What a storyboard is made from.
     *
     * @param language the draft's, as a BCP 47 tag
     * @param subject the title of the article, or the name of the sky event
     * @param headline shown at the top throughout
     * @param source whose text the script is drawn from, if anyone's
     * @param planned the library files that the plan found for it
     * @param chosen the owner's pictures, which come before all else
     * @param article the document that the script cites, if any
     * @param explains whether to draw its numbers and name what its pictures show, which would spoil a quiz or a tale
     */
    public record Material(
            Draft draft,
            String language,
            String subject,
            String headline,
            @Nullable Credit source,
            @Nullable MediaFile music,
            List<String> planned,
            List<Edit.Picture> chosen,
            @Nullable Article article,
            boolean explains) {
        public Material(
                Draft draft,
                String language,
                String subject,
                String headline,
                @Nullable Credit source,
                @Nullable MediaFile music,
                List<String> planned,
                List<Edit.Picture> chosen) {
            this(draft, language, subject, headline, source, music, planned, chosen, null, false);
        }

        boolean inEnglish() {
            return LanguageTags.isEnglish(language);
        }
    }

    private final List<Picture> pictures;
    private final Likeness likeness;

    public Storyboarder(List<Picture> pictures, Likeness likeness) {
        this.likeness = likeness;
        this.pictures = List.copyOf(pictures);
    }

    /** Blocks. */
    public Storyboard storyboard(Material material, Genome genome, Slot slot, long seed) {
        Draft draft = material.draft();
        IntFunction<Optional<Drawing>> exhibits = material.explains() && material.inEnglish()
                ? new Exhibits(draft, material.article())::of
                : _ -> Optional.empty();
        List<Visual> visuals =
                Illustrator.visuals(draft, material.subject(), pictures, material.planned(), likeness, exhibits);
        List<Scene> scenes = new ArrayList<>();
        Pointing pointing = new Pointing();
        for (int index = 0; index < visuals.size(); index++) {
            Line line = draft.lines().get(index);
            Visual visual = chosen(material, index + 1).orElse(visuals.get(index));
            scenes.add(new Scene(
                            line.text(),
                            visual.picture() == null
                                    ? null
                                    : visual.picture().media().file(),
                            Styling.motion(genome, seed, index),
                            Styling.leastSeconds(line, draft),
                            visual.drawing(),
                            overlays(line, visual, material, pointing))
                    .showing(subject(visual)));
        }
        MediaFile music = material.music();
        return new Storyboard(
                Storyboard.FORMAT,
                // The gene's voices speak English. For another language the renderer looks for one.
                material.inEnglish() ? genome.get(Genes.VOICE).piperName() : null,
                material.language(),
                music == null ? null : music.file(),
                music == null ? null : musicStart(music, seed),
                "1080x1920",
                Styling.style(genome, draft, slot, seed),
                scenes);
    }

    private Optional<Visual> chosen(Material material, int line) {
        return pictures.stream()
                .filter(picture -> material.chosen()
                        .contains(new Edit.Picture(line, picture.media().file())))
                .findFirst()
                .map(Visual::of);
    }

    private static @Nullable String subject(Visual visual) {
        Picture picture = visual.picture();
        return picture == null || picture.media().subject().isBlank()
                ? null
                : picture.media().subject();
    }

    private static List<Overlay> overlays(Line line, Visual visual, Material material, Pointing pointing) {
        List<Overlay> overlays = new ArrayList<>();
        overlays.add(
                line.role() == Line.Role.WARNING
                        ? new Overlay.Warning("Protect your eyes")
                        : new Overlay.Headline(material.headline()));
        Picture picture = visual.picture();
        if (line.role() == Line.Role.PAYOFF
                && material.source() != null
                && !material.source().author().isBlank()) {
            overlays.add(ScreenCredit.of("Source", material.source()));
        } else if (picture != null && !picture.credit().author().isBlank()) {
            overlays.add(ScreenCredit.of(
                    picture.media().kind() == MediaFile.Kind.CLIP ? "Clip" : "Photo", picture.credit()));
        }
        if (material.explains() && picture != null && visual.drawing() == null) {
            overlays.addAll(pointing.at(picture, line.text()));
        }
        return overlays;
    }

    private static Double musicStart(MediaFile music, long seed) {
        return Math.floor(
                new SplittableRandom(seed).nextDouble() * Math.max(0, music.seconds() - MUSIC_RESERVE_SECONDS));
    }
}
