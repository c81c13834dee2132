package dev.bowerbird.web.fitness;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.harness.refresh.Results;
import dev.bowerbird.publishing.Connections;
import dev.bowerbird.studio.driver.Switchboard;
import dev.bowerbird.web.desk.Times;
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
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The Fitness page and its forms. Each form leads back to the page, with a notice of how it went. */
@Path("/fitness")
public class FitnessResource {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Notice STILL_AT_WORK =
            new Notice(Notice.Tone.INFO, "The studio is still reading. You need not stay on this page.");

    @CheckedTemplate(basePath = "fitness")
    static class Templates {
        static native TemplateInstance fitness(Frame frame, Times times, FitnessPage page);
    }

    private final Frames frames;
    private final Settings settings;
    private final Results results;
    private final Refresher refresher;
    private final Closures closures;
    private final Connections connections;
    private final Switchboard switchboard;
    private final Clock clock;

    FitnessResource(
            Frames frames,
            Settings settings,
            Results results,
            Refresher refresher,
            Closures closures,
            Connections connections,
            Switchboard switchboard,
            Clock clock) {
        this.frames = frames;
        this.settings = settings;
        this.results = results;
        this.refresher = refresher;
        this.closures = closures;
        this.connections = connections;
        this.switchboard = switchboard;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel, @RestQuery @Nullable String after) {
        return frames.of(Section.FITNESS, "Fitness", channel).chain(frame -> {
            Channel shown = frame.channel();
            return Uni.combine()
                    .all()
                    .unis(results.of(shown), connections.status(shown))
                    .with((overview, connection) -> new FitnessPage(overview, connection.connected(), after))
                    .map(page -> Pages.ok(Templates.fitness(frame, new Times(shown.zone(), shown.today(clock)), page)));
        });
    }

    /** Not /fitness/refresh, which asks for the trigger's token. */
    @POST
    @Path("/now")
    @Operation(hidden = true)
    public Uni<Response> refresh(@RestQuery @Nullable String channel) {
        return back(
                channel,
                found -> refresher
                        .refresh(found)
                        .map(report -> new Notice(
                                report.notes().isEmpty() ? Notice.Tone.GOOD : Notice.Tone.INFO,
                                String.join(" ", report.lines())))
                        .ifNoItem()
                        .after(PATIENCE)
                        .recoverWithItem(STILL_AT_WORK));
    }

    @POST
    @Path("/scoring/{state:on|off}")
    @Operation(hidden = true)
    public Uni<Response> scoring(String state, @RestQuery @Nullable String channel) {
        return back(
                channel,
                found ->
                        refresher.scoring(found, state.equals("on")).map(switched -> Notice.good(switched.sentence())));
    }

    @POST
    @Path("/strike")
    @Operation(hidden = true)
    public Uni<Response> strike(@RestQuery @Nullable String channel, @RestForm @Nullable String note) {
        return back(
                channel,
                found -> closures.reportStrike(found, Objects.requireNonNullElse(note, ""))
                        .replaceWith(Notice.good("The strike is recorded.")));
    }

    @POST
    @Path("/resume")
    @Operation(hidden = true)
    public Uni<Response> resume(@RestQuery @Nullable String channel) {
        return back(channel, _ -> switchboard.resumeAfterClosure().replaceWith(Notice.good("The studio goes on.")));
    }

    private Uni<Response> back(@Nullable String channel, Function<Channel, Uni<Notice>> form) {
        return Workers.blocking(() -> settings.channel(channel == null || channel.isBlank() ? null : channel))
                .chain(found -> Pages.redirectAfter(() -> form.apply(found), "/fitness?channel=" + found.id()));
    }
}
