package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.tools.ConfirmationStore;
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
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/confirmations")
@Tag(name = "Confirmations")
@Produces(MediaType.APPLICATION_JSON)
public class ConfirmationsApi {
    @RegisterForReflection
    public record ConfirmationAnswer(@Nullable Boolean confirm) {}

    private final Chat chat;
    private final ConfirmationStore confirmations;

    ConfirmationsApi(Chat chat, ConfirmationStore confirmations) {
        this.chat = chat;
        this.confirmations = confirmations;
    }

    @GET
    @Operation(operationId = "listConfirmations", summary = "The calls that wait for the owner, oldest first")
    public Uni<List<Confirmation>> waiting() {
        return confirmations.waiting();
    }

    @GET
    @Path("/{id}")
    @Operation(operationId = "getConfirmation", summary = "One confirmation, with its outcome once it is answered")
    public Uni<Confirmation> get(String id) {
        return confirmations.get(id);
    }

    @POST
    @Path("/{id}/answer")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "answerConfirmation", summary = "Confirm a call, which then runs once, or decline it")
    @APIResponse(responseCode = "200", description = "The confirmation, with the call's result")
    @APIResponse(responseCode = "409", description = "It has been answered already")
    public Uni<Confirmation> answer(String id, @Nullable ConfirmationAnswer answer) {
        if (answer == null || answer.confirm() == null) {
            throw new BadInputException("Send {\"confirm\": true} or {\"confirm\": false}.");
        }
        return chat.answer(id, answer.confirm());
    }
}
