package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.inner.Subconscious;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.Turns;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Gives a schedule's prompt to its target, as a task and never as the owner's words, and reads what came of it. */
@Singleton
final class Recipients {

    /** How far back the owner's last turn on a channel is looked for. */
    private static final int RECENT_TURNS = 100;

    private final Agents agents;
    private final Settings settings;
    private final Conversations conversations;
    private final Turns turns;
    private final Director director;
    private final Subconscious subconscious;

    Recipients(
            Agents agents,
            Settings settings,
            Conversations conversations,
            Turns turns,
            Director director,
            Subconscious subconscious) {
        this.agents = agents;
        this.settings = settings;
        this.conversations = conversations;
        this.turns = turns;
        this.director = director;
        this.subconscious = subconscious;
    }

    Uni<Firing> prompt(CronSchedule schedule, Firing begun) {
        Remark.Task task = new Remark.Task("schedule " + schedule.name(), schedule.prompt());
        return Workers.blocking(() -> settings.channel(schedule.channel()))
                .chain(() -> agents.find(schedule.agent()))
                .chain(agent -> switch (schedule.target()) {
                    case DIRECTOR -> own(schedule).chain(id -> turn(id, task, begun.in(id)));
                    case CHAT -> owners(schedule).chain(id -> turn(id, task, begun.in(id)));
                    case SUBCONSCIOUS ->
                        subconscious.prompt(agent, schedule.channel(), task).map(ending -> ended(begun, ending));
                });
    }

    private Uni<String> own(CronSchedule schedule) {
        return schedule.conversation() != null
                ? Uni.createFrom().item(schedule.conversation())
                : conversations
                        .begin(schedule.agent(), schedule.channel(), "Schedule: " + schedule.name())
                        .map(Conversation::id)
                        .call(id -> ScheduleStore.change(
                                schedule.agent(), schedule.name(), stored -> Optional.of(stored.talkingIn(id))));
    }

    /** The conversation that was added to last may be another schedule's. */
    private Uni<String> owners(CronSchedule schedule) {
        return turns.byOwner(schedule.agent(), RECENT_TURNS)
                .chain(recent -> recent.stream()
                        .filter(turn -> turn.channel().equals(schedule.channel()))
                        .findFirst()
                        .map(turn -> Uni.createFrom().item(turn.conversation()))
                        .orElseGet(() -> own(schedule)));
    }

    private Uni<Firing> turn(String conversation, Remark.Task task, Firing begun) {
        return director.prompt(conversation, task)
                .chain(turn -> conversations
                        .after(
                                conversation,
                                turn.firstMessage(),
                                Math.toIntExact(Math.max(1, turn.lastMessage() - turn.firstMessage())))
                        .map(messages -> begun.ended(
                                turn.state() == Turn.State.FINISHED ? Firing.Result.FINISHED : Firing.Result.STOPPED,
                                lastWords(turn, messages))));
    }

    /** A turn that did not finish ends with a notice of why. */
    private static String lastWords(Turn turn, List<Message> messages) {
        boolean finished = turn.state() == Turn.State.FINISHED;
        return messages.reversed().stream()
                .filter(message -> message.number() <= turn.lastMessage())
                .map(message -> switch (message.content()) {
                    case Remark.Said(String text) when finished -> text;
                    case Remark.Notice notice when !finished -> notice.text();
                    default -> "";
                })
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static Firing ended(Firing begun, Ending ending) {
        return switch (ending) {
            case Ending.Finished(String text) -> begun.ended(Firing.Result.FINISHED, text);
            case Ending.OutOfRounds _ ->
                begun.ended(Firing.Result.STOPPED, "It used all of its steps. Give it a smaller task.");
            case Ending.Stopped(String reason) -> begun.ended(Firing.Result.STOPPED, reason);
        };
    }
}
