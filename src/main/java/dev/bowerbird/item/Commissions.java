package dev.bowerbird.item;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.lt;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.bson.conversions.Bson;

/** Which variants were given slots, and which of them reached an audience. */
@Singleton
public class Commissions {
    private static final String VARIANT = "body.commission.variant";

    @RegisterForReflection
    record Given(Commission commission) {}

    /** The variant of each slot, for the days from the first up to but without the end that had any. */
    public Uni<SortedMap<LocalDate, List<String>>> byDay(String channel, LocalDate first, LocalDate end) {
        return collection()
                .find(
                        and(DubStore.originalsOf(channel), gte("date", first.toString()), lt("date", end.toString())),
                        new FindOptions().projection(Projections.include("format", "date", "body.commission")))
                .collect()
                .with(Collectors.groupingBy(
                        entity -> LocalDate.parse(entity.date),
                        () -> (SortedMap<LocalDate, List<String>>) new TreeMap<LocalDate, List<String>>(),
                        Collectors.mapping(Commissions::variant, Collectors.toList())));
    }

    /** The variants with a video that was published, or is scheduled to be. */
    public Uni<Set<String>> aired(String channel) {
        Bson out = Filters.or(
                eq("body.history.to", Disposition.PUBLISHED.label()), eq("disposition", Disposition.SCHEDULED.label()));
        return collection()
                .distinct(VARIANT, and(DubStore.originalsOf(channel), out), String.class)
                .collect()
                .asSet();
    }

    private static String variant(ItemEntity entity) {
        return Bodies.read(entity.body, entity.format, ItemEntity.FORMAT, Given.class)
                .commission()
                .variant();
    }

    private static ReactiveMongoCollection<ItemEntity> collection() {
        return FencedCollection.of(ItemEntity.mongoCollection());
    }
}
