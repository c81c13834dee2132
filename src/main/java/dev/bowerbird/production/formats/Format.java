package dev.bowerbird.production.formats;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.signals.Signal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A kind of video besides the sky brief and the explainer. Each is a bean, and there is at most one for a category. Every
 * method but {@link #writer} is called on a worker thread, and may block.
 */
public interface Format {
    /**
     * What a format may look at while a day is planned or an item is opened.
     *
     * @param shelf valid only during the call
     * @param steering the owner's point of view, or empty
     */
    record Surroundings(Channel channel, LocalDate date, String steering, Shelf shelf, boolean modelWrites) {}

    /**
     * What the day asks for.
     *
     * @param topic the owner's words, if they named a subject; only what is about it is then offered
     * @param covered all that the channel's videos have used up, and the barred passages
     * @param recent the channel's latest items, oldest first
     */
    record Demand(@Nullable String topic, Set<String> covered, List<Item> recent) {}

    Category category();

    /** Why the channel cannot have this format now, and what the owner can do about it. */
    Optional<String> obstacle(Surroundings surroundings);

    /** Asked only when there is no obstacle. An offer that covers anything already covered is dropped. */
    List<Signal.Offer> offers(Surroundings surroundings, Demand demand);

    /**
     * What the item is written from. Throws {@link WorkFailedException} when that is gone.
     *
     * @param document opens the library document that the idea names, without its barred passages
     */
    default Dossier dossier(Item item, Surroundings surroundings, Supplier<Dossier.Text> document) {
        return document.get();
    }

    /** Never blocks. The writer also gets the owner's tweaks, and says so when it cannot carry one out. */
    Writer writer(Models models);

    /**
     * Gives the video its look, also after an edit. Media are named by their paths within the library.
     *
     * @param usual has one scene for each line, made as for an explainer
     */
    default Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        return usual;
    }

    /** Why the owner's edit cannot be made, and what they can do instead. */
    default Optional<String> refusal(Edit edit, Draft before) {
        return Optional.empty();
    }
}
