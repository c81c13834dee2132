package dev.bowerbird.director.remembering;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.director.tools.ToolUse;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Set;

/** Reads for which channel a model wants something kept. */
@Singleton
class Scopes {

    private final Settings settings;

    Scopes(Settings settings) {
        this.settings = settings;
    }

    /** Empty for every channel, also when the word names none: a small model may give a subject there. Blocks. */
    String of(ToolUse use) {
        String wanted = use.optional("for").orElse("").toLowerCase(Locale.ROOT);
        if (Set.of("here", "this", "this channel").contains(wanted)
                || wanted.equals(use.caller().channel())) {
            return use.caller().channel();
        }
        return !wanted.isEmpty()
                        && settings.channels().stream().map(Channel::id).anyMatch(wanted::equals)
                ? wanted
                : "";
    }

    static String inWords(String channel) {
        return channel.isEmpty() ? "for every channel" : "for the channel " + channel;
    }
}
