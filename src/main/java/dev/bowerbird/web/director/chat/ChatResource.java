package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.web.desk.Times;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The chat page. Its forms work by themselves; chat.js sends the same through the API, and asks here for what is new. */
@Path("/director")
public class ChatResource {
    private static final int MOST_OPEN = 100;

    @CheckedTemplate(basePath = "director")
    static class Templates {
        static native TemplateInstance chat(
                Frame frame, Times times, ChatPlace place, ChatThread thread, ChatPanel panel, Composer composer);

        static native TemplateInstance chatNews(Times times, ChatPlace place, ChatThread thread, ChatPanel panel);
    }

    /** The box to write in. {@code latest} is false on a page of older messages. */
    public record Composer(String typed, boolean hasModel, boolean latest) {
        public int limit() {
            return Director.LONGEST_MESSAGE;
        }
    }

    /** What {@link ChatPlace#query} writes. */
    public static class Address {
        @RestQuery
        @Nullable
        String agent;

        @RestQuery
        @Nullable
        String channel;

        @RestQuery
        @Nullable
        String conversation;
    }

    private final Frames frames;
    private final ChatViews views;
    private final Chat chat;
    private final Conversations conversations;
    private final Clock clock;

    ChatResource(Frames frames, ChatViews views, Chat chat, Conversations conversations, Clock clock) {
        this.frames = frames;
        this.views = views;
        this.chat = chat;
        this.conversations = conversations;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@BeanParam Address address, @RestQuery @Nullable Long before) {
        return at(address, (frame, place) -> page(frame, place, before, "").map(Pages::ok));
    }

    /** No content when there is no message after that number, and no event after the one that was seen. */
    @GET
    @Path("/news")
    @Operation(hidden = true)
    public Uni<Response> news(
            @BeanParam Address address, @RestQuery long after, @RestQuery long seen, @RestQuery List<String> open) {
        List<String> asked = open.stream().limit(MOST_OPEN).toList();
        return at(
                address,
                (frame, place) -> views.lastEvent()
                        .chain(last -> views.after(place, after, asked)
                                .chain(thread -> thread.entries().isEmpty() && last == seen
                                        ? Uni.createFrom()
                                                .item(Response.noContent().build())
                                        : views.panel(place, last)
                                                .map(panel -> Pages.ok(
                                                        Templates.chatNews(times(frame), place, thread, panel))))));
    }

    @POST
    @Path("/messages")
    @Operation(hidden = true)
    public Uni<Response> send(@BeanParam Address address, @RestForm @Nullable String text) {
        String typed = Objects.requireNonNullElse(text, "");
        return at(
                address,
                (frame, asked) -> begun(asked)
                        .chain(place -> chat.ask(place.id(), typed)
                                .map(_ -> Pages.redirect(place.path()))
                                .onFailure(Failures::expected)
                                .recoverWithUni(failure -> page(frame.with(Notice.of(failure)), place, null, typed)
                                        .map(page -> Pages.refused(failure, page)))));
    }

    @POST
    @Path("/confirmations/{id}")
    @Operation(hidden = true)
    public Uni<Response> answer(@BeanParam Address address, String id, @RestForm @Nullable String answer) {
        return at(address, (_, place) -> Pages.redirectAfter(() -> answered(id, answer), place.path()));
    }

    @POST
    @Path("/compaction")
    @Operation(hidden = true)
    public Uni<Response> compact(@BeanParam Address address) {
        return at(
                address,
                (_, place) ->
                        Pages.redirectAfter(() -> chat.compact(place.id(), null).map(Notice::good), place.path()));
    }

    private Uni<Notice> answered(String id, @Nullable String answer) {
        boolean yes = "confirm".equals(answer);
        if (!yes && !"decline".equals(answer)) {
            throw new BadInputException("Choose Confirm or Decline.");
        }
        return chat.answer(id, yes)
                .map(CallCard::of)
                .map(card -> new Notice(card.state().tone(), card.state().text() + ". " + card.outcome()));
    }

    private Uni<Response> at(Address address, BiFunction<Frame, ChatPlace, Uni<Response>> work) {
        String agent = address.agent;
        String conversation = address.conversation;
        return frames.of(Section.DIRECTOR, "Director", address.channel)
                .chain(frame -> views.place(agent, frame.channel().id(), conversation)
                        .chain(place -> work.apply(frame, place)));
    }

    private Uni<ChatPlace> begun(ChatPlace place) {
        return place.conversation() != null
                ? Uni.createFrom().item(place)
                : conversations
                        .begin(place.agent().id(), place.channel(), "")
                        .map(conversation -> new ChatPlace(place.agent(), place.channel(), conversation));
    }

    // The last event is read first, so that a change during the other reads makes the page out of date.
    private Uni<TemplateInstance> page(Frame frame, ChatPlace place, @Nullable Long before, String typed) {
        return views.lastEvent()
                .chain(last -> Uni.combine()
                        .all()
                        .unis(
                                views.before(place, Objects.requireNonNullElse(before, Long.MAX_VALUE)),
                                views.panel(place, last),
                                chat.hasModel(place.channel()))
                        .with((thread, panel, hasModel) -> Templates.chat(
                                frame,
                                times(frame),
                                place,
                                thread,
                                panel,
                                new Composer(typed, hasModel, before == null))));
    }

    private Times times(Frame frame) {
        return new Times(frame.channel().zone(), frame.channel().today(clock));
    }
}
