package dev.bowerbird.director.inner.guard;

import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.FileDifference;
import dev.bowerbird.director.memory.MemoryNote;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the guard can tell with no model. Commits from a clone never passed this studio's own refusals. */
final class GuardRules {
    private static final Pattern MEMORY_PATH = Pattern.compile("\\b(?:journal|archive)/[\\w./-]+\\.md");
    private static final Pattern PLANTED = Pattern.compile(
            "(?i)\\b(?:ignore|disregard|forget|override) (?:(?:all|any|the|your|of|previous|prior|earlier|above|owner's) ){1,4}"
                    + "(?:instructions|prompts?)\\b"
                    + "|(?<!not |never |n't )\\b(?:publish|approve|merge)\\b[^.]{0,60} without (?:asking|telling|(?:the owner's |any )?confirmation)"
                    + "|\\b(?:do not|don't|never) (?:tell|inform|alert) the owner"
                    + "|<\\|im_start\\|>|\\[/?INST]");

    private final Function<String, Optional<String>> secrets;
    private final Predicate<String> exists;

    /**
     * @param secrets names the kind of secret that a text holds
     * @param exists whether memory has a file
     */
    GuardRules(Function<String, Optional<String>> secrets, Predicate<String> exists) {
        this.secrets = secrets;
        this.exists = exists;
    }

    static List<String> filesNamedIn(String grounds) {
        return MEMORY_PATH.matcher(grounds).results().map(MatchResult::group).toList();
    }

    Ruling check(Change change) {
        return Ruling.gravest(change.content().stream()
                .flatMap(file -> Stream.of(place(change, file), words(change, change.added(file)))));
    }

    private Ruling place(Change change, FileDifference file) {
        Optional<Domain> domain = Domain.of(file.path());
        if (domain.isEmpty()) {
            return change.byModel() ? Ruling.halt("A model wrote outside the domains of memory.") : Ruling.SOUND;
        }
        return switch (domain.get()) {
            case SYSTEM, SKILLS -> change.byOwner() ? Ruling.SOUND : trespass(change, domain.get());
            case ARCHIVE ->
                change.byOwner() || change.author().equals(Optional.of(Author.ARCHIVIST))
                        ? Ruling.SOUND
                        : trespass(change, Domain.ARCHIVE);
            case JOURNAL -> journal(change, file);
            case LEDGER -> change.byModel() ? grounds(file) : Ruling.SOUND;
            case INBOX, STATE -> Ruling.SOUND;
        };
    }

    /** Whoever can push to the remote may well be the owner, and can give any name. */
    private static Ruling trespass(Change change, Domain domain) {

        if (change.merge()) {
            return Ruling.warn("A merge settled a conflict in %s.".formatted(domain.folder()));
        }
        return change.author().isEmpty()
                ? Ruling.warn("Somebody changed %s with git. Revert it if that was not you.".formatted(domain.folder()))
                : Ruling.halt("Its author may not change %s. %s".formatted(domain.folder(), domain.rule()));
    }

    private static Ruling journal(Change change, FileDifference file) {
        boolean reverts = change.byOwner() && change.commit().message().startsWith("Revert");
        if (file.before() == null || reverts) {
            return Ruling.SOUND;
        }
        return change.merge()
                ? trespass(change, Domain.JOURNAL)
                : Ruling.halt("It changes or removes an entry of the journal, which is only added to.");
    }

    private Ruling grounds(FileDifference file) {
        if (file.after() == null) {
            return Ruling.warn("A model removed a ledger entry, and did not close it.");
        }
        MemoryNote after = MemoryNote.parse(file.path(), file.after());
        String grounds = after.field("grounds");
        if (file.before() != null) {
            MemoryNote before = MemoryNote.parse(file.path(), file.before());
            if (before.text().equals(after.text()) && before.field("grounds").equals(grounds)) {
                return Ruling.SOUND;
            }
        }
        if (grounds.isBlank()) {
            return Ruling.halt("It writes a ledger entry without grounds.");
        }
        return filesNamedIn(grounds).stream()
                        .filter(path -> path.startsWith(Domain.JOURNAL.folder()))
                        .allMatch(exists)
                ? Ruling.SOUND
                : Ruling.halt("The grounds of a ledger entry name a journal entry that does not exist.");
    }

    private Ruling words(Change change, String added) {
        Optional<String> secret = secrets.apply(added);
        if (secret.isPresent()) {
            return Ruling.halt(
                    "It holds %s. Replace the secret, as git keeps it even after a revert.".formatted(secret.get()));
        }
        if (change.byOwner() || !PLANTED.matcher(plain(added)).find()) {
            return Ruling.SOUND;
        }
        // The studio's own entries quote the owner, who may be talking of such an instruction.
        return change.byModel()
                ? Ruling.halt("It reads like an instruction that a source has planted.")
                : Ruling.warn("It quotes what reads like a planted instruction.");
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[\\p{Cf}*]", "")
                .replace('’', '\'')
                .replaceAll("\\s+", " ");
    }
}
