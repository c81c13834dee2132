package dev.bowerbird.item;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.lte;
import static com.mongodb.client.model.Filters.nor;

import com.mongodb.client.model.CountOptions;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.conversions.Bson;

/**
 * Pages of items, each read along an index from where the last one ended, so that none takes longer as a studio ages.
 * The items come without the bulk of their {@link Work}, so they must not be stored again.
 */
@Singleton
public class ItemPages {
    /** Counting stops here. */
    public static final int MOST_COUNTED = 100;

    private static final String EVER = "body.history.to";
    private static final Pattern SLOT = Pattern.compile(".*-(\\d{4}-\\d\\d-\\d\\d)-(\\d{1,9})");
    static final Bson WITH_SCORES_ONLY = Projections.fields(
            Projections.slice("body.work.artifacts", 0),
            Projections.slice("body.work.attempts.bouts", 0),
            Projections.slice("body.work.attempts.entries.draft.lines", 0),
            Projections.slice("body.work.attempts.entries.scorecard.opinions", 0));

    public enum Order implements Labelled {
        OLDEST_FIRST,
        NEWEST_FIRST
    }

    /** No dispositions means all. */
    public Uni<Page<Item>> with(String channel, Collection<Disposition> dispositions, Order order, Paging paging) {
        return page(having(channel, dispositions), WITH_SCORES_ONLY, order, paging);
    }

    /** Every item that has passed the release gate, newest first. */
    public Uni<Page<Item>> catalog(String channel, Paging paging) {
        Bson released = and(eq("channel", channel), eq(EVER, Disposition.IN_REVIEW.label()));
        return page(released, Projections.exclude("body.work"), Order.NEWEST_FIRST, paging);
    }

    /** At most {@link #MOST_COUNTED}. */
    public Uni<Integer> count(String channel, Collection<Disposition> dispositions) {
        return collection()
                .countDocuments(having(channel, dispositions), new CountOptions().limit(MOST_COUNTED))
                .map(Long::intValue);
    }

    private Uni<Page<Item>> page(Bson filter, Bson fields, Order order, Paging paging) {
        Bson sort = order == Order.OLDEST_FIRST ? Sorts.ascending("date", "index") : Sorts.descending("date", "index");
        FindOptions options = new FindOptions().sort(sort).projection(fields).limit(paging.limit() + 1);
        return Uni.createFrom()
                .deferred(() -> collection()
                        .find(beyond(filter, paging, order), options)
                        .map(ItemEntity::toItem)
                        .collect()
                        .asList())
                .map(found -> Page.of(found, paging.limit(), Item::id));
    }

    // One range of dates with a filter on it, since the planner cannot merge the sorted scans of an "or".
    private static Bson beyond(Bson filter, Paging paging, Order order) {
        if (paging.after() == null) {
            return filter;
        }
        Matcher slot = SLOT.matcher(paging.after());
        if (!slot.matches()) {
            throw paging.badCursor();
        }
        String date = slot.group(1);
        int index = Integer.parseInt(slot.group(2));
        return order == Order.OLDEST_FIRST
                ? and(filter, gte("date", date), nor(and(eq("date", date), lte("index", index))))
                : and(filter, lte("date", date), nor(and(eq("date", date), gte("index", index))));
    }

    private static Bson having(String channel, Collection<Disposition> dispositions) {
        return dispositions.isEmpty()
                ? eq("channel", channel)
                : and(
                        eq("channel", channel),
                        in(
                                "disposition",
                                dispositions.stream().map(Disposition::label).toList()));
    }

    private static ReactiveMongoCollection<ItemEntity> collection() {
        return ItemEntity.mongoCollection();
    }
}
