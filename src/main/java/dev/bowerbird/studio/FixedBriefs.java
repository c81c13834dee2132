package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.Resources;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Standing;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.library.reading.Articles;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.writing.Dossiers;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import dev.bowerbird.sky.SkyKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/** The assignments on which variants are compared. They are the same in every studio, and use nothing of the owner's. */
final class FixedBriefs {
    private static final Channel CHANNEL =
            new Channel("tryout", ZoneOffset.UTC, null, new Pace.Daily(1), true, "", "en");

    /** Two days before a total eclipse of the Moon, which has enough to say for a video of any length. */
    private static final LocalDate DATE = LocalDate.of(2028, 12, 29);

    private static final String ARTICLE = "tides.md";
    private static final long SEED = 1;
    private static final Standing STANDING = new Standing(1, null, 1, 1, 1);

    private final ExplainerWriter explainers;

    FixedBriefs(ExplainerWriter explainers) {
        this.explainers = explainers;
    }

    /** Its slot is its own, so that two can be rendered at once. */
    static Item begin(Assignment assignment, Instant now) {
        Slot slot = new Slot(CHANNEL.id() + "-" + UUID.randomUUID(), DATE, 1);
        return Item.begin(
                slot, new Commission(CHANNEL.id(), assignment.variant().id(), SEED), assignment.idea(), now);
    }

    /** Blocks. */
    Assignment sky(Variant variant) {
        Instant from = DATE.atStartOfDay(CHANNEL.zone()).toInstant();
        SkyEvent event = SkyCalendar.between(from, from.plus(Duration.ofDays(3))).stream()
                .filter(candidate -> candidate.kind() == SkyKind.LUNAR_ECLIPSE_TOTAL)
                .findFirst()
                .orElseThrow();
        Idea idea = new Idea(
                event.name(),
                Category.SKY_BRIEF,
                Angle.QUICK_TAKE,
                "sky",
                Citation.EPHEMERIS,
                List.of(),
                List.of(event.key()),
                STANDING,
                event.utc(),
                null);
        return assignment(idea, Dossiers.of(event, DATE, CHANNEL, SEED), variant);
    }

    /** Blocks. */
    Assignment explainer(Variant variant) throws IOException {
        byte[] text = Resources.text("samples/" + ARTICLE).getBytes(StandardCharsets.UTF_8);
        Article article = Articles.ofBytes(text, "md", StandardCharsets.UTF_8, ARTICLE);
        Prospect best = Collections.max(explainers.prospects(article), Comparator.comparingDouble(Prospect::strength));
        Idea idea = new Idea(
                best.topic(),
                Category.EXPLAINER,
                best.angle(),
                "library",
                ARTICLE,
                best.passages(),
                best.covers(),
                STANDING,
                null,
                null);
        return assignment(idea, Dossiers.of(article, explainers.quotable(article), Credit.own(ARTICLE)), variant);
    }

    private static Assignment assignment(Idea idea, Dossier dossier, Variant variant) {
        return new Assignment(idea, dossier, CHANNEL, "", variant, SEED, List.of());
    }
}
