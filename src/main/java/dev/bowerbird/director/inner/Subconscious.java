package dev.bowerbird.director.inner;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Toolbox;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The agent's second identity, which works where the owner does not see it. */
@Singleton
public class Subconscious {
    private static final int MOST_ROUNDS = 6;
    private static final String INSTRUCTIONS = """
            You are the subconscious of a video studio's director. You work in the background, and nobody reads what you \
            say. Do the task, and look things up before you rely on them.""";

    private final ToolLoop loop;
    private final Toolbox toolbox;

    Subconscious(ToolLoop loop, Toolbox toolbox) {
        this.loop = loop;
        this.toolbox = toolbox;
    }

    /** A background turn, such as a schedule's. */
    public Uni<Ending> prompt(Agent agent, String channel, Remark.Task task) {
        Caller caller = new Caller(agent, AgentKind.SUBCONSCIOUS, channel, null, List.of(), null);
        return loop.run(new Errand(
                caller,
                "subconscious/" + UUID.randomUUID(),
                INSTRUCTIONS,
                toolbox.of(AgentKind.SUBCONSCIOUS),
                MOST_ROUNDS,
                Transcript.passing(task)));
    }
}
