package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryBrowser;
import dev.bowerbird.web.desk.Times;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.function.Function;

/** Finds the agent and the channel that a request to a memory page names, and does its work off the event loop. */
@Singleton
class Visits {

    record Visit(Frame frame, Agent agent, Memory memory, Times times) {

        MemoryLinks links() {
            return new MemoryLinks(agent, frame.channel().id());
        }

        MemoryBrowser browser() {
            return new MemoryBrowser(memory);
        }
    }

    private final Frames frames;
    private final Agents agents;
    private final RoutingContext request;
    private final Clock clock;

    Visits(Frames frames, Agents agents, RoutingContext request, Clock clock) {
        this.frames = frames;
        this.agents = agents;
        this.request = request;
        this.clock = clock;
    }

    Uni<Response> page(Function<Visit, Response> work) {
        String wanted = request.queryParams().get("agent");
        return frames.of(Section.DIRECTOR, "Memory", request.queryParams().get("channel"))
                .chain(frame -> Workers.blocking(() -> {
                    Agent agent = agents.get(wanted);
                    Times times =
                            new Times(frame.channel().zone(), frame.channel().today(clock));
                    return work.apply(new Visit(frame, agent, agents.memory(agent), times));
                }));
    }

    /** Leads back to the memory's page, with the sentence that the work gives or with why it failed. */
    Uni<Response> form(Function<Visit, String> work) {
        return page(visit -> {
            try {
                return Pages.redirect(visit.links().home(), Notice.good(work.apply(visit)));
            } catch (BadInputException | WorkFailedException failure) {
                return Pages.redirect(visit.links().home(), Notice.of(failure));
            }
        });
    }
}
