package dev.bowerbird.studio.batch;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A listed topic, and what has come of it.
 *
 * @param listed the day for which its list was sent
 * @param item its video, once that is begun
 * @param reason why it gets none
 */
@RegisterForReflection
public record KeptTopic(
        ListedTopic row,
        LocalDate listed,
        State state,
        @Nullable String item,
        @Nullable String reason) {

    @RegisterForReflection
    public enum State implements Labelled {
        WAITING,
        BEGUN,
        /** Nothing could be made of it. It is tried again when its list is sent again. */
        REFUSED
    }

    /** As it is shown, without its source's address, which may hold a token. */
    @RegisterForReflection
    public record Summary(
            String topic,
            @Nullable Category format,
            @Nullable Aspect aspect,
            @Nullable Integer seconds,
            @Nullable LocalDate date,
            State state,
            @Nullable String item,
            @Nullable String reason) {}

    public LocalDate earliest() {
        return Objects.requireNonNullElse(row.date(), listed);
    }

    public boolean waits() {
        return state == State.WAITING;
    }

    /** A list that was sent for a day ahead holds no earlier day back, unless its row has a date. */
    public boolean dueOn(LocalDate day) {
        return waits() && (row.date() == null || !row.date().isAfter(day));
    }

    public KeptTopic begunAs(String id) {
        return new KeptTopic(row, listed, State.BEGUN, id, null);
    }

    public KeptTopic refused(String why) {
        return new KeptTopic(row, listed, State.REFUSED, null, why);
    }

    public Summary summary() {
        return new Summary(
                row.topic(), row.format(), row.spec().aspect(), row.spec().seconds(), row.date(), state, item, reason);
    }
}
