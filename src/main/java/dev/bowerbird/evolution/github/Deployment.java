package dev.bowerbird.evolution.github;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.GitRemote;
import dev.bowerbird.evolution.remote.Mirror;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;

/**
 * A checkout's commit on the git remote from which a host builds the studio.
 *
 * @param superseded whether the remote had a later commit already, which it keeps
 */
@RegisterForReflection
public record Deployment(String commit, String branch, boolean superseded) {
    private static final String URL = "BOWERBIRD_DEPLOY_URL";
    private static final String BRANCH = "BOWERBIRD_DEPLOY_BRANCH";
    private static final Pattern SPACE = Pattern.compile("https?://[^/]+/spaces/[^/]+/[^/]+");

    /** Blocking, and safe to repeat. What is not committed stays behind. */
    public static Deployment push(Settings settings, Path checkout, boolean replace) throws IOException {
        GitRemote host = GitRemote.of(
                Variables.required(settings, URL),
                URL,
                settings.variable("BOWERBIRD_DEPLOY_TOKEN").orElse(null));
        String branch = GitRemote.branch(settings.variable(BRANCH).orElse("main"), BRANCH);
        try (Scratch scratch = Scratch.create();
                Mirror mirror = Mirror.in(scratch.resolve("git"), Allowance.USUAL)) {
            Path folder = checkout.toAbsolutePath().normalize();
            ObjectId commit = mirror.fetch(new GitRemote(folder.toString(), null), Constants.HEAD);
            if (SPACE.matcher(host.address()).matches()) {
                boolean latest = new SpacePush(mirror, host, branch, folder).push(commit, replace, scratch.folder());
                return new Deployment(commit.name(), branch, !latest);
            }
            boolean pushed = mirror.push(host, commit, branch, replace);
            if (!pushed && !mirror.leadsTo(commit, mirror.fetchBranch(host, branch))) {
                throw hasItsOwn(branch);
            }
            return new Deployment(commit.name(), branch, !pushed);
        }
    }

    static WorkFailedException hasItsOwn(String branch) {
        return new WorkFailedException(
                "The remote's %s has commits of its own. To discard them, run: bowerbird deploy --replace"
                        .formatted(branch));
    }
}
