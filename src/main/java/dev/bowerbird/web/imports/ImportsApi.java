package dev.bowerbird.web.imports;

import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.imports.Imports;
import dev.bowerbird.harness.imports.ProposedLink;
import dev.bowerbird.harness.imports.Receipt;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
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
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/imports")
@Tag(name = "Imports")
@Produces(MediaType.APPLICATION_JSON)
public class ImportsApi {
    private final Imports imports;
    private final LabChannel lab;

    ImportsApi(Imports imports, LabChannel lab) {
        this.imports = imports;
        this.lab = lab;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Import an export of YouTube Studio. Safe to repeat")
    @APIResponse(
            responseCode = "200",
            description = "The videos, and the lines that were skipped",
            content = @Content(schema = @Schema(implementation = Receipt.class)))
    @APIResponse(responseCode = "400", description = "The file or a field cannot be used")
    @APIResponse(responseCode = "409", description = "The channel is suspended or terminated")
    @APIResponse(responseCode = "413", description = "The file is over the limit")
    public Uni<Receipt> importExport(@RestQuery @Nullable String channel, @BeanParam ImportForm form) {
        return lab.unlessNamed(channel).chain(found -> form.sendTo(imports, found));
    }

    @GET
    @Path("/proposed-links")
    @Operation(
            summary = "Imported videos that seem to be uploads of approved items",
            description = "Confirm one by sending its url to PUT /api/v1/publishing/items/{item}/link.")
    public Uni<List<ProposedLink>> proposedLinks(@RestQuery @Nullable String channel) {
        return lab.unlessNamed(channel).chain(imports::proposedLinks);
    }
}
