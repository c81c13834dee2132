package dev.bowerbird.core.database;

import com.mongodb.MongoCommandException;
import com.mongodb.MongoSecurityException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import org.bson.Document;

/** The embedded database's one administrator, whose random password only the studio's owner can read. */
final class DatabaseAccount {
    private static final String USER = "bowerbird";

    private final Path file;
    private final Path receipt;
    private final String password;

    private DatabaseAccount(Path file, Path receipt, String password) {
        this.file = file;
        this.receipt = receipt;
        this.password = password;
    }

    static DatabaseAccount in(Path data) throws IOException {
        Path keys = Files.createDirectories(data.resolve("keys"));
        Files.setPosixFilePermissions(keys, PosixFilePermissions.fromString("rwx------"));
        Path file = keys.resolve("database-password");
        if (!Files.exists(file)) {
            byte[] secret = new byte[24];
            new SecureRandom().nextBytes(secret);
            WholeFiles.write(file, HexFormat.of().formatHex(secret));
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
        // Among the database's files, so that it goes when they do.
        return new DatabaseAccount(
                file,
                data.resolve("mongodb/account.receipt"),
                Files.readString(file).strip());
    }

    /** Returns a connection string that works, making the account first if the database has none. */
    String signIn(int port) throws IOException {
        String address = Mongod.HOST + ":" + port;
        String url = "mongodb://%s:%s@%s/?authSource=admin".formatted(USER, password, address);
        // Signing in is slow by design, and Quarkus will do it again.
        String accepted = Hashes.of(password);
        if (Files.exists(receipt) && Files.readString(receipt).equals(accepted)) {
            return url;
        }
        try (MongoClient client = MongoClients.create(url)) {
            client.getDatabase("admin").runCommand(new Document("ping", 1));
        } catch (MongoSecurityException noAccount) {
            create(address);
        }
        try {
            WholeFiles.write(receipt, accepted);
        } catch (IOException fullDisk) {
            // The next start signs in again.
        }
        return url;
    }

    // MongoDB lets a client on loopback make the first account, and only the first.
    private void create(String address) {
        try (MongoClient client = MongoClients.create("mongodb://" + address)) {
            client.getDatabase("admin")
                    .runCommand(new Document("createUser", USER)
                            .append("pwd", password)
                            .append("roles", List.of("root"))
                            .append("writeConcern", new Document("j", true)));
        } catch (MongoCommandException e) {
            throw new WorkFailedException(
                    "The embedded database refuses the password in %s. Restore that file from a backup."
                            .formatted(file),
                    e);
        }
    }
}
