package dev.bowerbird.backup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The backups in one storage: a header, a manifest for each backup, and the pieces that they share. Blocking. */
final class Archive {
    static final int FORMAT = 1;
    /** A page may hold a document of 16 MB. */
    static final int LARGEST_OBJECT = 32 << 20;

    private static final String MANIFESTS = "manifests";
    private static final String PIECES = "pieces";
    private static final Pattern PIECE = Pattern.compile("[0-9a-f]{%d}".formatted(NameSet.DIGITS));

    private final Storage storage;
    private final Seal seal;

    private Archive(Storage storage, Seal seal) {
        this.storage = storage;
        this.seal = seal;
    }

    /** Empty only when the storage answers that it holds no backups. Fails unless the key is theirs. */
    static Optional<Archive> find(Storage storage, Passphrase passphrase) throws IOException {
        Optional<byte[]> header = storage.get(Header.KEY);
        if (header.isEmpty() && !idsIn(storage).isEmpty()) {
            throw Header.lost(storage);
        }
        return header.map(
                bytes -> new Archive(storage, Header.parse(bytes, storage).unlock(passphrase, storage)));
    }

    static Archive require(Storage storage, Passphrase passphrase) throws IOException {
        return find(storage, passphrase).orElseThrow(() -> none(storage));
    }

    static Archive findOrCreate(Storage storage, Passphrase passphrase) throws IOException {
        Optional<Archive> found = find(storage, passphrase);
        if (found.isPresent()) {
            return found.get();
        }
        storage.put(Header.KEY, Json.mapper().writeValueAsBytes(Header.create(passphrase)));
        return require(storage, passphrase);
    }

    static void requireKnown(JsonNode stored, Storage storage) {
        if (stored.path("format").asInt() > FORMAT) {
            throw new WorkFailedException(
                    "The backups in %s were written by a newer Bowerbird. Upgrade to open them.".formatted(storage));
        }
    }

    /** Newest first. */
    List<BackupId> ids() throws IOException {
        return idsIn(storage);
    }

    /** The one that a person named, or else the newest. */
    BackupId choose(@Nullable String typed) throws IOException {
        return ids().stream()
                .filter(id -> typed == null || id.isCalled(typed))
                .findFirst()
                .orElseThrow(() -> typed == null
                        ? none(storage)
                        : new BadInputException(
                                "There is no backup \"%s\" in %s. See which there are with: backup --list"
                                        .formatted(typed, storage)));
    }

    Manifest manifest(BackupId id) throws IOException {
        JsonNode tree = Json.mapper().readTree(read(keyOf(id)));
        requireKnown(tree, storage);
        return Json.mapper().treeToValue(tree, Manifest.class);
    }

    /** Empty when it is damaged. */
    Optional<Manifest> readable(BackupId id) throws IOException {
        try {
            return Optional.of(manifest(id));
        } catch (DamagedException damaged) {
            return Optional.empty();
        }
    }

    /** The newest whose manifest is not damaged. */
    Optional<Manifest> newest() throws IOException {
        for (BackupId id : ids()) {
            Optional<Manifest> manifest = readable(id);
            if (manifest.isPresent()) {
                return manifest;
            }
        }
        return Optional.empty();
    }

    /** The step that makes a backup exist. All its pieces must be stored first. */
    void add(Manifest manifest) throws IOException {
        write(MANIFESTS + "/" + manifest.id(), Json.mapper().writeValueAsBytes(manifest), Deflater.BEST_SPEED);
    }

    void remove(BackupId id) throws IOException {
        storage.delete(keyOf(id));
    }

    String nameOf(byte[] piece) {
        return seal.nameOf(piece);
    }

    byte[] piece(String name) throws IOException {
        return read(keyOf(name));
    }

    /** Gives how many bytes it takes there. */
    int addPiece(String name, byte[] piece, boolean compress) throws IOException {
        return write(keyOf(name), piece, compress ? Deflater.BEST_SPEED : Deflater.NO_COMPRESSION);
    }

    void removePiece(String name) throws IOException {
        storage.delete(keyOf(name));
    }

    void eachPiece(Visitor<Storage.Stored> visitor) throws IOException {
        storage.each(PIECES, stored -> {
            if (PIECE.matcher(stored.name()).matches()) {
                visitor.visit(stored);
            }
        });
    }

    @Override
    public String toString() {
        return storage.toString();
    }

    private int write(String key, byte[] content, int level) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(content.length + 1024);
        try (Deflater deflater = new Deflater(level);
                OutputStream packing = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            packing.write(content);
        }
        byte[] sealed = seal.close(key, packed.toByteArray());
        storage.put(key, sealed);
        return sealed.length;
    }

    /** What seems damaged is fetched once more, since the fault may have been the line's. */
    private byte[] read(String key) throws IOException {
        Optional<byte[]> opened = seal.open(key, fetch(key));
        if (opened.isEmpty()) {
            opened = seal.open(key, fetch(key));
        }
        byte[] packed = opened.orElseThrow(() -> new DamagedException("%s in %s is damaged.".formatted(key, storage)));
        try (InputStream content = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return content.readAllBytes();
        }
    }

    private byte[] fetch(String key) throws IOException {
        return storage.get(key)
                .orElseThrow(() -> new DamagedException("%s is missing from %s.".formatted(key, storage)));
    }

    private static List<BackupId> idsIn(Storage storage) throws IOException {
        List<BackupId> ids = new ArrayList<>();
        storage.each(MANIFESTS, stored -> BackupId.parse(stored.name()).ifPresent(ids::add));
        ids.sort(Comparator.reverseOrder());
        return ids;
    }

    private static BadInputException none(Storage storage) {
        return new BadInputException("There is no backup in %s. Check that it is the right place.".formatted(storage));
    }

    private static String keyOf(BackupId id) {
        return MANIFESTS + "/" + id;
    }

    private static String keyOf(String piece) {
        return "%s/%.2s/%s".formatted(PIECES, piece, piece);
    }
}
