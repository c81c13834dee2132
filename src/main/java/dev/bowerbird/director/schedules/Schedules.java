package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.Agent;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An agent's schedules, for the owner to list and change. A name is taken as it was typed. */
@Singleton
public class Schedules {

    public static final int MOST = 20;
    public static final int LONGEST_PROMPT = 1000;

    private final Settings settings;
    private final EventLog events;
    private final Clock clock;

    Schedules(Settings settings, EventLog events, Clock clock) {
        this.settings = settings;
        this.events = events;
        this.clock = clock;
    }

    /** By name. */
    public Uni<List<ScheduleView>> of(Agent agent) {
        return stored(agent).chain(all -> Joins.inTurn(all, this::view));
    }

    /** Fails with {@link MissingException}, as changing and removing do. */
    public Uni<ScheduleView> get(Agent agent, String name) {
        return find(agent, name).map(found -> found.orElseThrow(() -> missing(name)));
    }

    private Uni<Optional<ScheduleView>> find(Agent agent, String name) {
        return named(name)
                .chain(plain -> ScheduleStore.find(agent.id(), plain))
                .chain(found -> found.map(schedule -> view(schedule).map(Optional::of))
                        .orElseGet(() -> Uni.createFrom().item(Optional.empty())));
    }

    /** With no channel named, it is the first. Fails with {@link RefusedException} when the name is taken, or there are too many. */
    public Uni<ScheduleView> add(Agent agent, @Nullable String channel, String name, ScheduleChange parts) {
        return drafted(agent, channel, name, parts).chain(ScheduleStore::add).chain(added -> told(added, "added"));
    }

    public Uni<ScheduleView> change(Agent agent, String name, ScheduleChange change) {
        return named(name)
                .chain(plain -> ScheduleStore.change(
                        agent.id(), plain, stored -> Optional.of(stored.changed(change, clock.instant()))))
                .chain(changed -> told(changed.orElseThrow(() -> missing(name)), "changed"));
    }

    /** Changes the one of that name, or else adds it. */
    public Uni<ScheduleView> set(Agent agent, @Nullable String channel, String name, ScheduleChange change) {
        return find(agent, name)
                .chain(found -> found.isPresent() ? change(agent, name, change) : add(agent, channel, name, change));
    }

    /** Its conversation stays. */
    public Uni<Void> remove(Agent agent, String name) {
        return named(name)
                .chain(plain -> ScheduleStore.remove(agent.id(), plain).chain(removed -> {
                    if (!removed) {
                        throw missing(name);
                    }
                    return events.publish(Happening.of(
                                    "schedule.removed",
                                    Importance.NOTABLE,
                                    "The schedule %s was removed.".formatted(plain))
                            .about(plain)
                            .by(agent.id()));
                }));
    }

    /** What {@link #set} would give. Nothing is stored. */
    public Uni<ScheduleView> preview(Agent agent, @Nullable String channel, String name, ScheduleChange change) {
        return named(name)
                .chain(plain -> ScheduleStore.find(agent.id(), plain))
                .chain(found -> found.map(stored -> Uni.createFrom().item(stored.changed(change, clock.instant())))
                        .orElseGet(() -> drafted(agent, channel, name, change)))
                .chain(this::view);
    }

    /** Blocks. A schedule whose channel is gone from the settings can still be listed and removed. */
    ZoneId zoneOf(CronSchedule schedule) {
        List<Channel> channels = settings.channels();
        return channels.stream()
                .filter(channel -> channel.id().equals(schedule.channel()))
                .findFirst()
                .orElse(channels.getFirst())
                .zone();
    }

    private Uni<CronSchedule> drafted(Agent agent, @Nullable String channel, String name, ScheduleChange parts) {
        return stored(agent)
                .chain(all -> Workers.blocking(() -> {
                    if (all.size() >= MOST) {
                        throw new RefusedException(
                                "An agent has at most %d schedules. Remove one first.".formatted(MOST));
                    }
                    return CronSchedule.of(
                            agent.id(), name, settings.channel(channel).id(), parts, clock.instant());
                }));
    }

    private Uni<ScheduleView> told(CronSchedule schedule, String how) {
        return view(schedule)
                .call(view -> events.publish(Happening.of(
                                "schedule." + how,
                                Importance.NOTABLE,
                                "The schedule %s was %s: %s."
                                        .formatted(view.name(), how, view.paused() ? "paused" : view.words()))
                        .about(view.name())
                        .in(view.channel())
                        .by(schedule.agent())));
    }

    private Uni<ScheduleView> view(CronSchedule schedule) {
        return Workers.blocking(() -> ScheduleView.of(schedule, zoneOf(schedule), clock.instant()));
    }

    private static Uni<List<CronSchedule>> stored(Agent agent) {
        return ScheduleStore.all()
                .map(all -> all.stream()
                        .filter(schedule -> schedule.agent().equals(agent.id()))
                        .toList());
    }

    private static Uni<String> named(String typed) {
        return Uni.createFrom().item(() -> CronSchedule.nameOf(typed));
    }

    private static MissingException missing(String name) {
        return new MissingException("There is no schedule \"%s\". List them with: bowerbird schedules"
                .formatted(CronSchedule.nameOf(name)));
    }
}
