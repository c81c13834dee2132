package dev.bowerbird.web.setup;

import static java.util.Objects.requireNonNullElse;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.setup.Checklist;
import dev.bowerbird.setup.FirstRun;
import dev.bowerbird.setup.Progress;
import dev.bowerbird.setup.Step;
import dev.bowerbird.setup.channel.ChannelAnswers;
import dev.bowerbird.setup.channel.ChannelSetup;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/setup")
@Tag(name = "Set-up")
public class SetupApi {
    /** A channel, with the answers that would leave it as it is. */
    @RegisterForReflection
    public record ChannelSettings(String id, String zone, ChannelAnswers answers) {}

    @RegisterForReflection
    public record NewChannel(@Nullable String id, @Nullable ChannelAnswers answers) {}

    private final Settings settings;
    private final Checklist checklist;
    private final FirstRun firstRun;
    private final ChannelSetup setup;

    SetupApi(Settings settings, Checklist checklist, FirstRun firstRun, ChannelSetup setup) {
        this.settings = settings;
        this.checklist = checklist;
        this.firstRun = firstRun;
        this.setup = setup;
    }

    @GET
    @Operation(summary = "Which steps of the first run a channel has done")
    public Uni<Progress> progress(@RestQuery @Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel)).chain(checklist::of);
    }

    @POST
    @Path("/steps/{step}/skip")
    @Operation(summary = "Skip model, library or youtube")
    @APIResponse(responseCode = "200", description = "The steps as they now stand")
    @APIResponse(responseCode = "400", description = "There is no such step, or it cannot be skipped")
    public Uni<Progress> skip(@RestQuery @Nullable String channel, @RestPath String step) {
        return Workers.blocking(() -> settings.channel(channel))
                .call(found -> firstRun.skip(found, Step.parse(step)))
                .chain(checklist::of);
    }

    @GET
    @Path("/channels")
    @Operation(summary = "Every channel, with its answers to the questions of init")
    public Uni<List<ChannelSettings>> channels() {
        return Workers.blocking(
                () -> settings.channels().stream().map(this::describe).toList());
    }

    @POST
    @Path("/channels")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add a channel", description = "Answers are text, as init takes them.")
    @APIResponse(
            responseCode = "201",
            description = "The new channel",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ChannelSettings.class)))
    @APIResponse(responseCode = "400", description = "The id or an answer cannot be used")
    @APIResponse(responseCode = "409", description = "A channel has that id")
    @ResponseStatus(201)
    public Uni<ChannelSettings> add(@Nullable NewChannel body) {
        NewChannel wanted = requireNonNullElse(body, new NewChannel(null, null));
        return Workers.blocking(() -> describe(setup.add(
                requireNonNullElse(wanted.id(), ""), requireNonNullElse(wanted.answers(), ChannelAnswers.NONE))));
    }

    @PATCH
    @Path("/channels/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Change a channel",
            description = "An answer that is left out stays. \"none\" clears the niche, place or contact.")
    @APIResponse(responseCode = "200", description = "The channel as it now is")
    @APIResponse(responseCode = "400", description = "There is no such channel, or an answer cannot be used")
    public Uni<ChannelSettings> change(@RestPath String id, @Nullable ChannelAnswers answers) {
        return Workers.blocking(
                () -> describe(setup.change(settings.channel(id), requireNonNullElse(answers, ChannelAnswers.NONE))));
    }

    private ChannelSettings describe(Channel channel) {
        return new ChannelSettings(channel.id(), channel.zone().getId(), setup.answersOf(channel));
    }
}
