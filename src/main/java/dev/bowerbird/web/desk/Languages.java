package dev.bowerbird.web.desk;

import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Item;
import dev.bowerbird.studio.dub.Dubs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The same video in other languages, for an item's page.
 *
 * @param original set on the page of a dub
 * @param open whether a dub can be asked for
 */
public record Languages(@Nullable String original, List<Version> dubs, boolean open) {
    public record Version(String language, Card card) {}

    static Languages of(Item item, List<Item> dubs) {
        return new Languages(
                item.dub().map(Dub::original).orElse(null),
                dubs.stream()
                        .map(dub -> new Version(dub.dub().orElseThrow().languageName(), Card.of(dub)))
                        .toList(),
                Dubs.possible(item));
    }
}
