package dev.bowerbird.studio.dub;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A channel's {@code dubs} setting: the languages into which each approved video is dubbed. */
public record DubSettings(List<String> languages) {
    public static final int MOST_LANGUAGES = 10;

    /** Takes a list or one line, with tags or names. Blocks. */
    public static DubSettings read(Settings settings, Channel channel) {
        List<String> languages = Stream.of(settings.section(channel, Settings.Section.DUBS, String[].class)
                        .orElse(new String[0]))
                .filter(Objects::nonNull)
                .flatMap(typed -> Stream.of(typed.split("[,;]", -1)))
                .filter(typed -> !typed.strip().matches("(?i)|off|false|none"))
                .map(Settings::language)
                .distinct()
                .toList();
        if (languages.size() > MOST_LANGUAGES) {
            throw new BadInputException(
                    "The setting dubs has %d languages. Keep it to %d.".formatted(languages.size(), MOST_LANGUAGES));
        }
        return new DubSettings(languages);
    }
}
