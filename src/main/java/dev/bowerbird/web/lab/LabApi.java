package dev.bowerbird.web.lab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.harness.digest.Digest;
import dev.bowerbird.harness.digest.Digests;
import dev.bowerbird.harness.insight.GeneSheet;
import dev.bowerbird.harness.insight.GeneSheets;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.setup.channel.PinEditor;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Lab")
@Produces(MediaType.APPLICATION_JSON)
public class LabApi {
    /**
     * A limit to set.
     *
     * @param values as in {@code studio.yaml}: a value, a list, or a range such as "20 to 35"
     */
    @RegisterForReflection
    public record NewPin(@Nullable JsonNode values) {}

    private final Settings settings;
    private final Lab lab;
    private final GeneSheets sheets;
    private final PinEditor editor;
    private final Digests digests;

    LabApi(Settings settings, Lab lab, GeneSheets sheets, PinEditor editor, Digests digests) {
        this.settings = settings;
        this.lab = lab;
        this.sheets = sheets;
        this.editor = editor;
        this.digests = digests;
    }

    @GET
    @Path("/lab")
    @Operation(summary = "What the lab channel has taught: every variant, each gene's effects, and the next child")
    public Uni<Survey> survey() {
        return lab.survey();
    }

    @GET
    @Path("/genes")
    @Operation(summary = "Every gene with its values, the channel's pin, and its effects")
    public Uni<List<GeneSheet>> genes(@RestQuery @Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel)).chain(sheets::of);
    }

    @PUT
    @Path("/genes/{gene}/pin")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Pin a gene to a value, or restrict it to a list or a range")
    public Uni<PinEditor.Limit> pin(@RestPath String gene, @RestQuery @Nullable String channel, @Nullable NewPin pin) {
        return Workers.blocking(() -> {
            Gene<?> named = Genes.named(gene);
            JsonNode values = pin == null ? null : pin.values();
            if (values == null || values.isNull()) {
                throw new BadInputException("Send the values, as in {\"values\": [\"ember\", \"aurora\"]}.");
            }
            return editor.restrict(settings.channel(channel), named, Pins.values(named, values));
        });
    }

    @DELETE
    @Path("/genes/{gene}/pin")
    @Operation(summary = "Let a gene take any of its values again")
    public Uni<PinEditor.Limit> unpin(@RestPath String gene, @RestQuery @Nullable String channel) {
        return Workers.blocking(() -> editor.unpin(settings.channel(channel), Genes.named(gene)));
    }

    @GET
    @Path("/digest")
    @Operation(
            summary = "A week's best and worst, its cost, the findings, and how many more results are needed",
            description = "The week is named by any of its days. Without one, it is the latest whose results are in.")
    public Uni<Digest> digest(@RestQuery @Nullable String channel, @RestQuery @Nullable String week) {
        return Workers.blocking(() -> settings.channel(channel))
                .chain(found -> digests.of(found, week == null ? null : Dates.parse(week)));
    }
}
