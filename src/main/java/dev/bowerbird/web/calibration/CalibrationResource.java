package dev.bowerbird.web.calibration;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Category;
import dev.bowerbird.judging.calibration.CalibrationReport;
import dev.bowerbird.judging.calibration.Calibrations;
import dev.bowerbird.review.ReviewSettings;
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
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The Judges page. */
@Path("/calibration")
public class CalibrationResource {
    @CheckedTemplate(basePath = "calibration")
    static final class Templates {
        private Templates() {}

        /** @param automatic the categories that the owner has set to publish by themselves */
        static native TemplateInstance judges(Frame frame, CalibrationReport report, Set<Category> automatic);
    }

    private final Frames frames;
    private final Settings settings;
    private final Calibrations calibrations;

    CalibrationResource(Frames frames, Settings settings, Calibrations calibrations) {
        this.frames = frames;
        this.settings = settings;
        this.calibrations = calibrations;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frames.of(Section.JUDGES, "Judges", channel)
                .chain(frame -> Uni.combine()
                        .all()
                        .unis(
                                calibrations.report(frame.channel().id()),
                                Workers.blocking(() -> ReviewSettings.read(settings, frame.channel())))
                        .with((report, review) -> Pages.ok(
                                Templates.judges(frame, report, review.auto().keySet()))));
    }
}
