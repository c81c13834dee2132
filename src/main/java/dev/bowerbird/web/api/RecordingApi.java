package dev.bowerbird.web.api;

import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.studio.narration.Recordings;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/items/{id}/recording")
@Tag(name = "Items")
@Produces(MediaType.APPLICATION_JSON)
public class RecordingApi {
    private final Recordings recordings;
    private final Editorial editorial;

    RecordingApi(Recordings recordings, Editorial editorial) {
        this.recordings = recordings;
        this.editorial = editorial;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(
            summary = "Narrate an item with your own recording",
            description = "It begins a new revision, which is rendered in the background and needs a new approval.")
    @APIResponse(
            responseCode = "200",
            description = "The item after the change",
            content = @Content(schema = @Schema(implementation = ItemSummary.class)))
    @APIResponse(responseCode = "400", description = "The file cannot be played, or is not this script")
    @APIResponse(responseCode = "409", description = "The item cannot be edited now")
    public Uni<ItemSummary> add(String id, @BeanParam RecordingForm form) {
        return recordings
                .adding(id, form.sound(), form.revision, !form.unchecked)
                .chain(edit -> editorial.decide(id, edit));
    }

    @DELETE
    @Operation(summary = "Go back to the channel's voice")
    @APIResponse(
            responseCode = "200",
            description = "The item after the change",
            content = @Content(schema = @Schema(implementation = ItemSummary.class)))
    @APIResponse(responseCode = "409", description = "The item has no recording, or cannot be edited now")
    public Uni<ItemSummary> remove(String id) {
        return recordings.removing(id, null).chain(edit -> editorial.decide(id, edit));
    }
}
