package dev.bowerbird.web.schedule;

import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.studio.driver.Switchboard;
import dev.bowerbird.studio.driver.Timetable;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/schedule")
public class ScheduleResource {
    @CheckedTemplate(basePath = "schedule")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance schedule(Frame frame, SchedulePage page);
    }

    private final Frames frames;
    private final Timetable timetable;
    private final Switchboard switchboard;
    private final Alerts alerts;

    ScheduleResource(Frames frames, Timetable timetable, Switchboard switchboard, Alerts alerts) {
        this.frames = frames;
        this.timetable = timetable;
        this.switchboard = switchboard;
        this.alerts = alerts;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frame(channel).chain(frame -> page(frame).map(page -> Pages.ok(Templates.schedule(frame, page))));
    }

    @POST
    @Path("/halt")
    @Operation(hidden = true)
    public Uni<Response> halt(
            @RestQuery @Nullable String channel, @RestForm List<String> family, @RestForm @Nullable String reason) {
        return act(
                channel,
                "Halted. Work under way stops at its next step.",
                _ -> switchboard.halt(family, Objects.requireNonNullElse(reason, "")));
    }

    @POST
    @Path("/resume")
    @Operation(hidden = true)
    public Uni<Response> resume(@RestQuery @Nullable String channel, @RestForm List<String> family) {
        return act(channel, "Resumed.", _ -> switchboard.resume(family));
    }

    @POST
    @Path("/test-alert")
    @Operation(hidden = true)
    public Uni<Response> testAlert(@RestQuery @Nullable String channel) {
        return act(channel, "The test alert was delivered.", alerts::sendTest);
    }

    private Uni<Response> act(@Nullable String channel, String done, Function<Channel, Uni<?>> action) {
        return frame(channel)
                .chain(frame -> Uni.createFrom()
                        .deferred(() -> action.apply(frame.channel()).replaceWith(Notice.good(done)))
                        .onFailure(Failures::expected)
                        .recoverWithItem(Notice::of)
                        .map(notice -> Pages.redirect(frame.link(Section.SCHEDULE.path()), notice)));
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.SCHEDULE, "Schedule", channel);
    }

    private Uni<SchedulePage> page(Frame frame) {
        Channel channel = frame.channel();
        Uni<SchedulePage.Cycles> cycles = timetable
                .outlook(channel)
                .map(outlook -> new SchedulePage.Cycles(outlook, ""))
                .onFailure(BadInputException.class)
                .recoverWithItem(failure -> new SchedulePage.Cycles(null, Failures.describe(failure)));
        Uni<SchedulePage.Hook> hook = alerts.dialect(channel)
                .map(dialect -> new SchedulePage.Hook(dialect.orElse(null), ""))
                .onFailure(BadInputException.class)
                .recoverWithItem(failure -> new SchedulePage.Hook(null, Failures.describe(failure)));
        return Uni.combine()
                .all()
                .unis(cycles, hook, alerts.latest(channel), timetable.backup())
                .with((timed, hooked, sent, backup) ->
                        new SchedulePage(channel.zone(), timed, frame.halts(), hooked, sent, backup));
    }
}
