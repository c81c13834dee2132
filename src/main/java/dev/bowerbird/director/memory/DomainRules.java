package dev.bowerbird.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.RefusedException;
import java.util.regex.Pattern;

/** Says who may change what. Every change passes here, whichever tool or route asked for it. */
final class DomainRules {

    static final int LONGEST_FILE = 16_000;

    private static final int LONGEST_PATH = 200;
    private static final Pattern PATH = Pattern.compile("[a-z]+(/[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*)+\\.md");
    private static final Pattern LEDGER = Pattern.compile("ledger/(commitments|assumptions|lessons)/[^/]+");

    private DomainRules() {}

    /** Throws {@link BadInputException}. */
    static void check(Author author, MemoryEdit edit, boolean exists) {
        String path = edit.path();
        Domain domain = Domain.of(path)
                .filter(_ -> path.length() <= LONGEST_PATH && PATH.matcher(path).matches())
                .orElseThrow(() -> new BadInputException(
                        "\"%s\" is no place in a memory. Name a file such as ledger/lessons/short-hooks.md, in one of %s."
                                .formatted(Excerpts.head(path, LONGEST_PATH), Labelled.labels(Domain.class))));
        if (edit.content() != null && edit.content().length() > LONGEST_FILE) {
            throw new BadInputException(
                    "%s would have over %d characters. Shorten it, or split it.".formatted(path, LONGEST_FILE));
        }
        if (domain == Domain.LEDGER
                && edit.content() != null
                && !LEDGER.matcher(path).matches()) {
            throw new BadInputException(
                    "A ledger entry goes in ledger/commitments, ledger/assumptions or ledger/lessons.");
        }
        if (!mayChange(author, domain, exists)) {
            throw new RefusedException("The %s may not change %s. %s".formatted(author.label(), path, domain.rule()));
        }
    }

    private static boolean mayChange(Author author, Domain domain, boolean exists) {
        return switch (domain) {
            case SYSTEM -> author.speaksForTheOwner();
            case JOURNAL -> !exists;
            case LEDGER -> true;
            case ARCHIVE -> author == Author.ARCHIVIST || author == Author.OWNER;
            case INBOX -> author != Author.SUBAGENT;
            case SKILLS -> author == Author.OWNER;
            case STATE -> author != Author.DIRECTOR && author != Author.SUBAGENT;
        };
    }
}
