package dev.bowerbird.core.database;

import com.mongodb.ErrorCategory;
import com.mongodb.MongoWriteException;

public final class WriteFailures {
    private WriteFailures() {}

    /** This is how an insert or a conditional upsert learns that someone else wrote first. */
    public static boolean duplicateKey(Throwable failure) {
        return failure instanceof MongoWriteException write
                && write.getError().getCategory() == ErrorCategory.DUPLICATE_KEY;
    }
}
