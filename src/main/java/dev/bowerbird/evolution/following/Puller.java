package dev.bowerbird.evolution.following;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.Mirror;
import dev.bowerbird.evolution.remote.Upstream;
import dev.bowerbird.evolution.remote.VariantsTree;
import dev.bowerbird.genome.VariantsFolder;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.lib.ObjectId;

/** The git side of following: a bare copy of the remote in {@code data/}, which can be deleted at any time. Blocking. */
@Singleton
class Puller {
    record Pulled(String head, List<String> notes) {}

    private final StudioFolder studio;

    Puller(StudioFolder studio) {
        this.studio = studio;
    }

    /** Fails with {@link RefusedException} when the branch no longer holds the commit that was last read. */
    Pulled fetch(Upstream upstream, Trail trail) throws IOException {
        try (Mirror mirror = Mirror.in(copy(), Allowance.USUAL)) {
            ObjectId head = fetchOrForget(mirror, upstream);
            if (trail.head() == null) {
                return new Pulled(head.name(), List.of());
            }
            ObjectId last = ObjectId.fromString(trail.head());
            if (!mirror.leadsTo(last, head)) {
                throw new RefusedException(
                        "The history of %s was rewritten, as by a force-push. If you trust it, go on with: bowerbird follow --accept-history"
                                .formatted(upstream));
            }
            boolean onlyGrew = log(mirror, head).startsWith(log(mirror, last));
            return new Pulled(
                    head.name(),
                    onlyGrew
                            ? List.of()
                            : List.of("The remote's experiments log was rewritten. The studio's stays as it is."));
        }
    }

    Comparison compare(String head, Comparison.Past past) throws IOException {
        new VariantsFolder(studio.variants()).seed();
        try (Mirror mirror = Mirror.in(copy(), Allowance.USUAL)) {
            return Comparison.of(
                    VariantsTree.of(mirror.repository(), ObjectId.fromString(head)), studio.variants(), past);
        }
    }

    /** A copy that a crash has left locked or broken would fail every later pull. */
    private ObjectId fetchOrForget(Mirror mirror, Upstream upstream) throws IOException {
        try {
            return mirror.fetchBranch(upstream.remote(), upstream.branch());
        } catch (IOException damaged) {
            Scratch.at(copy()).close();
            throw damaged;
        }
    }

    private static String log(Mirror mirror, ObjectId commit) throws IOException {
        return VariantsTree.of(mirror.repository(), commit).log().text();
    }

    private Path copy() {
        return studio.data().resolve("remote.git");
    }
}
