package dev.bowerbird.signals;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A channel's {@code signals} section. */
@RegisterForReflection
public record SignalSettings(
        @Nullable List<@Nullable String> feeds,
        @Nullable List<@Nullable String> calendars,
        @JsonProperty("search_log") @Nullable String searchLog,
        @JsonProperty("daily_views") @Nullable String dailyViews,
        @JsonProperty("on_this_day") @Nullable Boolean onThisDay,
        @JsonProperty("page_views") @Nullable Boolean pageViews,
        @Nullable Boolean research,
        @Nullable String contact,
        @JsonProperty("wikipedia_url") @Nullable String wikipediaUrl,
        @JsonProperty("page_views_url") @Nullable String pageViewsUrl) {

    public static SignalSettings of(Settings settings, Channel channel) {
        return settings.section(channel, Settings.Section.SIGNALS, SignalSettings.class)
                .orElseGet(() -> new SignalSettings(null, null, null, null, null, null, null, null, null, null));
    }

    public boolean sensesOnThisDay() {
        return Objects.equals(onThisDay, true);
    }

    public boolean sensesPageViews() {
        return Objects.equals(pageViews, true);
    }

    public boolean researches() {
        return !Objects.equals(research, false);
    }

    /** The entries of a list that are filled in. */
    public static List<String> filled(@Nullable List<@Nullable String> entries) {
        return Stream.ofNullable(entries)
                .flatMap(List::stream)
                .filter(entry -> entry != null && !entry.isBlank())
                .map(String::strip)
                .distinct()
                .toList();
    }
}
