package dev.bowerbird.backup;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one part of the studio's files into a backup. */
final class TreeCopy {
    private static final int PIECE_BYTES = 2 << 20;
    private static final int PAGE_BYTES = 64 << 10;
    private static final int MOST_SKIPPED = 20;
    private static final Pattern PACKED =
            Pattern.compile("(?i)\\.(mp4|mov|webm|mkv|jpe?g|png|webp|mp3|m4a|ogg|flac|pack)$");

    private final PieceWriter pieces;
    private final EarlierFiles earlier;
    private final MediaNames media;
    private final Set<String> skipped;
    private final PageWriter entries;
    private long files;
    private long bytes;

    TreeCopy(PieceWriter pieces, EarlierFiles earlier, MediaNames media, Set<String> skipped) {
        this.pieces = pieces;
        this.earlier = earlier;
        this.media = media;
        this.skipped = skipped;
        this.entries = new PageWriter(pieces, PAGE_BYTES);
    }

    Contents.Tree of(Coverage coverage, Coverage.Part part) throws IOException {
        coverage.walk(part, this::add, this::skip);
        return new Contents.Tree(part, files, bytes, entries.finish());
    }

    private void add(Coverage.Found found) throws IOException {
        FileEntry entry = found.entry();
        if (!entry.folder()) {
            Optional<List<String>> known = earlier.piecesOf(entry);
            entry = known.isPresent() && pieces.hasAll(known.get())
                    ? entry.holding(entry.size(), known.get())
                    : read(found);
            media.held(entry.path());
            files++;
            bytes += entry.size();
        }
        entries.add(entry.path(), Json.mapper().writeValueAsBytes(entry));
    }

    /** It keeps the time from before the reading, so one that changed meanwhile is read again by the next backup. */
    private FileEntry read(Coverage.Found found) throws IOException {
        boolean compress = !PACKED.matcher(found.entry().path()).find();
        List<String> names = new ArrayList<>();
        long size = 0;
        try (InputStream content = Files.newInputStream(found.file())) {
            for (byte[] piece = content.readNBytes(PIECE_BYTES);
                    piece.length > 0;
                    piece = content.readNBytes(PIECE_BYTES)) {
                names.add(pieces.add(piece, compress));
                size += piece.length;
            }
        }
        return found.entry().holding(size, names);
    }

    /** One stray file of the owner's must not keep their decisions out of every backup. */
    private void skip(String path) {
        if (path.matches("(?s)(data|variants|studio\\.yaml)(/.*)?")) {
            throw new WorkFailedException(
                    "%s in the studio folder cannot be read, and a backup needs it. Check its owner and permissions."
                            .formatted(path));
        }
        if (skipped.size() < MOST_SKIPPED) {
            skipped.add(path);
        }
    }
}
