package dev.bowerbird.cli;

import com.mongodb.ConnectionString;
import dev.bowerbird.backup.BackupSettings;
import dev.bowerbird.backup.Restore;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.core.database.MongoUrl;
import dev.bowerbird.core.process.Exit;
import dev.bowerbird.core.process.TemporaryFolder;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.studio.StudioParts;
import dev.bowerbird.web.access.Hosts;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Readies the studio folder and the database, and tells Quarkus where they are. */
final class StudioBoot {
    private static final String CONNECTION = "quarkus.mongodb.connection-string";

    /** Holds locks, which must last as long as the process. */
    @SuppressWarnings("unused")
    private static @Nullable Closeable presence;

    private StudioBoot() {}

    static void prepare(CommonOptions options, Action.InStudio action) throws IOException {
        // Live reload runs main again in a process that has its database already.
        if (System.getProperty(CONNECTION) != null) {
            return;
        }
        LogFormat.chosen().configure();
        Scratch scratch = action.usesScratchStudio() ? Scratch.create() : null;
        Restore restore = new Restore(options.studio(), new BackupSettings(Tools.fromEnvironment()), Clock.systemUTC());
        if (scratch == null && !restore.mayFollow()) {
            // Bad settings are refused before anything is started.
            options.channel();
        }
        if (action.serves()) {
            checkPort();
        } else {
            System.setProperty("quarkus.http.host-enabled", "false");
            System.setProperty("quarkus.log.level", "WARN");
        }
        if (scratch == null) {
            presence = restore.enter(line -> System.err.println(Terminal.plain(line)));
            options.channel();
        }
        StudioFolder studio = (scratch == null ? options.studio() : new StudioFolder(scratch.folder())).create();
        Disks disks = new Disks(studio, new Settings(studio, System.getenv()));
        action.prepare(options);
        useOwnTemporaryFolder();
        if (action.tidies()) {
            Tidying.ofTheTemporaryFolder();
        }
        System.setProperty(StudioParts.FOLDER, literal(studio.root().toString()));
        Optional<ConnectionString> url = scratch == null ? MongoUrl.of(Tools.fromEnvironment()) : Optional.empty();
        System.setProperty(CONNECTION, literal(url.isEmpty() ? embedded(studio, action, disks) : external(url.get())));
    }

    private static void useOwnTemporaryFolder() throws IOException {
        Path folder = TemporaryFolder.get();
        System.setProperty("vertx.cacheDirBase", folder.resolve("vertx").toString());
        System.setProperty(
                "quarkus.http.body.uploads-directory",
                literal(folder.resolve("uploads").toString()));
    }

    private static String embedded(StudioFolder studio, Action.InStudio action, Disks disks) throws IOException {
        try {
            if (action.usesScratchStudio()) {
                return EmbeddedDatabase.disposable(studio, Tools.fromEnvironment());
            }
            EmbeddedDatabase database = EmbeddedDatabase.join(studio, Tools.fromEnvironment(), () -> {
                if (action.tidies()) {
                    Tidying.afterACrash(studio);
                }
            });
            Exit.at(Exit.Stage.DATABASE, database);
            database.keepAlive();
            return database.connectionString();
        } catch (WorkFailedException e) {
            disks.requireRoom();
            throw e;
        }
    }

    private static String external(ConnectionString url) {
        Optional.ofNullable(url.getDatabase()).ifPresent(name -> System.setProperty("quarkus.mongodb.database", name));
        return url.getConnectionString();
    }

    private static void checkPort() {
        String port = System.getProperty("quarkus.http.port", System.getenv().getOrDefault("PORT", "7860"));
        try {
            new ServerSocket(Integer.parseInt(port), 1, loopback()).close();
        } catch (IllegalArgumentException e) {
            throw new BadInputException("PORT is \"%s\". Give a number up to 65535.".formatted(port), e);
        } catch (IOException e) {
            throw new WorkFailedException(
                    "Port %s is taken, perhaps by a studio that is already serving. Set PORT to another."
                            .formatted(port),
                    e);
        }
    }

    /** Never an address on a network, where nothing may listen before its password is checked. */
    private static InetAddress loopback() {
        return Hosts.literal(System.getenv().getOrDefault("BOWERBIRD_HOST", ""))
                .filter(InetAddress::isLoopbackAddress)
                .orElseGet(InetAddress::getLoopbackAddress);
    }

    /** Keeps the configuration from reading a "${" in a path or password as an expression. */
    private static String literal(String value) {
        return value.replace("${", "\\${");
    }
}
