package dev.bowerbird.web.desk;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.batch.KeptTopic;
import dev.bowerbird.studio.batch.TopicList;
import dev.bowerbird.studio.batch.TopicStore;
import dev.bowerbird.studio.own.ScriptText;
import dev.bowerbird.studio.own.TypedText;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The page on which the owner hands in a script of their own, or a list of topics. */
@Path("/make")
public class MakeResource {
    @CheckedTemplate(basePath = "desk")
    static class Templates {
        static native TemplateInstance make(Frame frame, Typed script, Typed topics, List<KeptTopic.Summary> open);
    }

    /**
     * What one of the two forms holds.
     *
     * @param problem why it was refused, or empty
     */
    @RegisterForReflection
    public record Typed(String text, String aspect, String seconds, String problem) {
        static final Typed NOTHING = new Typed("", "", "", "");

        public List<Aspect> aspects() {
            return List.of(Aspect.values());
        }
    }

    /** A file that is chosen takes the place of the text. */
    public static class Sent {
        @RestForm
        public @Nullable String text;

        @RestForm
        public @Nullable FileUpload file;

        @RestForm
        public @Nullable String aspect;

        @RestForm
        public @Nullable String seconds;

        String words() throws IOException {
            return file == null || file.fileName() == null || file.fileName().isEmpty()
                    ? Objects.requireNonNullElse(text, "")
                    : TypedText.of(file.filePath(), file.fileName());
        }

        Typed refused(Throwable failure) {
            return new Typed(
                    Objects.requireNonNullElse(text, ""),
                    Objects.requireNonNullElse(aspect, ""),
                    Objects.requireNonNullElse(seconds, ""),
                    Failures.describe(failure));
        }
    }

    private final Frames frames;
    private final BackgroundRuns background;
    private final TopicStore store;
    private final Clock clock;

    MakeResource(Frames frames, BackgroundRuns background, TopicStore store, Clock clock) {
        this.frames = frames;
        this.background = background;
        this.store = store;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frame(channel)
                .chain(frame -> page(frame, Typed.NOTHING, Typed.NOTHING))
                .map(Pages::ok);
    }

    @POST
    @Path("/script")
    @Operation(hidden = true)
    public Uni<Response> script(@RestQuery @Nullable String channel, @BeanParam Sent sent) {
        return frame(channel)
                .chain(frame -> Workers.blocking(() ->
                                request(frame, sent).withScript(ScriptText.read(sent.words(), null, frame.channel())))
                        .chain(request -> start(frame, request))
                        .onFailure(Failures::expected)
                        .recoverWithUni(failure -> page(frame, sent.refused(failure), Typed.NOTHING)
                                .map(page -> Pages.refused(failure, page))));
    }

    @POST
    @Path("/topics")
    @Operation(hidden = true)
    public Uni<Response> topics(@RestQuery @Nullable String channel, @BeanParam Sent sent) {
        return frame(channel)
                .chain(frame -> Workers.blocking(() -> request(frame, sent).withTopics(TopicList.read(sent.words())))
                        .chain(request -> start(frame, request))
                        .onFailure(Failures::expected)
                        .recoverWithUni(failure -> page(frame, Typed.NOTHING, sent.refused(failure))
                                .map(page -> Pages.refused(failure, page))));
    }

    @POST
    @Path("/topics/clear")
    @Operation(hidden = true)
    public Uni<Response> clear(@RestQuery @Nullable String channel) {
        return frame(channel)
                .chain(frame -> store.clear(frame.channel().id())
                        .map(count -> Pages.redirect(frame.link("/make"), Notice.good("Topics dropped: " + count))));
    }

    private RunRequest request(Frame frame, Sent sent) {
        return RunRequest.of(frame.channel(), clock, null, null, null, null)
                .withSpec(VideoSpec.parse(sent.aspect, sent.seconds));
    }

    private Uni<Response> start(Frame frame, RunRequest request) {
        if (frame.halts().stream().anyMatch(halt -> halt.family() == Family.CREATION)) {
            throw new RefusedException("Making videos is halted. Resume it on the Schedule page first.");
        }
        return background
                .start(request)
                .orElseThrow(() -> new RefusedException(BackgroundRuns.TOO_MANY))
                .map(run -> Pages.redirect(frame.link("/reports/" + run.id())));
    }

    private Uni<TemplateInstance> page(Frame frame, Typed script, Typed topics) {
        return store.of(frame.channel().id())
                .map(kept -> kept.stream()
                        .filter(topic -> topic.state() != KeptTopic.State.BEGUN)
                        .map(KeptTopic::summary)
                        .toList())
                .map(open -> Templates.make(frame, script, topics, open));
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.QUEUE, "Your own videos", channel);
    }
}
