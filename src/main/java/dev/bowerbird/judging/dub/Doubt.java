package dev.bowerbird.judging.dub;

import dev.bowerbird.item.claims.Verdict;

/** Something wrong with one translated text. A contradiction stops the dub, and anything less is shown to the owner. */
record Doubt(Verdict verdict, String reason) {
    static Doubt contradicted(String reason) {
        return new Doubt(Verdict.CONTRADICTED, reason);
    }

    static Doubt unsupported(String reason) {
        return new Doubt(Verdict.UNSUPPORTED, reason);
    }
}
