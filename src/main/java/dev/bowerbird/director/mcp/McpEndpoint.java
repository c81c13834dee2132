package dev.bowerbird.director.mcp;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Toolbox;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The director's tools for a client of the Model Context Protocol, whichever way its messages arrive. */
@Singleton
public class McpEndpoint {

    /** What a message gets back. */
    public sealed interface Reply {
        /** For a notification. */
        record Nothing() implements Reply {}

        record Answer(String json) implements Reply {}

        /** The message was not JSON-RPC. */
        record Unreadable(String json) implements Reply {}
    }

    private final Toolbox toolbox;
    private final Agents agents;
    private final Settings settings;
    private @Nullable McpToolServer server;

    McpEndpoint(Toolbox toolbox, Agents agents, Settings settings) {
        this.toolbox = toolbox;
        this.agents = agents;
        this.settings = settings;
    }

    /** With null, the agent is the studio's director and the channel the first. They are looked up only for a call. */
    public Uni<Reply> answer(String message, @Nullable String agent, @Nullable String channel) {
        Uni<Caller> caller = Workers.blocking(() -> settings.channel(channel).id())
                .chain(id -> agents.find(agent).map(found -> Caller.outside(found, id)));
        return Workers.blocking(this::server).chain(built -> built.answer(message, caller));
    }

    public boolean speaks(String protocolVersion) {
        return server().protocolVersions().contains(protocolVersion);
    }

    /** Built at the first message, so that no start pays for it. */
    private synchronized McpToolServer server() {
        if (server == null) {
            server = new McpToolServer(toolbox);
        }
        return server;
    }
}
