package dev.bowerbird.providers;

import static com.mongodb.client.model.Filters.empty;
import static com.mongodb.client.model.Filters.eq;

import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bson.conversions.Bson;

/** Lends part of the daily cap to a process that has a database of its own, and books what that process spent. */
@Singleton
public class Allowances {
    private final ReactiveMongoClient database;
    private final Clock clock;

    Allowances(ReactiveMongoClient database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /**
     * Reserves half of what is left of today's cap, so that the studio can go on working. One that is never settled stays
     * reserved for the day, since it may have been spent.
     */
    public Uni<Allowance> reserve(ModelSettings settings, Set<Role> roles) {
        LocalDate day = Till.today(clock);
        if (roles.stream().noneMatch(settings::bound)) {
            return Uni.createFrom().item(new Allowance(settings, roles, day, Usage.NONE));
        }
        return counted(eq("_id", day.toString())).chain(used -> {
            Usage share = half(settings.cap().minus(used));
            return new DayTotals(database)
                    .claim(List.of(new DayTotals.Claim(day, share, settings.cap())))
                    .map(granted -> new Allowance(settings, roles, day, granted.getFirst() ? share : Usage.NONE));
        });
    }

    /** Puts what was spent in place of the reservation, and its requests in the ledger. Not safe to repeat. */
    public Uni<Void> settle(Allowance allowance, Statement statement, String channel, String account) {
        Usage used = new Usage(statement.requests(), statement.tokens(), statement.costMicros());
        List<RequestEntity> rows = statement.lines().stream()
                .map(line -> line.charged(channel, account, allowance.day()))
                .toList();
        return new DayTotals(database)
                .correct(List.of(new DayTotals.Correction(allowance.day(), used.minus(allowance.share()))))
                .call(() -> rows.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : requests().insertMany(rows));
    }

    /** Of the whole database, so it is for the borrower to call. */
    public Uni<Statement> statement() {
        return counted(empty())
                .chain(used -> requests()
                        .find()
                        .map(Statement.Line::of)
                        .collect()
                        .asList()
                        .map(lines -> new Statement(used.requests(), used.tokens(), used.costMicros(), lines)));
    }

    private static Uni<Usage> counted(Bson days) {
        ReactiveMongoCollection<DayEntity> totals = DayEntity.mongoCollection();
        return totals.find(days)
                .map(day -> new Usage(day.requests, day.tokens, day.costMicros))
                .collect()
                .with(Collectors.reducing(Usage.NONE, Usage::plus));
    }

    private static Usage half(Usage left) {
        return new Usage(
                Math.max(0, left.requests() / 2), Math.max(0, left.tokens() / 2), Math.max(0, left.costMicros() / 2));
    }

    private static ReactiveMongoCollection<RequestEntity> requests() {
        return RequestEntity.mongoCollection();
    }
}
