package dev.bowerbird.core;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Named secrets, each encrypted with AES-GCM in a file of its own under {@code data/keys}. Every method blocks. */
public final class Vault {
    public static final String KEY_VARIABLE = "BOWERBIRD_SECRET_KEY";

    private static final int FORMAT = 1;
    private static final String NAME = "[a-z0-9][a-z0-9._-]*";
    private static final String SUFFIX = ".secret";
    private static final int KEY_BYTES = 32;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final int STRETCHES = 600_000;

    /** Each secret names its key, so that setting the variable later locks nothing out. */
    @RegisterForReflection
    enum KeySource implements Labelled {
        FILE,
        ENVIRONMENT
    }

    @RegisterForReflection
    record Sealed(int format, KeySource key, String nonce, String data) {}

    private final StudioFolder studio;
    private final Path folder;
    private final String passphrase;
    private final SecureRandom random = new SecureRandom();
    private @Nullable SecretKey stretched;

    public Vault(StudioFolder studio, Map<String, String> environment) {
        this.studio = studio;
        this.folder = studio.data().resolve("keys");
        this.passphrase = environment.getOrDefault(KEY_VARIABLE, "").strip();
    }

    /** Empty when there is no such secret. Throws {@link WorkFailedException} when it cannot be opened. */
    public Optional<String> read(String name) {
        Path file = fileOf(name);
        try {
            Sealed sealed = Json.mapper().readValue(Files.readAllBytes(file), Sealed.class);
            if (sealed == null || sealed.key() == null || sealed.nonce() == null || sealed.data() == null) {
                throw new IOException("A field is missing");
            }
            if (sealed.format() > FORMAT) {
                throw new WorkFailedException(file + " was written by a newer Bowerbird. Upgrade to open it.");
            }
            Base64.Decoder base64 = Base64.getDecoder();
            Cipher cipher = cipher(Cipher.DECRYPT_MODE, sealed.key(), base64.decode(sealed.nonce()), name);
            return Optional.of(new String(cipher.doFinal(base64.decode(sealed.data())), StandardCharsets.UTF_8));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new WorkFailedException(
                    "%s is damaged, or was sealed with another key. Restore %s or the key file, or set it up again."
                            .formatted(file, KEY_VARIABLE),
                    e);
        }
    }

    public List<String> names() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(file -> file.matches(NAME + "\\" + SUFFIX))
                    .map(file -> file.substring(0, file.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        }
    }

    /** Replaces the secret, whole or not at all. A name has lower-case letters, digits, dots and hyphens. */
    public void write(String name, String secret) {
        Path file = fileOf(name);
        KeySource source = passphrase.isEmpty() ? KeySource.FILE : KeySource.ENVIRONMENT;
        byte[] nonce = randomBytes(NONCE_BYTES);
        try {
            byte[] data =
                    cipher(Cipher.ENCRYPT_MODE, source, nonce, name).doFinal(secret.getBytes(StandardCharsets.UTF_8));
            Base64.Encoder base64 = Base64.getEncoder();
            Sealed sealed = new Sealed(FORMAT, source, base64.encodeToString(nonce), base64.encodeToString(data));
            writePrivately(file, Json.mapper().writeValueAsBytes(sealed));
        } catch (IOException | GeneralSecurityException e) {
            throw new WorkFailedException("Could not write %s: %s".formatted(file, e), e);
        }
    }

    /** For a change that depends on what it has just read. */
    public FolderLock lock() {
        return FolderLock.take(studio, "keys");
    }

    /** Safe to repeat. */
    public void delete(String name) {
        try {
            Files.deleteIfExists(fileOf(name));
        } catch (IOException e) {
            throw new WorkFailedException("Could not delete %s: %s".formatted(fileOf(name), e), e);
        }
    }

    private Path fileOf(String name) {
        if (!name.matches(NAME)) {
            throw new IllegalArgumentException("Not a name for a secret: " + name);
        }
        return folder.resolve(name + SUFFIX);
    }

    private Cipher cipher(int mode, KeySource source, byte[] nonce, String name)
            throws IOException, GeneralSecurityException {
        SecretKey key = source == KeySource.FILE ? new SecretKeySpec(keptBytes("vault.key"), "AES") : stretched();
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
        // With its name sealed in, one secret's file cannot be passed off as another's.
        cipher.updateAAD(name.getBytes(StandardCharsets.UTF_8));
        return cipher;
    }

    private synchronized SecretKey stretched() throws IOException, GeneralSecurityException {
        if (passphrase.isEmpty()) {
            throw new WorkFailedException(
                    "A secret in %s was sealed with %s, which is not set. Set it.".formatted(folder, KEY_VARIABLE));
        }
        if (stretched == null) {
            var spec = new PBEKeySpec(passphrase.toCharArray(), keptBytes("vault.salt"), STRETCHES, KEY_BYTES * 8);
            SecretKey derived =
                    SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec);
            stretched = new SecretKeySpec(derived.getEncoded(), "AES");
        }
        return stretched;
    }

    /** Random bytes that are made once. The locks keep two threads or processes from each making their own. */
    private byte[] keptBytes(String name) throws IOException {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            synchronized (Vault.class) {
                Path lock = privateFolder().resolve("vault.lock");
                try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                        var _ = channel.lock()) {
                    if (!Files.exists(file)) {
                        writePrivately(file, randomBytes(KEY_BYTES));
                    }
                }
            }
        }
        return Files.readAllBytes(file);
    }

    private void writePrivately(Path file, byte[] content) throws IOException {
        Fence.ofThisThread().check();
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));
        Path part = Files.createTempFile(privateFolder(), ".", ".part", ownerOnly);
        Files.write(part, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private Path privateFolder() throws IOException {
        return Files.setPosixFilePermissions(
                Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
    }

    private byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
