package dev.bowerbird.web.imports;

import dev.bowerbird.core.Failures;
import dev.bowerbird.harness.imports.Imports;
import dev.bowerbird.harness.imports.Receipt;
import dev.bowerbird.publishing.ByHand;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The Imports page. An import answers with its receipt and no redirect, as sending it twice does no harm. */
@Path("/imports")
public class ImportsResource {
    @CheckedTemplate(basePath = "imports")
    static class Templates {
        static native TemplateInstance imports(Frame frame, ImportsView view);
    }

    private final Frames frames;
    private final Imports imports;
    private final ByHand byHand;

    ImportsResource(Frames frames, Imports imports, ByHand byHand) {
        this.frames = frames;
        this.imports = imports;
        this.byHand = byHand;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frame(channel).chain(frame -> page(frame, null, null)).map(Pages::ok);
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(hidden = true)
    public Uni<Response> upload(@RestQuery @Nullable String channel, @BeanParam ImportForm form) {
        return frame(channel)
                .chain(frame -> form.sendTo(imports, frame.channel())
                        .chain(receipt -> page(frame, receipt, null))
                        .map(Pages::ok)
                        .onFailure(Failures::expected)
                        .recoverWithUni(failure ->
                                page(frame, null, Notice.of(failure)).map(page -> Pages.refused(failure, page))));
    }

    @POST
    @Path("/links/{item}")
    @Operation(hidden = true)
    public Uni<Response> confirm(String item, @RestQuery @Nullable String channel, @RestForm @Nullable String url) {
        return frame(channel)
                .chain(frame -> byHand.link(item, Objects.requireNonNullElse(url, ""))
                        .map(linked -> Notice.good("“%s” is linked. Its results count for the variant that made it."
                                .formatted(linked.title())))
                        .onFailure(Failures::expected)
                        .recoverWithItem(Notice::of)
                        .map(notice -> Pages.redirect(frame.link("/imports"), notice)));
    }

    private Uni<TemplateInstance> page(Frame frame, @Nullable Receipt receipt, @Nullable Notice refusal) {
        return imports.proposedLinks(frame.channel())
                .map(links -> Templates.imports(frame, new ImportsView(links, receipt, refusal)));
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.IMPORTS, "Imports", channel);
    }
}
