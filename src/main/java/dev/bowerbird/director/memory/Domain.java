package dev.bowerbird.director.memory;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders of a memory, each with its own rules. */
@RegisterForReflection
public enum Domain implements Labelled {
    SYSTEM("Always in context. It holds only what the owner said or confirmed."),
    JOURNAL("What happened. Entries are added, and never changed or removed."),
    LEDGER("Commitments, assumptions and lessons, one to a file, each with its grounds."),
    ARCHIVE("The journal, compressed by the archivist. It is searched on demand."),
    INBOX("What the subconscious has for the director: pending, intrusive or delivered."),
    SKILLS("The agent's own skills, which only the owner writes."),
    STATE("The studio's bookkeeping: cursors, and changes that are held back.");

    private final String rule;

    Domain(String rule) {
        this.rule = rule;
    }

    public String rule() {
        return rule;
    }

    /** With its slash. */
    public String folder() {
        return label() + "/";
    }

    public static Optional<Domain> of(String path) {
        return Stream.of(values())
                .filter(domain -> path.startsWith(domain.folder()))
                .findFirst();
    }
}
