package dev.bowerbird.production.story;

import dev.bowerbird.item.Item;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a series, each number counted from 1. An item keeps it as what its idea covers.
 *
 * @param series the canon's key
 * @param take goes up each time that the episode is written anew
 */
public record Instalment(String series, int volume, int episode, int take) {
    private static final Pattern KEY = Pattern.compile("story:(\\w+):(\\d+)\\.(\\d+):take-(\\d+)");

    public static Optional<Instalment> of(Item item) {
        return item.idea().covers().stream()
                .map(KEY::matcher)
                .filter(Matcher::matches)
                .map(key -> new Instalment(
                        key.group(1),
                        Integer.parseInt(key.group(2)),
                        Integer.parseInt(key.group(3)),
                        Integer.parseInt(key.group(4))))
                .findFirst();
    }

    String key() {
        return "story:%s:%s.%s:take-%s".formatted(series, volume, episode, take);
    }

    public String inWords() {
        return "volume %s, episode %s".formatted(volume, episode);
    }

    /** Below 0 if this one comes earlier in the story. */
    int against(Instalment other) {
        return volume == other.volume ? episode - other.episode : volume - other.volume;
    }
}
