package dev.bowerbird.web.api;

import dev.bowerbird.item.ItemStore;
import dev.bowerbird.release.OutFolder;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.studio.dub.Dubs;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/items/{id}/dubs")
@Tag(name = "Items")
@Produces(MediaType.APPLICATION_JSON)
public class DubsApi {
    @RegisterForReflection
    public record NewDub(@Nullable String language) {}

    private final ItemStore items;
    private final Dubs dubs;
    private final Editorial editorial;
    private final OutFolder out;

    DubsApi(ItemStore items, Dubs dubs, Editorial editorial, OutFolder out) {
        this.items = items;
        this.dubs = dubs;
        this.editorial = editorial;
        this.out = out;
    }

    @GET
    @Operation(summary = "An item's dubs, oldest first")
    public Uni<List<ItemSummary>> list(String id) {
        return items.get(id)
                .chain(dubs::of)
                .map(found ->
                        found.stream().map(dub -> ItemSummary.of(dub, out)).toList());
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Ask for the video in another language",
            description =
                    "Answers with the dub once it is stored, and makes it in the background. Asking twice makes one.")
    @APIResponse(
            responseCode = "200",
            description = "The dub",
            content = @Content(schema = @Schema(implementation = ItemSummary.class)))
    @APIResponse(responseCode = "409", description = "The item's state forbids it, or no model is set")
    public Uni<ItemSummary> ask(String id, @Nullable NewDub body) {
        return editorial.dub(id, body == null ? null : body.language());
    }
}
