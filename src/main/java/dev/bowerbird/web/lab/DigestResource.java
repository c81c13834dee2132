package dev.bowerbird.web.lab;

import dev.bowerbird.core.Dates;
import dev.bowerbird.harness.digest.Digest;
import dev.bowerbird.harness.digest.DigestWords;
import dev.bowerbird.harness.digest.Digests;
import dev.bowerbird.harness.digest.Week;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/digest")
public class DigestResource {
    @CheckedTemplate(basePath = "lab")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance digest(Frame frame, DigestPage page);
    }

    /**
     * A digest, with the paths of the weeks beside it.
     *
     * @param later null for the present week
     * @param sent whether the digest goes out as an alert
     */
    @RegisterForReflection
    public record DigestPage(
            DigestWords words, String earlier, @Nullable String later, boolean sent) {}

    private final Frames frames;
    private final Digests digests;
    private final Clock clock;

    DigestResource(Frames frames, Digests digests, Clock clock) {
        this.frames = frames;
        this.digests = digests;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> latest(@RestQuery @Nullable String channel) {
        return show(channel, null);
    }

    @GET
    @Path("/{day}")
    @Operation(hidden = true)
    public Uni<Response> week(@RestPath String day, @RestQuery @Nullable String channel) {
        return show(channel, Dates.parse(day));
    }

    private Uni<Response> show(@Nullable String channel, @Nullable LocalDate day) {
        return frames.of(Section.DIGEST, "Weekly digest", channel)
                .chain(frame -> Uni.combine()
                        .all()
                        .unis(digests.of(frame.channel(), day), digests.sentFor(frame.channel()))
                        .with((digest, sent) -> Pages.ok(Templates.digest(frame, page(frame, digest, sent)))));
    }

    private DigestPage page(Frame frame, Digest digest, boolean sent) {
        Week week = Week.of(digest.from());
        boolean over = digest.to().isBefore(frame.channel().today(clock));
        return new DigestPage(
                new DigestWords(digest), link(frame, week.plus(-1)), over ? link(frame, week.plus(1)) : null, sent);
    }

    private static String link(Frame frame, Week week) {
        return frame.link(Section.DIGEST.path() + "/" + week.monday());
    }
}
