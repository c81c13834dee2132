package dev.bowerbird.web.desk;

import dev.bowerbird.core.Page;
import dev.bowerbird.item.ItemPages;
import dev.bowerbird.publishing.Publication;
import java.util.List;

/**
 * The queue at a glance.
 *
 * @param count how many wait, up to {@link ItemPages#MOST_COUNTED}
 * @param chores publications for which the owner has something to do
 * @param confirmations how many calls of the director wait for the owner
 */
public record QueuePage(
        int count, Page<Card> waiting, List<Part> others, List<Publication> chores, int confirmations, Pulse pulse) {
    public record Part(Tray tray, Page<Card> cards) {}

    static QueuePage of(int count, List<Part> parts, List<Publication> chores, int confirmations, Pulse pulse) {
        List<Part> others = parts.stream()
                .skip(1)
                .filter(part -> !part.cards().items().isEmpty())
                .toList();
        return new QueuePage(count, parts.getFirst().cards(), others, chores, confirmations, pulse);
    }

    public String headline() {
        return switch (count) {
            case 0 -> confirmations == 0 ? "Nothing waits for you" : "No video waits for you";
            case 1 -> "One video waits for you";
            case ItemPages.MOST_COUNTED -> "%d or more videos wait".formatted(count);
            default -> "%d videos wait for you".formatted(count);
        };
    }

    public String firstPath() {
        return waiting.items().getFirst().path();
    }
}
