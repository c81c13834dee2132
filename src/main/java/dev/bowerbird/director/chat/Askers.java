package dev.bowerbird.director.chat;

import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.tools.Caller;

/** Says who wants a confirmation, since the owner may never have seen that conversation. */
public final class Askers {

    private Askers() {}

    public static String of(Caller caller) {
        String name = caller.agent().name();
        if (caller.kind() != AgentKind.DIRECTOR) {
            return "%s's %s".formatted(name, caller.kind().label());
        }
        if (caller.conversation() == null) {
            return "a client of the API or of MCP";
        }
        return caller.ownerSaid().isEmpty() ? name + " in a background turn" : name;
    }
}
