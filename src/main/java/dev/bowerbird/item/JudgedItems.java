package dev.bowerbird.item;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.in;

import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import io.quarkus.mongodb.FindOptions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.bson.conversions.Bson;

/**
 * A channel's latest items, newest first, for measuring its judges. Each query leaves out what its reader does not need,
 * so the items must not be stored again.
 */
@Singleton
public class JudgedItems {
    private static final int MOST = 1000;
    private static final String ENTRIES = "body.work.attempts.entries";
    private static final String LINES = ENTRIES + ".draft.lines";
    private static final String OPINIONS = ENTRIES + ".scorecard.opinions";

    /** Those with a decision. They have their drafts' titles and scores, but no lines or opinions. */
    public Uni<List<Item>> decided(String channel) {
        return latest(channel, exists("body.decisions.0"), LINES, OPINIONS);
    }

    /** With the judges' marks, but no lines. */
    public Uni<List<Item>> withMarks(String channel, Collection<String> ids) {
        return latest(channel, in("_id", ids), LINES, OPINIONS + ".notes");
    }

    /** Those whose drafts met in a bout. They have their lines, but no opinions. */
    public Uni<List<Item>> withBouts(String channel) {
        return latest(channel, exists("body.work.attempts.bouts.picks.forward"), LINES + ".citations", OPINIONS);
    }

    private static Uni<List<Item>> latest(String channel, Bson filter, String... emptied) {
        List<Bson> fields = new ArrayList<>(List.of(Projections.exclude("body.production")));
        fields.add(Projections.slice("body.work.artifacts", 0));
        Stream.of(emptied).forEach(list -> fields.add(Projections.slice(list, 0)));
        FindOptions options = new FindOptions()
                .sort(Sorts.descending("date", "index"))
                .projection(Projections.fields(fields))
                .limit(MOST);
        return ItemEntity.<ItemEntity>mongoCollection()
                .find(and(DubStore.originalsOf(channel), filter), options)
                .map(ItemEntity::toItem)
                .collect()
                .asList();
    }
}
