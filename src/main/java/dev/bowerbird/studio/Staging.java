package dev.bowerbird.studio;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Work;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.production.music.Backing;
import dev.bowerbird.production.music.Mood;
import dev.bowerbird.production.plan.Generator;
import dev.bowerbird.production.scenes.Headlines;
import dev.bowerbird.production.scenes.MusicRotation;
import dev.bowerbird.production.scenes.Storyboarder;
import dev.bowerbird.production.writing.BuiltInWriter;
import dev.bowerbird.studio.length.Tailoring;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a winning draft into a storyboard with its provenance. */
@Singleton
class Staging {
    private static final String EDITED = ", edited by the owner";

    private static final Set<Category> EXPLAINING = Set.of(Category.SKY_BRIEF, Category.EXPLAINER, Category.OWN_SCRIPT);

    private final MediaStore media;
    private final Likenesses likenesses;
    private final Formats formats;

    Staging(MediaStore media, Likenesses likenesses, Formats formats) {
        this.formats = formats;
        this.likenesses = likenesses;
        this.media = media;
    }

    /** What is to be staged. */
    private record Cut(
            Draft draft,
            String writer,
            @Nullable MediaFile music,
            @Nullable LocalDate wordedFor,
            List<Edit.Picture> chosen) {}

    /** Copies the pictures and music into the media store, so that the item no longer depends on the library. Blocks. */
    Item stage(Item item, Attempt.Entry winner, Assignment assignment, MediaShelf shelf, RecentScripts recent) {
        Mood mood = Mood.of(
                item.idea().category(), winner.draft(), assignment.variant().traits());
        MediaFile music = musicOf(item, shelf)
                .or(() -> MusicRotation.next(shelf.files(), recent.items(), mood))
                .orElse(null);
        LocalDate wordedFor = assignment.dossier() instanceof Dossier.Sky sky ? sky.date() : null;
        return stage(item, new Cut(winner.draft(), winner.writer(), music, wordedFor, List.of()), assignment, shelf);
    }

    /** The item with the owner's edit, and otherwise as it was. Blocks. */
    Item restage(Item item, Edit edit, Assignment assignment, MediaShelf shelf) {
        Production before = item.produced();
        String writer = item.provenance().generators().stream()
                .filter(generator -> generator.job() == Provenance.Job.WRITER)
                .map(generator -> generator.name().replace(EDITED, ""))
                .collect(Collectors.joining());
        Cut cut = new Cut(
                edit.applyTo(before.draft()),
                writer + EDITED,
                musicOf(item, shelf).orElse(null),
                before.wordedFor(),
                edit.picturesAfter(before.chosen()));
        return stage(item, cut, assignment, shelf);
    }

    /** The track of its earlier revision, if the library still has it. */
    private static Optional<MediaFile> musicOf(Item item, MediaShelf shelf) {
        return shelf.files().stream()
                .filter(file -> item.written() && file.kind() == MediaFile.Kind.MUSIC)
                .filter(file -> item.provenance().credits().stream()
                        .anyMatch(credit -> credit.file().equals(file.file())))
                .findFirst();
    }

    private Item stage(Item item, Cut cut, Assignment assignment, MediaShelf shelf) {
        Draft draft = cut.draft();
        Dossier dossier = assignment.dossier();
        Credit source = dossier instanceof Dossier.Text text ? text.credit() : null;
        boolean builtIn = cut.writer().startsWith(BuiltInWriter.NAME);
        var material = new Storyboarder.Material(
                draft,
                dossier instanceof Dossier.Original original
                        ? original.language(assignment.channel())
                        : builtIn ? "en" : assignment.channel().language(),
                dossier.subject(),
                dossier instanceof Dossier.Text text
                        ? Headlines.of(draft, text.article(), dossier.subject())
                        : dossier.subject(),
                source,
                cut.music(),
                plannedPictures(item.work()),
                cut.chosen(),
                dossier instanceof Dossier.Text text ? text.article() : null,
                EXPLAINING.contains(item.idea().category()));
        Variant variant = assignment.variant();
        Storyboard plain = new Storyboarder(assignment.pictures(), likenesses.in(material.language()))
                .storyboard(material, variant.genome(), item.slot(), assignment.seed());
        Storyboard storyboard = Tailoring.of(
                formats.of(item.idea().category())
                        .map(format -> format.storyboard(plain, draft, assignment))
                        .orElse(plain),
                item.commission().spec());
        Map<String, String> stored =
                storyboard.media().stream().collect(Collectors.toMap(file -> file, file -> store(file, shelf)));
        UnaryOperator<String> storedName = file -> Objects.requireNonNull(stored.get(file));
        Provenance provenance = new Provenance(
                variant.id(),
                variant.genomeHash(),
                variant.traits(),
                assignment.seed(),
                dossier instanceof Dossier.Original original
                        ? original.credits()
                        : Stream.ofNullable(source).toList(),
                storyboard.media().stream()
                        .map(file -> new Provenance.Media(storedName.apply(file), shelf.credit(file)))
                        .toList(),
                List.of(new Provenance.Generator(Provenance.Job.WRITER, cut.writer())));
        List<String> notes = builtIn && source != null && source.rights() == Credit.Rights.CITED
                ? List.of("The script quotes %s, whose licence is not known. Approve it only if you may quote it."
                        .formatted(source.file()))
                : List.of();
        var production =
                new Production(draft, storyboard.withMedia(storedName), provenance, cut.wordedFor(), cut.chosen());
        return item.with(item.written() ? Backing.kept(item.produced(), production) : production, notes);
    }

    private static List<String> plannedPictures(Work work) {
        return work.artifacts().stream()
                .filter(artifact -> artifact.generator().equals(Generator.PICTURES.label()))
                .flatMap(artifact -> artifact.refers().stream())
                .toList();
    }

    private String store(String file, MediaShelf shelf) {
        try {
            return media.put(shelf.path(file));
        } catch (IOException e) {
            throw new WorkFailedException("Could not copy %s into the studio's data folder: %s".formatted(file, e), e);
        }
    }
}
