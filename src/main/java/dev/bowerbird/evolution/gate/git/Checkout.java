package dev.bowerbird.evolution.gate.git;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/** The repository that a folder belongs to. Throws {@link BadInputException} for a folder or a base that will not do. */
public final class Checkout implements AutoCloseable {
    private static final List<String> TRUNKS = List.of("main", "master");

    private final Repository repository;
    private final String folder;

    private Checkout(Repository repository, String folder) {
        this.repository = repository;
        this.folder = folder;
    }

    /** Takes a checkout of the project, its {@code variants/}, a studio's variants, or the studio folder. */
    public static Checkout open(Path typed) throws IOException {
        if (!Files.isDirectory(typed)) {
            throw new BadInputException("%s is not a folder. Name the one that holds the variants.".formatted(typed));
        }
        Path start = start(typed.toAbsolutePath().normalize());
        for (Path root = start; root != null; root = root.getParent()) {
            if (isRepository(root)) {
                String folder = root.equals(start) ? "" : root.relativize(start) + "/";
                try {
                    return new Checkout(
                            new FileRepositoryBuilder()
                                    .setWorkTree(root.toFile())
                                    .setMustExist(true)
                                    .build(),
                            folder);
                } catch (RepositoryNotFoundException e) {
                    throw new BadInputException("%s has a .git that is no git repository.".formatted(root), e);
                }
            }
        }
        throw new BadInputException(("%s is not in a git repository, so the gate cannot tell what changed. Run git init"
                        + " there, and commit the variants as they were before the change.")
                .formatted(typed));
    }

    /** With no base: the trunk for a branch, the upstream for the trunk, and otherwise the last commit. */
    public Comparison compareWith(@Nullable String base) throws IOException {
        ObjectId head = commit(Constants.HEAD)
                .orElseThrow(() -> new BadInputException(
                        "The repository has no commit yet. Commit the variants as they were before the change."));
        String name = base == null ? usualBase() : base.strip();
        ObjectId commit = commit(name)
                .orElseThrow(() -> new BadInputException(
                        "The base \"%s\" is no commit in %s. Give a branch, a tag or an id, and fetch it if need be."
                                .formatted(Excerpts.head(name, 80), repository.getWorkTree())));
        return Comparison.ofWorkingTree(repository, folder, name, commit, head);
    }

    @Override
    public void close() {
        repository.close();
    }

    private String usualBase() throws IOException {
        String branch = String.valueOf(repository.getBranch());
        List<String> candidates = new ArrayList<>();
        if (TRUNKS.contains(branch)) {
            Optional.ofNullable(new BranchConfig(repository.getConfig(), branch).getTrackingBranch())
                    .ifPresent(candidates::add);
        } else {
            TRUNKS.forEach(trunk -> candidates.add(Constants.R_HEADS + trunk));
            TRUNKS.forEach(trunk -> candidates.add(Constants.R_REMOTES + "origin/" + trunk));
        }
        for (String candidate : candidates) {
            if (commit(candidate).isPresent()) {
                return Repository.shortenRefName(candidate);
            }
        }
        return Constants.HEAD;
    }

    private Optional<ObjectId> commit(String name) throws IOException {
        try {
            return Optional.ofNullable(name.isEmpty() ? null : repository.resolve(name + "^{commit}"));
        } catch (RevisionSyntaxException
                | AmbiguousObjectException
                | IncorrectObjectTypeException
                | MissingObjectException noCommit) {
            return Optional.empty();
        }
    }

    private static Path start(Path folder) throws IOException {
        Path variants = folder.resolve("variants");
        if (!isRepository(folder) && isRepository(variants)) {
            return variants.toRealPath();
        }
        Path parent = folder.getParent();
        // A proposal may have put a link in the place of a checkout's variants, which must not lead the gate away.
        if (parent != null && folder.endsWith("variants") && Files.isSymbolicLink(folder) && isRepository(parent)) {
            return parent.toRealPath();
        }
        return folder.toRealPath();
    }

    private static boolean isRepository(Path folder) {
        return Files.exists(folder.resolve(Constants.DOT_GIT), LinkOption.NOFOLLOW_LINKS);
    }
}
