package dev.bowerbird.director.inner;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.inner.guard.Guard;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.pass.Deeds;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Toolbox;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The agent's second identity, which works where the owner does not see it. */
@Singleton
public class Subconscious {
    private static final int MOST_ROUNDS = 6;
    private static final String INSTRUCTIONS = """
            You are the subconscious of a video studio's director. You work in the background, and nobody reads what you \
            say. Do the task, and look things up before you rely on them. Surface what the director or the owner should know.""";

    private final ToolLoop loop;
    private final Toolbox toolbox;
    private final Inbox inbox;
    private final Guard guard;
    private final Deeds deeds;

    Subconscious(ToolLoop loop, Toolbox toolbox, Inbox inbox, Guard guard, Deeds deeds) {
        this.loop = loop;
        this.toolbox = toolbox;
        this.inbox = inbox;
        this.guard = guard;
        this.deeds = deeds;
    }

    /** A background turn, such as a schedule's. It ends once the guard has seen what it wrote. */
    public Uni<Ending> prompt(Agent agent, String channel, Remark.Task task) {
        Caller caller = new Caller(agent, AgentKind.SUBCONSCIOUS, channel, null, List.of(), null);
        Errand errand = new Errand(
                caller,
                "subconscious/" + UUID.randomUUID(),
                INSTRUCTIONS,
                Stream.concat(toolbox.of(AgentKind.SUBCONSCIOUS).stream(), Stream.of(inbox.surfacing()))
                        .toList(),
                MOST_ROUNDS,
                Transcript.passing(task));
        return loop.run(errand)
                .call(() -> Deeds.in(errand).chain(done -> deeds.publish(caller, "background", done)))
                .call(() -> guard.check(agent).chain(guarded -> inbox.announce(agent, guarded)));
    }
}
