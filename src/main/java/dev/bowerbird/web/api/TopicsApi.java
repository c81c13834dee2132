package dev.bowerbird.web.api;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.studio.batch.KeptTopic;
import dev.bowerbird.studio.batch.TopicStore;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/topics")
@Tag(name = "Runs")
@Produces(MediaType.APPLICATION_JSON)
public class TopicsApi {
    private final TopicStore store;
    private final Settings settings;

    TopicsApi(TopicStore store, Settings settings) {
        this.store = store;
        this.settings = settings;
    }

    @GET
    @Operation(summary = "The topics that runs were given as lists, and what has come of each")
    public Uni<List<KeptTopic.Summary>> list(@RestQuery @Nullable String channel) {
        return idOf(channel)
                .chain(store::of)
                .map(kept -> kept.stream().map(KeptTopic::summary).toList());
    }

    @DELETE
    @Operation(summary = "Drop the listed topics that have no video", description = "Gives those that are left.")
    public Uni<List<KeptTopic.Summary>> clear(@RestQuery @Nullable String channel) {
        return idOf(channel).chain(store::clear).chain(() -> list(channel));
    }

    private Uni<String> idOf(@Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel).id());
    }
}
