package dev.bowerbird.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.signals.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the formats offer for one day.
 *
 * @param wanted the categories that the day may have
 * @param obstacles a sentence for each wanted format that offers nothing
 */
record Offers(Set<Category> wanted, List<Signal.Offer> open, List<String> obstacles) {
    /** Blocks. */
    static Offers gather(Formats formats, Day day, Shelf shelf, ChannelHistory history) {
        Category asked = day.request().format();
        Set<Category> wanted = asked == null ? formats.madeBy(day.channel()) : Set.of(asked);
        Format.Surroundings surroundings = day.surroundings(shelf);
        var demand = new Format.Demand(day.request().topic(), history.covered(), history.recent());
        List<Signal.Offer> open = new ArrayList<>();
        List<String> obstacles = new ArrayList<>();
        for (Category category : wanted) {
            if (Formats.USUAL.contains(category)) {
                continue;
            }
            try {
                open.addAll(of(formats.of(category).orElseThrow(Offers::unknown), surroundings, demand));
            } catch (BadInputException | WorkFailedException obstacle) {
                obstacles.add("No %s is offered. %s".formatted(category.label(), obstacle.getMessage()));
            }
        }
        open.sort(Signal.STRONGEST_FIRST);
        return new Offers(wanted, open, obstacles);
    }

    boolean wants(Category category) {
        return wanted.contains(category);
    }

    private static List<Signal.Offer> of(Format format, Format.Surroundings surroundings, Format.Demand demand) {
        Optional<String> obstacle = format.obstacle(surroundings);
        if (obstacle.isPresent()) {
            throw new WorkFailedException(obstacle.get());
        }
        return format.offers(surroundings, demand).stream()
                .filter(offer -> Collections.disjoint(offer.prospect().covers(), demand.covered()))
                .toList();
    }

    private static WorkFailedException unknown() {
        return new WorkFailedException("The studio does not choose ideas for that format.");
    }
}
