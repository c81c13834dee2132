package dev.bowerbird.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.GitRemote;
import dev.bowerbird.evolution.remote.Mirror;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;

/**
 * Trades a memory's commits with one remote. Its address stays in git's own settings, which no commit holds, and the
 * token is never stored. The memory is not locked while the remote is waited for. All of it blocks.
 */
public final class MemoryRemote {

    public static final String TOKEN = "BOWERBIRD_MEMORY_TOKEN";

    private static final String SETTING = "The memory's remote";
    private static final String ORIGIN = "origin";
    private static final String USUAL_BRANCH = "main";
    private static final int MOST_PUSHES = 4;

    /**
     * What one exchange did.
     *
     * @param received the files that changed here
     * @param conflicts the files that hold the other side of a conflict
     */
    @RegisterForReflection
    public record MemoryExchange(List<String> received, List<String> conflicts, RemoteStatus remote) {

        public String inWords() {
            String got = received.isEmpty()
                    ? "Nothing new came from the remote."
                    : "Files changed by the remote: %d.".formatted(received.size());
            String kept = conflicts.isEmpty()
                    ? ""
                    : " Both sides had changed some, so the other versions are kept: %s."
                            .formatted(Excerpts.head(String.join(", ", conflicts), 400));
            return got
                    + kept
                    + (remote.unpushed()
                            ? " This memory has changes that the remote lacks."
                            : " Both are the same now.");
        }
    }

    private final Memory memory;
    private final @Nullable String token;
    private final Path git;
    private final Path statusFile;

    public MemoryRemote(Memory memory, @Nullable String token) {
        this.memory = memory;
        this.token = token;
        this.git = memory.folder().resolve(Constants.DOT_GIT);
        this.statusFile = git.resolve("bowerbird-remote.json");
    }

    /** An address that git was given by hand may hold a password, so one that will not do is not shown. */
    public RemoteStatus status() {
        try {
            return remote().map(remote -> {
                        RemoteStatus last = stored().filter(
                                        status -> status.address().equals(remote.address()))
                                .orElse(RemoteStatus.NONE);
                        return new RemoteStatus(
                                remote.address(),
                                last.pushed(),
                                !last.pushed().equals(memory.head()),
                                last.tried(),
                                last.failure(),
                                last.failures());
                    })
                    .orElse(RemoteStatus.NONE);
        } catch (BadInputException unfit) {
            return new RemoteStatus("", "", false, null, Failures.describe(unfit), 0);
        }
    }

    /** Takes an https address or an absolute path; with null, the memory has no remote. */
    public RemoteStatus point(@Nullable String address) {
        String checked = address == null
                ? null
                : GitRemote.of(address.strip(), SETTING, null).address();
        try (var _ = memory.lockRemote()) {
            return memory.reading(repository -> {
                GitLocks.outwait(git.resolve("config.lock"));
                StoredConfig config = repository.git().getConfig();
                if (checked == null) {
                    config.unsetSection("remote", ORIGIN);
                } else {
                    config.setString("remote", ORIGIN, "url", checked);
                    config.setString("remote", ORIGIN, "fetch", "+refs/heads/*:refs/remotes/origin/*");
                }
                config.save();
                return status();
            });
        }
    }

    public MemoryExchange pull() {
        return exchange(false);
    }

    /** Takes the remote's changes first, and never replaces its history. */
    public MemoryExchange push() {
        return exchange(true);
    }

    private MemoryExchange exchange(boolean pushing) {
        GitRemote remote = remote().orElseThrow(() ->
                new RefusedException("This memory has no remote. Give it one with: bowerbird memory remote ADDRESS"));
        try (var _ = memory.lockRemote()) {
            RemoteStatus before = status();
            Trade trade = new Trade(remote);
            try {
                String there = memory.reading(_ -> trade.run(pushing));
                store(new RemoteStatus(remote.address(), there, false, memory.now(), "", 0));
                return new MemoryExchange(List.copyOf(trade.received), List.copyOf(trade.conflicts), status());
            } catch (WorkFailedException | BadInputException failure) {
                store(new RemoteStatus(
                        remote.address(),
                        before.pushed(),
                        true,
                        memory.now(),
                        Failures.describe(failure),
                        before.failures() + 1));
                throw failure;
            }
        }
    }

    private Optional<GitRemote> remote() {
        return memory.reading(repository ->
                        Optional.ofNullable(repository.git().getConfig().getString("remote", ORIGIN, "url")))
                .map(address -> GitRemote.of(address, SETTING, token));
    }

    private Optional<RemoteStatus> stored() {
        try {
            return Optional.of(Json.mapper().readValue(statusFile.toFile(), RemoteStatus.class));
        } catch (IOException neverOrDamaged) {
            return Optional.empty();
        }
    }

    private void store(RemoteStatus status) {
        memory.reading(_ -> {
            WholeFiles.write(statusFile, Json.write(status));
            return status;
        });
    }

    private final class Trade {

        private final GitRemote remote;
        private final Set<String> received = new TreeSet<>();
        private final Set<String> conflicts = new TreeSet<>();

        Trade(GitRemote remote) {
            this.remote = remote;
        }

        /** Gives the commit that the remote has afterwards; empty when it has none. */
        String run(boolean pushing) throws IOException {
            if (pushing && hasAFolder()) {
                throw new RefusedException(
                        "%s has files checked out, which a push would leave behind. Push to a bare repository (git init --bare)."
                                .formatted(remote));
            }
            GitLocks.outwait(git.resolve("config.lock"));
            memory.takeHandEdits(true);
            try (Mirror mirror = Mirror.in(git, Allowance.USUAL)) {
                for (int tries = 0; tries < MOST_PUSHES; tries++) {
                    Optional<String> branch = branchOf(mirror.branches(remote));
                    String there = branch.isPresent() ? take(mirror, branch.get()) : "";
                    String here = memory.head();
                    if (!pushing || here.equals(there)) {
                        return there;
                    }
                    if (mirror.push(remote, ObjectId.fromString(here), branch.orElse(USUAL_BRANCH), false)) {
                        return here;
                    }
                }
            }
            throw new WorkFailedException(remote + " kept changing during the push. Try again.");
        }

        private boolean hasAFolder() {
            return remote.address().startsWith("/")
                    && (remote.address().endsWith("/.git")
                            || Files.exists(Path.of(remote.address(), Constants.DOT_GIT)));
        }

        private String take(Mirror mirror, String branch) throws IOException {
            GitLocks.outwait(git.resolve("refs/fetched/refs/heads/" + branch + ".lock"));
            ObjectId there = mirror.fetchBranch(remote, branch);
            memory.writing(
                    repository -> merge(repository, mirror, repository.git().parseCommit(there)));
            return there.name();
        }

        private Optional<MemoryCommit> merge(MemoryRepository repository, Mirror mirror, RevCommit theirs)
                throws IOException {
            RevCommit ours = repository.head();
            if (ours != null && mirror.leadsTo(theirs, ours)) {
                return Optional.empty();
            }
            RevCommit next = ours == null ? theirs : merged(repository, mirror, ours, theirs);
            new WorkTree(repository).moveTo(next);
            received.addAll(repository.changed(ours, next, ""));
            return Optional.of(repository.described(next));
        }

        private RevCommit merged(MemoryRepository repository, Mirror mirror, RevCommit ours, RevCommit theirs)
                throws IOException {
            Optional<ObjectId> parting =
                    mirror.partings(ours, theirs).stream().sorted().findFirst();
            RevCommit base = parting.isPresent() ? repository.git().parseCommit(parting.get()) : null;
            TreeMerge.Result result = new TreeMerge(repository, base, ours, theirs).run();
            conflicts.addAll(result.conflicts());
            ObjectId tree = repository.tree(ours, result.changes());
            return ours.equals(base) && tree.equals(theirs.getTree())
                    ? theirs
                    : repository.insert(
                            Author.OWNER, "Merge the remote's changes", tree, List.of(ours, theirs), memory.now());
        }

        private static Optional<String> branchOf(List<String> branches) {
            return Stream.concat(Stream.of(USUAL_BRANCH, "master").filter(branches::contains), branches.stream())
                    .findFirst();
        }
    }
}
