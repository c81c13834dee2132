package dev.bowerbird.backup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Vault;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.util.UUID;

/**
 * The one file among the backups that is not encrypted.
 *
 * @param check tells the right key from a wrong one
 * @param checksum tells a damaged header from a wrong key
 */
@RegisterForReflection
record Header(int format, String salt, int stretches, String check, String checksum) {
    static final String KEY = "bowerbird-backups.json";

    private static final int MOST_STRETCHES = 10_000_000;

    static Header create(Passphrase passphrase) {
        String salt = UUID.randomUUID().toString();
        int stretches = passphrase.stretches();
        String check = passphrase.seal(salt, stretches).check();
        return new Header(Archive.FORMAT, salt, stretches, check, Hashes.of(salt + stretches + check));
    }

    static Header parse(byte[] bytes, Storage storage) {
        try {
            JsonNode tree = Json.mapper().readTree(bytes);
            Archive.requireKnown(tree, storage);
            Header header = Json.mapper().treeToValue(tree, Header.class);
            if (header != null && header.intact()) {
                return header;
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            throw lost(storage);
        }
        throw lost(storage);
    }

    static DamagedException lost(Storage storage) {
        return new DamagedException(
                "%s in %s is missing or damaged, and no backup there opens without it. Put back a copy of it."
                        .formatted(KEY, storage));
    }

    Seal unlock(Passphrase passphrase, Storage storage) {
        Seal seal = passphrase.seal(salt, stretches);
        if (!seal.check().equals(check)) {
            throw new BadInputException("%s is not the key with which the backups in %s were made. Set it to that key."
                    .formatted(Vault.KEY_VARIABLE, storage));
        }
        return seal;
    }

    private boolean intact() {
        return stretches > 0
                && stretches <= MOST_STRETCHES
                && Hashes.of(salt + stretches + check).equals(checksum);
    }
}
