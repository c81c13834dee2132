package dev.bowerbird.production.formats;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Category;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The formats that this studio has, and those of them that a channel makes. */
@Singleton
public class Formats {
    /** The cycle makes these by itself, and a channel that names no formats makes just these. */
    public static final Set<Category> USUAL = Set.of(Category.SKY_BRIEF, Category.EXPLAINER);

    private final List<Format> formats;
    private final Settings settings;

    public Formats(@All List<Format> formats, Settings settings) {
        this.formats = List.copyOf(formats);
        this.settings = settings;
    }

    /** Empty for the usual ones. */
    public Optional<Format> of(Category category) {
        return formats.stream().filter(format -> format.category() == category).findFirst();
    }

    /** The channel's {@code formats} setting, in the order of the categories. Blocks. */
    public Set<Category> madeBy(Channel channel) {
        return madeBy(settings, channel);
    }

    /** For a caller that has no beans. Blocks. */
    public static Set<Category> madeBy(Settings settings, Channel channel) {
        Set<Category> named = EnumSet.noneOf(Category.class);
        settings.section(channel, Settings.Section.FORMATS, String[].class).stream()
                .flatMap(Stream::of)
                .filter(Objects::nonNull)
                .flatMap(entry -> Stream.of(entry.split("[,;]")))
                .filter(name -> !name.isBlank())
                .forEach(name -> named.add(Category.named(name)));
        return named.isEmpty() ? EnumSet.copyOf(USUAL) : named;
    }
}
