package dev.bowerbird.web.lab;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.harness.insight.GeneSheets;
import dev.bowerbird.setup.channel.PinEditor;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/genes")
public class GenesResource {
    @CheckedTemplate(basePath = "lab")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance genes(Frame frame, List<GeneForm> forms);
    }

    private final Frames frames;
    private final GeneSheets sheets;
    private final PinEditor editor;

    GenesResource(Frames frames, GeneSheets sheets, PinEditor editor) {
        this.frames = frames;
        this.sheets = sheets;
        this.editor = editor;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frame(channel).chain(frame -> page(frame, null).map(Pages::ok));
    }

    @POST
    @Path("/{name}/pin")
    @Operation(hidden = true)
    public Uni<Response> pin(
            @RestPath String name, @RestQuery @Nullable String channel, @RestForm List<String> values) {
        Gene<?> gene = Genes.named(name);
        String typed = String.join("; ", values);
        return frame(channel)
                .chain(frame -> Workers.blocking(
                                () -> saved(frame, editor.restrict(frame.channel(), gene, Pins.values(gene, typed))))
                        .onFailure(BadInputException.class)
                        .recoverWithUni(failure -> page(
                                        frame, new GeneForm.Mistake(gene.name(), typed, Failures.describe(failure)))
                                .map(page -> Pages.refused(failure, page))));
    }

    @POST
    @Path("/{name}/unpin")
    @Operation(hidden = true)
    public Uni<Response> unpin(@RestPath String name, @RestQuery @Nullable String channel) {
        return frame(channel)
                .chain(frame -> Workers.blocking(() -> saved(frame, editor.unpin(frame.channel(), Genes.named(name)))));
    }

    private static Response saved(Frame frame, PinEditor.Limit limit) {
        return Pages.redirect(frame.link(Section.GENES.path()), Notice.good(limit.inWords()));
    }

    private Uni<TemplateInstance> page(Frame frame, GeneForm.@Nullable Mistake mistake) {
        return sheets.of(frame.channel()).map(all -> Templates.genes(frame, GeneForm.of(all, mistake)));
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.GENES, "Genes", channel);
    }
}
