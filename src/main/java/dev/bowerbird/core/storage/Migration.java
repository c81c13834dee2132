package dev.bowerbird.core.storage;

import dev.bowerbird.core.StudioFolder;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/**
 * One step from a format of the stored data to the next. A step that is cut off is made again, and it may meet data that
 * is new already, so it must be safe to repeat. It works on documents and files, since the classes will have moved on.
 */
public sealed interface Migration {
    /** The first leads to format 2, and so on. Once a step is released it is never changed, moved or removed. */
    List<Migration> ALL = List.of();

    int FIRST_FORMAT = 1;

    /** For the log, such as "name the items' destinations". */
    String name();

    record OfTheDatabase(String name, Function<ReactiveMongoDatabase, Uni<?>> change) implements Migration {}

    record OfTheFolder(String name, FolderChange change) implements Migration {}

    interface FolderChange {
        /** May block. */
        void apply(StudioFolder studio) throws IOException;
    }

    static int formatAfter(List<Migration> steps) {
        return FIRST_FORMAT + steps.size();
    }
}
