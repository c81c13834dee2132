package dev.bowerbird.production.media;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.providers.Models;
import io.smallrye.mutiny.Uni;
import java.util.List;

/**
 * Adds one kind of thing to a written item before it is rendered. Implementations are beans. One that is not configured
 * gives the production back as it was.
 */
public interface MediaStep {

    /**
     * What a step works on.
     *
     * @param models charged to the item
     * @param earlier the channel's other recent written items, oldest first
     */
    record Order(Item item, Channel channel, Models models, List<Item> earlier) {

        public Production production() {
            return item.produced();
        }

        public Result unchanged() {
            return new Result(production(), List.of());
        }
    }

    /**
     * What came of a step. Each file that it adds is in the media store, and has its credit in the provenance.
     *
     * @param notes what the owner should know, such as a service that could not be reached
     */
    record Result(Production production, List<String> notes) {}

    MediaStage stage();

    /** Never blocks. A failure leaves the item {@code production-failed}, and the next cycle repeats this step alone. */
    Uni<Result> apply(Order order);
}
