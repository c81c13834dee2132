package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.signals.SignalSettings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers to the questions about a channel, as they were typed. One that is null or blank changes nothing. */
@RegisterForReflection
public record ChannelAnswers(
        @Nullable String niche,
        @Nullable String language,
        @Nullable String place,
        @Nullable String zone,
        @Nullable String pace,
        @Nullable String sky,
        @Nullable String wikipedia,
        @Nullable String contact,
        @Nullable String formats) {

    public static final ChannelAnswers NONE = new ChannelAnswers(null, null, null, null, null, null, null, null, null);

    /** The answers that would leave this channel as it is. */
    public static ChannelAnswers of(Channel channel, SignalSettings signals, Set<Preset> formats) {
        return new ChannelAnswers(
                channel.niche(),
                nameOf(channel.language()),
                channel.place() == null ? "" : Gazetteer.inWords(channel.place()),
                "",
                channel.pace().inWords().replaceFirst("^1 videos", "1 video"),
                formats.contains(Preset.SKY_BRIEF) ? "yes" : "no",
                signals.sensesOnThisDay() || signals.sensesPageViews() ? "yes" : "no",
                Objects.requireNonNullElse(signals.contact(), ""),
                Preset.inWords(formats));
    }

    /** The names of the cities that need no coordinates. */
    public static List<String> cities() {
        return Gazetteer.cities().stream()
                .map(city -> city.place().name())
                .sorted()
                .toList();
    }

    /** What is wrong with each answer that will not do, by its name. */
    public Map<String, String> mistakes() {
        Map<String, String> mistakes = new LinkedHashMap<>();
        mistake(niche, Answers::line).ifPresent(message -> mistakes.put("niche", message));
        mistake(language, Settings::language).ifPresent(message -> mistakes.put("language", message));
        mistake(place, Answers::place).ifPresent(message -> mistakes.put("place", message));
        mistake(zone, Settings::zone).ifPresent(message -> mistakes.put("zone", message));
        mistake(pace, Answers::pace).ifPresent(message -> mistakes.put("pace", message));
        mistake(sky, Answers::yes).ifPresent(message -> mistakes.put("sky", message));
        mistake(wikipedia, Answers::yes).ifPresent(message -> mistakes.put("wikipedia", message));
        mistake(contact, Answers::contact).ifPresent(message -> mistakes.put("contact", message));
        mistake(formats, Preset::named).ifPresent(message -> mistakes.put("formats", message));
        return mistakes;
    }

    private static Optional<String> mistake(@Nullable String typed, Consumer<String> reader) {
        try {
            Optional.ofNullable(typed)
                    .map(Answers::line)
                    .filter(line -> !line.isEmpty())
                    .ifPresent(reader);
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(Failures.describe(e));
        }
    }

    /** "Portuguese (Brazil)" would not be read back, so a tag with a region stays a tag. */
    private static String nameOf(String tag) {
        return tag.contains("-") ? tag : Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH);
    }
}
