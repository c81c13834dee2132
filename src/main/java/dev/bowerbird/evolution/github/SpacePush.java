package dev.bowerbird.evolution.github;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.GitRemote;
import dev.bowerbird.evolution.remote.Mirror;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/**
 * Pushes a commit to a Hugging Face Space. A Space refuses a push with a binary file anywhere in its history, so it gets
 * a history of its own, with one commit for each deployment.
 */
record SpacePush(Mirror mirror, GitRemote space, String branch, Path checkout) {
    private static final String SOURCE = "Source-Commit";

    /** False when the Space has a later commit already, which it keeps. */
    boolean push(ObjectId commit, boolean replace, Path scratch) throws IOException {
        SpaceTree tree = SpaceTree.of(mirror.repository(), commit, scratch);
        try (LargeFiles store = new LargeFiles(space)) {
            store.upload(tree.large());
        }
        if (mirror.push(space, snapshot(tree, commit, List.of()), branch, replace)) {
            return true;
        }
        RevCommit tip = mirror.repository().parseCommit(mirror.fetchBranch(space, branch));
        Optional<ObjectId> deployed = tip.getFooterLines(SOURCE).stream()
                .filter(ObjectId::isId)
                .findFirst()
                .map(ObjectId::fromString);
        if (deployed.isPresent() && deployed.get().equals(commit)) {
            return true;
        }
        if (deployed.isPresent() ? mirror.leadsTo(deployed.get(), commit) : isNew(tip)) {
            if (!mirror.push(space, snapshot(tree, commit, List.of(tip)), branch, false)) {
                throw new WorkFailedException("The Space's %s changed during the push. Try again.".formatted(branch));
            }
            return true;
        }
        if (deployed.isPresent() && checkoutLeads(commit, deployed.get())) {
            return false;
        }
        throw Deployment.hasItsOwn(branch);
    }

    /** It takes the source's time, so the same commit always gives the same snapshot. */
    private ObjectId snapshot(SpaceTree tree, ObjectId source, List<ObjectId> parents) throws IOException {
        Instant time =
                mirror.repository().parseCommit(source).getCommitterIdent().getWhenAsInstant();
        PersonIdent deployer = new PersonIdent("Bowerbird", "", time, ZoneOffset.UTC);
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(tree.id());
        commit.setParentIds(parents);
        commit.setAuthor(deployer);
        commit.setCommitter(deployer);
        commit.setMessage("Deploy %.12s\n\n%s: %s\n".formatted(source.name(), SOURCE, source.name()));
        try (ObjectInserter objects = mirror.repository().newObjectInserter()) {
            ObjectId made = objects.insert(commit);
            objects.flush();
            return made;
        }
    }

    /** A Space begins with a README and the rules for LFS. */
    private boolean isNew(RevCommit tip) throws IOException {
        try (ObjectReader reader = mirror.repository().newObjectReader()) {
            return Stream.of(DirCache.read(reader, tip.getTree()).getEntriesWithin(""))
                    .map(DirCacheEntry::getPathString)
                    .allMatch(Set.of(SpaceTree.README, SpaceTree.ATTRIBUTES)::contains);
        }
    }

    /** The checkout also knows the commits after its own. */
    private boolean checkoutLeads(ObjectId earlier, ObjectId later) throws IOException {
        try (Repository repository = new FileRepositoryBuilder()
                        .findGitDir(checkout.toFile())
                        .build();
                RevWalk walk = new RevWalk(repository)) {
            return repository.getObjectDatabase().has(later)
                    && walk.isMergedInto(walk.parseCommit(earlier), walk.parseCommit(later));
        }
    }
}
