package dev.bowerbird.backup;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Vault;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** The owner's key. Stretching it is slow on purpose, so each result is kept. */
final class Passphrase {
    static final int USUAL_STRETCHES = 600_000;

    private static final int KEY_BITS = 256;

    private record Recipe(String salt, int stretches) {}

    private final String text;
    private final int stretches;
    private final Map<Recipe, Seal> seals = new ConcurrentHashMap<>();

    /** The text is empty when the owner has set none. The stretches are for storage that has no backups yet. */
    Passphrase(String text, int stretches) {
        this.text = text.strip();
        this.stretches = stretches;
    }

    int stretches() {
        return stretches;
    }

    void requireSet() {
        if (text.isEmpty()) {
            throw new BadInputException(("Backups are encrypted with %s, which is not set. Set it to a long passphrase,"
                            + " and keep a copy away from the studio and its storage.")
                    .formatted(Vault.KEY_VARIABLE));
        }
    }

    Seal seal(String salt, int times) {
        requireSet();
        return seals.computeIfAbsent(new Recipe(salt, times), this::stretch);
    }

    private Seal stretch(Recipe recipe) {
        byte[] salt = recipe.salt().getBytes(StandardCharsets.UTF_8);
        try {
            return new Seal(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(text.toCharArray(), salt, recipe.stretches(), KEY_BITS))
                    .getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("Every Java platform has PBKDF2", impossible);
        }
    }
}
