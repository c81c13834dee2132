package dev.bowerbird.library;

import dev.bowerbird.item.Credit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The part of the library that videos may use, as it stood when {@link Library#consult} was called. */
public final class Shelf {
    private static final int MOST_TERMS = 100;

    private final Path folder;
    private final LibraryIndex index;
    private final Credits credits;
    private final Marks marks;
    private final Edits edits;
    private final LibraryFiles present;
    private final int filesRead;
    private final SortedMap<String, LibraryFile> files = new TreeMap<>();
    private final List<String> documents = new ArrayList<>();
    private final List<String> unused = new ArrayList<>();
    private final List<MediaFile> media = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    Shelf(
            Path folder,
            LibraryIndex index,
            LibraryFiles present,
            Credits credits,
            Marks marks,
            Edits edits,
            int filesRead)
            throws IOException {
        this.folder = folder;
        this.index = index;
        this.credits = credits;
        this.marks = marks;
        this.edits = edits;
        this.present = present;
        this.filesRead = filesRead;
        problems.addAll(credits.problems());
        problems.addAll(marks.problems());
        for (String file : present.unopened()) {
            Entry closed = new Entry.Unreadable("it cannot be opened. Check its permissions, or where it links to.");
            shelve(new Card(file, 0, closed, Optional.empty(), false, FileEdit.NONE));
        }
        for (String file : present.stamps().keySet()) {
            shelve(card(file));
        }
    }

    Card card(String file) throws IOException {
        return new Card(
                file,
                present.bytes(file),
                index.entry(file),
                credits.listed(file),
                credits.inDoubt(file),
                edits.of(file));
    }

    private void shelve(Card card) {
        LibraryFile described = card.describe();
        files.put(card.file(), described);
        if (described.state() != FileState.USABLE) {
            unused.add(card.file());
            // A table that cannot be read is reported once, and an exclusion is no problem.
            if (!described.excluded() && !card.inDoubt()) {
                problems.add("Skipped %s: %s".formatted(card.file(), described.reason()));
            }
        } else if (card.entry() instanceof Entry.Media found) {
            media.add(found.media()
                    .showing(Objects.requireNonNullElse(card.edit().subject(), ""), marks.of(card.file())));
        } else {
            documents.add(card.file());
        }
    }

    /** The documents' paths. They are loaded one at a time, by {@link #article}, to keep memory flat. */
    public List<String> documents() {
        return List.copyOf(documents);
    }

    public Article article(String file) {
        try {
            Article article = ((Entry.Text) index.entry(file)).article();
            String subject = edits.of(file).subject();
            return subject == null ? article : new Article(file, subject, article.passages(), article.tables());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The ids of the usable passages that hold all of these {@link Terms}, best first. */
    public List<String> passagesWith(Collection<String> terms) {
        try {
            return index.passagesWith(terms, unused);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The usable documents, each cut down to its share of the passages that have most words of the text. */
    public List<Article> passagesLike(String text, int most) {
        List<String> terms =
                Terms.of(text).stream().distinct().limit(MOST_TERMS).toList();
        try {
            return index.passagesLike(terms, unused, most).entrySet().stream()
                    .map(hits -> only(hits.getValue(), article(hits.getKey())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Article only(Set<String> ids, Article whole) {
        return new Article(
                whole.file(),
                whole.title(),
                whole.passages().stream()
                        .filter(passage -> ids.contains(passage.id()))
                        .toList());
    }

    public List<MediaFile> media() {
        return List.copyOf(media);
    }

    public Credit credit(String file) {
        LibraryFile known = files.get(file);
        return known == null ? credits.of(file) : known.credit();
    }

    public Path path(String file) {
        return folder.resolve(file);
    }

    /** A sentence for each file that cannot be used. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** How many files were new or changed. */
    public int filesRead() {
        return filesRead;
    }

    /** With the files that cannot be used. */
    public Inventory inventory() {
        return new Inventory(
                List.copyOf(files.values()),
                Stream.concat(credits.problems().stream(), marks.problems().stream())
                        .toList());
    }
}
