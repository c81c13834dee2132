package dev.bowerbird.web.page;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a page. A template that takes one as {@code frame} can {@code include layout}.
 *
 * @param notice shown above the page's own content
 */
@RegisterForReflection
public record Frame(
        Section section,
        String title,
        Channel channel,
        List<Channel> channels,
        List<Halt> halts,
        boolean canSignOut,
        @Nullable Notice notice) {

    public Frame with(Notice shown) {
        return new Frame(section, title, channel, channels, halts, canSignOut, shown);
    }

    /** The path, staying in this channel. */
    public String link(String path) {
        return channel.equals(channels.getFirst())
                ? path
                : path + (path.contains("?") ? "&" : "?") + "channel=" + channel.id();
    }

    public List<Section> daily() {
        return Section.DAILY;
    }

    /** The sections that share this page's tab, the tab's own first. Empty when it has the tab to itself. */
    public List<Section> siblings() {
        return Section.UNDER_LAB.contains(section) ? Section.UNDER_LAB : List.of();
    }

    public List<Section> settings() {
        return Section.SETTINGS;
    }

    /** Only while something is halted. */
    public String haltedInWords() {
        String what = halts.size() == Family.values().length
                ? "All work is halted."
                : halts.stream().map(halt -> inWords(halt.family())).collect(Collectors.joining(", ", "Halted: ", "."));
        return (what + " " + halts.getFirst().reason()).strip();
    }

    private static String inWords(Family family) {
        return switch (family) {
            case CREATION -> "making videos";
            case PUBLISHING -> "publishing";
            case EVOLUTION -> "evolution";
            case DIRECTOR -> "the director";
        };
    }
}
