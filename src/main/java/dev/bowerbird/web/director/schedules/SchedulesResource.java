package dev.bowerbird.web.director.schedules;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.schedules.Recipient;
import dev.bowerbird.director.schedules.ScheduleChange;
import dev.bowerbird.director.schedules.Schedules;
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
import java.time.Clock;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(SchedulesPage.PATH)
public class SchedulesResource {

    @CheckedTemplate(basePath = "director")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance schedules(Frame frame, SchedulesPage page);

        static native TemplateInstance cronPreview(CronPreview preview);
    }

    private final Frames frames;
    private final Agents agents;
    private final Schedules schedules;
    private final Settings settings;
    private final Clock clock;

    SchedulesResource(Frames frames, Agents agents, Schedules schedules, Settings settings, Clock clock) {
        this.frames = frames;
        this.agents = agents;
        this.schedules = schedules;
        this.settings = settings;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(
            @RestQuery @Nullable String agent, @RestQuery @Nullable String channel, @RestQuery @Nullable String edit) {
        return withFrame(
                agent,
                channel,
                (frame, found) -> (edit == null
                                ? Uni.createFrom().item(ScheduleForm.BLANK)
                                : schedules.get(found, edit).map(ScheduleForm::of))
                        .chain(form -> page(frame, found, form))
                        .map(Pages::ok));
    }

    @GET
    @Path("/preview")
    @Operation(hidden = true)
    public Uni<Response> preview(@RestQuery @Nullable String cron, @RestQuery @Nullable String zone) {
        return Workers.blocking(() -> Pages.ok(Templates.cronPreview(CronPreview.of(
                typed(cron), zone == null ? settings.channel(null).zone() : Settings.zone(zone), clock.instant()))));
    }

    @POST
    @Operation(hidden = true)
    public Uni<Response> save(
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel,
            @RestForm @Nullable String name,
            @RestForm @Nullable String cron,
            @RestForm @Nullable String prompt,
            @RestForm @Nullable String target,
            @RestForm boolean stored) {
        ScheduleForm form = new ScheduleForm(
                typed(name),
                typed(cron),
                typed(prompt),
                Labelled.choose(Recipient.class, "target", typed(target)),
                stored,
                "");
        return withFrame(
                agent,
                channel,
                (frame, found) -> (stored
                                ? schedules.change(found, form.name(), form.change())
                                : schedules.add(found, frame.channel().id(), form.name(), form.change()))
                        .map(saved -> Pages.redirect(
                                home(frame, found),
                                Notice.good("Saved %s. %s.".formatted(saved.name(), saved.words()))))
                        .onFailure(Failures::expected)
                        .recoverWithUni(failure -> page(frame, found, form.refused(Failures.describe(failure)))
                                .map(page -> Pages.refused(failure, page))));
    }

    @POST
    @Path("/pause")
    @Operation(hidden = true)
    public Uni<Response> pause(
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel,
            @RestForm @Nullable String name,
            @RestForm boolean paused) {
        return withFrame(
                agent,
                channel,
                (frame, found) -> Pages.redirectAfter(
                        () -> schedules
                                .change(found, typed(name), ScheduleChange.pausing(paused))
                                .map(changed ->
                                        Notice.good((paused ? "Paused %s." : "Resumed %s.").formatted(changed.name()))),
                        home(frame, found)));
    }

    @POST
    @Path("/remove")
    @Operation(hidden = true)
    public Uni<Response> remove(
            @RestQuery @Nullable String agent, @RestQuery @Nullable String channel, @RestForm @Nullable String name) {
        return withFrame(
                agent,
                channel,
                (frame, found) -> Pages.redirectAfter(
                        () -> schedules.remove(found, typed(name)).replaceWith(Notice.good("The schedule is removed.")),
                        home(frame, found)));
    }

    private Uni<Response> withFrame(
            @Nullable String agent, @Nullable String channel, BiFunction<Frame, Agent, Uni<Response>> work) {
        return frames.of(Section.DIRECTOR, "Schedules", channel)
                .chain(frame -> agents.find(agent == null || agent.isBlank() ? null : agent)
                        .chain(found -> work.apply(frame, found)));
    }

    private Uni<TemplateInstance> page(Frame frame, Agent agent, ScheduleForm form) {
        return schedules
                .of(agent)
                .chain(all -> Workers.blocking(() -> {
                    ZoneId zone = all.stream()
                            .filter(schedule -> form.stored() && schedule.name().equals(form.name()))
                            .map(schedule -> ZoneId.of(schedule.zone()))
                            .findFirst()
                            .orElse(frame.channel().zone());
                    return Templates.schedules(
                            frame,
                            new SchedulesPage(
                                    agent,
                                    frame.channel().id(),
                                    all,
                                    form,
                                    CronPreview.of(form.cron(), zone, clock.instant())));
                }));
    }

    private static String home(Frame frame, Agent agent) {
        return SchedulesPage.link(agent, frame.channel().id(), "");
    }

    private static String typed(@Nullable String field) {
        return Objects.requireNonNullElse(field, "");
    }
}
