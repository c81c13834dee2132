package dev.bowerbird.web.calibration;

import dev.bowerbird.item.Category;
import dev.bowerbird.judging.calibration.GoldItem;
import dev.bowerbird.judging.calibration.Revision;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the gold set's page shows.
 *
 * @param after the id of the last rated video on the page before
 */
public record GoldPage(
        List<GoldItem> gold,
        List<Revision> candidates,
        @Nullable String after) {
    private static final int RATED_A_PAGE = 30;
    private static final int CANDIDATES_OF_A_CATEGORY = 4;

    /** The newest of each category, so that a rare one is not buried under a common one. */
    public List<Revision> offered() {
        Map<Category, Integer> taken = new EnumMap<>(Category.class);
        List<Revision> offered = new ArrayList<>();
        for (Revision candidate : candidates) {
            if (taken.merge(candidate.category(), 1, Integer::sum) <= CANDIDATES_OF_A_CATEGORY) {
                offered.add(candidate);
            }
        }
        return offered;
    }

    public List<GoldItem> rated() {
        return gold.stream().skip(start()).limit(RATED_A_PAGE).toList();
    }

    /** Empty on the last page. */
    public String next() {
        return start() + RATED_A_PAGE < gold.size() ? rated().getLast().item() : "";
    }

    public boolean back() {
        return start() > 0;
    }

    private int start() {
        return gold.stream().map(GoldItem::item).toList().indexOf(Objects.requireNonNullElse(after, "")) + 1;
    }
}
