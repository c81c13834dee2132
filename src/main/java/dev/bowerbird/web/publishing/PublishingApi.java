package dev.bowerbird.web.publishing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.publishing.ByHand;
import dev.bowerbird.publishing.Callback;
import dev.bowerbird.publishing.Connection;
import dev.bowerbird.publishing.Connections;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.publishing.PublishingReport;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/publishing")
@Tag(name = "Publishing")
@Produces(MediaType.APPLICATION_JSON)
public class PublishingApi {
    @RegisterForReflection
    public record Address(@Nullable String url) {
        static String of(@Nullable Address body) {
            if (body == null || body.url() == null) {
                throw new BadInputException("The body needs a url, as in {\"url\": \"https://…\"}.");
            }
            return body.url();
        }
    }

    private final Actions actions;
    private final Overview.Reader overviews;
    private final Connections connections;
    private final ByHand byHand;

    PublishingApi(Actions actions, Overview.Reader overviews, Connections connections, ByHand byHand) {
        this.actions = actions;
        this.overviews = overviews;
        this.connections = connections;
        this.byHand = byHand;
    }

    @GET
    @Operation(summary = "A channel's connection, quota and posting times, and what is on its way")
    public Uni<Overview> publishing(@RestQuery @Nullable String channel) {
        return actions.channel(channel).chain(overviews::of);
    }

    @POST
    @Path("/publish")
    @Operation(summary = "Upload what is approved and take down what no longer is. Answers when that is done")
    public Uni<PublishingReport> publish(@RestQuery @Nullable String channel) {
        return actions.channel(channel).chain(actions::publish);
    }

    @PUT
    @Path("/youtube/client")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Store the channel's OAuth client")
    @RequestBody(
            description = "The JSON file that Google Cloud gives",
            content = @Content(schema = @Schema(type = SchemaType.OBJECT)))
    @APIResponse(
            responseCode = "200",
            description = "The connection",
            content = @Content(schema = @Schema(implementation = Connection.class)))
    @APIResponse(responseCode = "400", description = "It is not an OAuth client's file")
    public Uni<Connection> storeClient(@RestQuery @Nullable String channel, @Nullable JsonNode file) {
        return actions.channel(channel).chain(found -> connections.keepClient(found, String.valueOf(file)));
    }

    @POST
    @Path("/youtube/connect")
    @Operation(summary = "Begin a sign-in. The owner has 15 minutes to open the page that this gives")
    public Uni<Address> connect(@RestQuery @Nullable String channel, @Context HttpServerRequest request) {
        return actions.channel(channel)
                .chain(found -> actions.begin(found, request))
                .map(page -> new Address(page.toString()));
    }

    @POST
    @Path("/youtube/callback")
    @Operation(summary = "Finish a sign-in with the address that Google sent the browser to, if that did not load")
    public Uni<Connection> finishSignIn(@Nullable Address body) {
        return connections.finish(Callback.parse(Address.of(body)));
    }

    @DELETE
    @Path("/youtube")
    @Operation(summary = "Revoke the sign-in, and delete the data that came from the API")
    public Uni<Connections.Disconnection> disconnect(@RestQuery @Nullable String channel) {
        return actions.channel(channel).chain(connections::disconnect);
    }

    @POST
    @Path("/items/{id}/export")
    @Produces({Actions.ZIP, MediaType.APPLICATION_JSON})
    @Operation(summary = "An approved item's files, for an upload by hand. The studio then leaves it to the owner")
    @APIResponse(responseCode = "200", description = "A zip archive", content = @Content(mediaType = Actions.ZIP))
    @APIResponse(responseCode = "409", description = "It is not approved, or its date has passed")
    public Uni<Response> export(String id) {
        return actions.download(id);
    }

    @POST
    @Path("/items/{id}/publish")
    @Operation(summary = "Hand an exported item back to the studio, and publish its channel")
    public Uni<PublishingReport> handBack(String id) {
        return byHand.handBack(id).chain(actions::publish);
    }

    @PUT
    @Path("/items/{id}/link")
    @Operation(summary = "Tie a video that was uploaded by hand to its item, which becomes published")
    public Uni<Publication> link(String id, @Nullable Address body) {
        return byHand.link(id, Address.of(body));
    }

    @POST
    @Path("/items/{id}/taken-down")
    @Operation(summary = "Say that the item's video has been made private by hand")
    public Uni<List<Publication>> tookDown(String id) {
        return byHand.tookDown(id);
    }
}
