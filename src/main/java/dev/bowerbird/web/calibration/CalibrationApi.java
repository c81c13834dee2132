package dev.bowerbird.web.calibration;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.judging.calibration.CalibrationReport;
import dev.bowerbird.judging.calibration.Calibrations;
import dev.bowerbird.judging.calibration.GoldItem;
import dev.bowerbird.judging.calibration.GoldSet;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** For reading only. Ratings are given on the desk, where a person sees the script. */
@Path("/api/v1/calibration")
@Tag(name = "Calibration")
@Produces(MediaType.APPLICATION_JSON)
public class CalibrationApi {
    private final Settings settings;
    private final Calibrations calibrations;
    private final GoldSet goldSet;

    CalibrationApi(Settings settings, Calibrations calibrations, GoldSet goldSet) {
        this.settings = settings;
        this.calibrations = calibrations;
        this.goldSet = goldSet;
    }

    @GET
    @Operation(
            summary =
                    "Each judge measured against the owner and the audience, and whether each category's calibration holds")
    public Uni<CalibrationReport> calibration(@RestQuery @Nullable String channel) {
        return idOf(channel).chain(calibrations::report);
    }

    @GET
    @Path("/gold")
    @Operation(summary = "The gold set, newest first: each rated script with its opinions and the owner's rating")
    public Uni<List<GoldItem>> goldSet(@RestQuery @Nullable String channel) {
        return idOf(channel).chain(goldSet::of);
    }

    private Uni<String> idOf(@Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel == null || channel.isBlank() ? null : channel)
                .id());
    }
}
