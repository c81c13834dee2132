package dev.bowerbird.signals.audience;

import dev.bowerbird.core.Channel;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** Knows what a channel's own viewers did, without a file from the owner. */
public interface Audience {
    Audience NONE = _ -> Uni.createFrom().item(Habits.NONE);

    /** What viewers searched for, and how often they watched each video. */
    @RegisterForReflection(targets = {Habits.class, Search.class, DailyViews.class})
    record Habits(List<Search> searches, List<DailyViews> views) {
        public static final Habits NONE = new Habits(List.of(), List.of());

        public Habits {
            searches = List.copyOf(searches);
            views = List.copyOf(views);
        }
    }

    /** From what is stored. It calls nobody. */
    Uni<Habits> of(Channel channel);
}
