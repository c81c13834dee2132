package dev.bowerbird.evolution.remote;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.errors.NoRemoteRepositoryException;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.RemoteRefUpdate;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;

/**
 * A bare repository that trades commits with remotes. It has no working tree, so nothing that it fetches is checked
 * out or run. All of it blocks, and a remote that fails gives a {@link WorkFailedException}.
 */
public final class Mirror implements AutoCloseable {
    /** GitHub wants this name beside an installation's token, and other hosts take any. */
    public static final String USER = "x-access-token";

    private static final int LONGEST_REASON = 300;

    private final Repository repository;
    private final Allowance allowance;

    private Mirror(Repository repository, Allowance allowance) {
        this.repository = repository;
        this.allowance = allowance;
    }

    /** Makes the repository if it is not there. */
    public static Mirror in(Path folder, Allowance allowance) throws IOException {
        Repository repository =
                new FileRepositoryBuilder().setGitDir(folder.toFile()).setBare().build();
        if (!repository.getObjectDatabase().exists()) {
            repository.create(true);
        }
        StoredConfig config = repository.getConfig();
        // A redirect would take the token to another host.
        config.setBoolean("http", null, "followRedirects", false);
        config.setBoolean("gc", null, "autoDetach", false);
        config.save();
        return new Mirror(repository, allowance);
    }

    public Repository repository() {
        return repository;
    }

    /** In order; none for a repository that is empty. */
    public List<String> branches(GitRemote remote) throws IOException {
        try (Transport transport = open(remote);
                FetchConnection connection = transport.openFetch()) {
            return connection.getRefs().stream()
                    .map(Ref::getName)
                    .filter(name -> name.startsWith(Constants.R_HEADS) && Repository.isValidRefName(name))
                    .map(Repository::shortenRefName)
                    .sorted()
                    .toList();
        } catch (TransportException e) {
            throw failure("read", remote, e);
        }
    }

    public ObjectId fetchBranch(GitRemote remote, String branch) throws IOException {
        return fetch(remote, Constants.R_HEADS + branch);
    }

    /** Gives the commit that the ref names there now. */
    public ObjectId fetch(GitRemote remote, String ref) throws IOException {
        String copy = "refs/fetched/" + ref;
        try (Transport transport = open(remote)) {
            transport.setTagOpt(TagOpt.NO_TAGS);
            transport.setCheckFetchedObjects(true);
            Ref there = transport
                    .fetch(NullProgressMonitor.INSTANCE, List.of(new RefSpec("+" + ref + ":" + copy)))
                    .getAdvertisedRef(ref);
            ObjectId here = repository.resolve(copy);
            if (there == null || here == null || !here.equals(there.getObjectId())) {
                throw new IOException("Could not update %s in %s".formatted(copy, repository.getDirectory()));
            }
            return here;
        } catch (TransportException e) {
            throw failure("read", remote, e);
        }
    }

    /** False when the branch has commits that the pushed one lacks, and may not be replaced. */
    public boolean push(GitRemote remote, ObjectId commit, String branch, boolean replace) throws IOException {
        RemoteRefUpdate update =
                new RemoteRefUpdate(repository, commit.name(), Constants.R_HEADS + branch, replace, null, null);
        try (Transport transport = open(remote)) {
            transport.push(NullProgressMonitor.INSTANCE, List.of(update));
        } catch (TransportException e) {
            throw failure("written to", remote, e);
        }
        return switch (update.getStatus()) {
            case OK, UP_TO_DATE -> true;
            case REJECTED_NONFASTFORWARD -> false;
            default ->
                throw new WorkFailedException("%s refused the branch %s: %s"
                        .formatted(remote, branch, told(remote, update.getStatus() + " " + update.getMessage())));
        };
    }

    /** Whether the later commit is the earlier one, or grew from it. */
    public boolean leadsTo(ObjectId earlier, ObjectId later) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            return repository.getObjectDatabase().has(earlier)
                    && walk.isMergedInto(walk.parseCommit(earlier), walk.parseCommit(later));
        }
    }

    /** The commits at which two histories part. There is one, unless they are unrelated or have crossed. */
    public List<ObjectId> partings(ObjectId one, ObjectId other) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(one), walk.parseCommit(other)));
            List<ObjectId> partings = new ArrayList<>();
            walk.forEach(commit -> partings.add(commit.copy()));
            return partings;
        }
    }

    private Transport open(GitRemote remote) throws IOException {
        Transport transport = Transport.open(repository, uri(remote));
        transport.setTimeout((int) allowance.silence().toSeconds());
        if (transport instanceof TransportHttp http) {
            http.setHttpConnectionFactory(allowance.connections());
        }
        if (remote.token() != null) {
            transport.setCredentialsProvider(new UsernamePasswordCredentialsProvider(USER, remote.token()));
        }
        return transport;
    }

    private static URIish uri(GitRemote remote) throws IOException {
        try {
            return new URIish(remote.address());
        } catch (URISyntaxException e) {
            throw new IOException(remote + " is not the address of a repository", e);
        }
    }

    /** Without the cause, whose words are partly the remote's own. */
    private static WorkFailedException failure(String verb, GitRemote remote, TransportException failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String why = failure instanceof NoRemoteRepositoryException
                ? "there is no repository there"
                : String.valueOf(root.getMessage()).replace(remote.address() + ": ", "");
        return new WorkFailedException("%s could not be %s (%s). Check the address, the branch and the token."
                .formatted(remote, verb, told(remote, why)));
    }

    private static String told(GitRemote remote, String words) {
        String safe = remote.token() == null ? words : words.replace(remote.token(), "***");
        return Excerpts.head(safe.replaceAll("[\\p{Cc}\\s]+", " ").strip(), LONGEST_REASON);
    }

    @Override
    public void close() {
        repository.close();
    }
}
