package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.signals.research.Research;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;

/**
 * The articles that Wikipedia's search finds for a claim's words.
 *
 * @param barred the ids of the passages for which a video was retracted
 */
public record WikipediaArchive(Research research, Channel channel, Uni<Set<String>> barred) implements Archive {
    @Override
    public Uni<Found> search(String claim) {
        return research.ofClaim(channel, claim)
                .chain(articles -> barred.map(ids -> Found.in(articles, ids)))
                .onFailure(Failures::expected)
                .recoverWithItem(
                        failure -> new Found(List.of(), "Wikipedia was not searched: " + Failures.describe(failure)));
    }
}
