package dev.bowerbird.core.database;

import com.mongodb.ConnectionString;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import java.util.Optional;

/** The address of a database that is not the embedded one. */
public final class MongoUrl {
    private MongoUrl() {}

    /** Empty when MONGO_URL is unset or blank. */
    public static Optional<ConnectionString> of(Tools tools) {
        try {
            return tools.variable("MONGO_URL").map(ConnectionString::new);
        } catch (IllegalArgumentException mayQuoteThePassword) {
            throw new BadInputException(
                    "MONGO_URL is not a MongoDB address. It looks like mongodb://user:password@host:27017/database.");
        }
    }
}
