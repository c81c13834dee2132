package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.chat.Exchange;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.turns.TurnNews;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestStreamElementType;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/conversations/{id}")
@Tag(name = "Conversations")
@Produces(MediaType.APPLICATION_JSON)
public class ConversationsApi {
    @RegisterForReflection
    public record NewMessage(@Nullable String text) {}

    /** A wish to compact. Without a strategy, those that are set for the director are used. */
    @RegisterForReflection
    public record NewCompaction(@Nullable String strategy) {}

    @RegisterForReflection
    public record CompactionDone(String summary) {}

    private final Chat chat;
    private final Conversations conversations;

    ConversationsApi(Chat chat, Conversations conversations) {
        this.chat = chat;
        this.conversations = conversations;
    }

    @GET
    @Operation(operationId = "getConversation", summary = "One conversation")
    public Uni<Conversation> get(String id) {
        return conversations.get(id);
    }

    @GET
    @Path("/messages")
    @Operation(
            operationId = "listMessages",
            summary = "A conversation's messages, a page at a time",
            description = "The order is oldest, the default, or newest. Give a page's next as after.")
    public Uni<Page<Message>> messages(
            String id,
            @RestQuery @Nullable String order,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        Paging paging = Paging.parse(after, limit);
        String cursor = paging.after();
        if (cursor != null && !cursor.matches("\\d{1,18}")) {
            throw paging.badCursor();
        }
        Optional<Long> from = Optional.ofNullable(cursor).map(Long::valueOf);
        int most = paging.limit() + 1;
        Uni<List<Message>> found = switch (Objects.requireNonNullElse(order, "oldest")) {
            case "oldest" -> conversations.after(id, from.orElse(0L), most);
            case "newest" ->
                conversations.before(id, from.orElse(Long.MAX_VALUE), most).map(List::reversed);
            default -> throw new BadInputException("The order is oldest or newest.");
        };
        return conversations
                .get(id)
                .chain(() -> found)
                .map(messages -> Page.of(messages, paging.limit(), message -> String.valueOf(message.number())));
    }

    @POST
    @Path("/messages")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "sendMessage",
            summary = "Say something as the owner, and wait for the director's turn",
            description =
                    "A turn that could not be taken, as without a model, is stopped, and its last message says why.")
    @APIResponse(responseCode = "200", description = "The turn, with its reply and its messages")
    @APIResponse(responseCode = "400", description = "The text is empty or too long")
    @APIResponse(responseCode = "409", description = "Too many turns are under way")
    public Uni<Exchange> send(String id, @Nullable NewMessage message) {
        return chat.ask(id, textOf(message));
    }

    // It waits for the message to be stored, since a stream that has begun can no longer answer with an error.
    @POST
    @Path("/messages/stream")
    @Blocking
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @RestStreamElementType(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "streamMessage",
            summary = "Say something as the owner, and hear the turn as server-sent events",
            description = "Each event's type is delta, message or end. The turn goes on if the client leaves.")
    public Multi<TurnNews> stream(String id, @Nullable NewMessage message) {
        return chat.send(id, textOf(message)).await().indefinitely();
    }

    @POST
    @Path("/compaction")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "compactConversation",
            summary = "Make room in the model's context",
            description = "No message is removed. The strategy is clear-results, drop-trivial, window or summary.")
    public Uni<CompactionDone> compact(String id, @Nullable NewCompaction wish) {
        return chat.compact(id, wish == null ? null : wish.strategy()).map(CompactionDone::new);
    }

    private static String textOf(@Nullable NewMessage message) {
        if (message == null || message.text() == null) {
            throw new BadInputException("Send the message as {\"text\": \"…\"}.");
        }
        return message.text();
    }
}
