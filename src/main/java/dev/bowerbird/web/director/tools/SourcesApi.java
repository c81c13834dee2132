package dev.bowerbird.web.director.tools;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.studio.Sources;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/sources")
@Tag(name = "Tools")
@Produces(MediaType.APPLICATION_JSON)
public class SourcesApi {
    private final Sources sources;
    private final Settings settings;

    SourcesApi(Sources sources, Settings settings) {
        this.sources = sources;
        this.settings = settings;
    }

    @GET
    @Operation(
            operationId = "listSources",
            summary = "What an agent can draw on: documents, feeds and calendars",
            description = "Documents are added through /api/v1/library, and the others in studio.yaml.")
    public Uni<List<Sources.AgentSource>> list(@RestQuery @Nullable String channel) {
        return named(channel).chain(sources::list);
    }

    @GET
    @Path("search")
    @Operation(operationId = "searchSources", summary = "Passages and entries with these words")
    public Uni<List<Sources.SourcePassage>> search(
            @RestQuery @Nullable String words, @RestQuery @Nullable String channel) {
        return named(channel).chain(found -> sources.search(found, Objects.requireNonNullElse(words, "")));
    }

    @GET
    @Path("text")
    @Operation(operationId = "readSource", summary = "All passages of the source with this id")
    public Uni<Sources.SourceText> read(@RestQuery @Nullable String id, @RestQuery @Nullable String channel) {
        if (id == null) {
            throw new BadInputException("Give ?id=, as /api/v1/sources lists it.");
        }
        return named(channel).chain(found -> sources.read(found, id));
    }

    private Uni<Channel> named(@Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel));
    }
}
