package dev.bowerbird.web.lab;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.StandingVideos;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/lab")
public class LabResource {
    @CheckedTemplate(basePath = "lab")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance lab(Frame frame, LabPage page);
    }

    private final Frames frames;
    private final Lab lab;
    private final LabChannel labChannel;
    private final StandingVideos standing;

    LabResource(Frames frames, Lab lab, LabChannel labChannel, StandingVideos standing) {
        this.frames = frames;
        this.lab = lab;
        this.labChannel = labChannel;
        this.standing = standing;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frames.of(Section.LAB, "Lab", channel)
                .chain(frame -> labChannel.get().chain(learner -> draw(frame, learner)));
    }

    private Uni<Response> draw(Frame frame, Channel learner) {
        return Uni.combine()
                .all()
                .unis(lab.survey(), standing.of(learner.id()), lab.problems())
                .withUni((survey, videos, problems) -> Workers.blocking(
                        () -> Pages.ok(Templates.lab(frame, LabPage.of(survey, videos, learner.pace(), problems)))));
    }
}
