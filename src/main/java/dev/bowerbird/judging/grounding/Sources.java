package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Place;
import dev.bowerbird.library.Article;
import dev.bowerbird.production.story.Episode;
import dev.bowerbird.sky.SkyEvent;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one item's scripts are held against. */
public sealed interface Sources {
    /** Fiction is held against its canon and its other episodes. */
    record Story(Episode episode) implements Sources {}

    /** The cited document, and the archives that are asked in turn for as long as a claim stays unsupported. */
    record Text(Article article, List<Archive> further) implements Sources {}

    /** The event, as a channel in that zone and place meets it on that day. */
    record Sky(
            SkyEvent event,
            LocalDate today,
            ZoneId zone,
            @Nullable Place place) implements Sources {}
}
