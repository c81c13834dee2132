package dev.bowerbird.web.brand;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.render.Still;
import dev.bowerbird.setup.channel.BrandEditor;
import dev.bowerbird.studio.VideoSettings;
import dev.bowerbird.studio.brand.BrandPreview;
import dev.bowerbird.studio.brand.BrandSettings;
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
import java.util.Base64;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/brand")
public class BrandPage {
    @CheckedTemplate(basePath = "brand")
    static class Templates {
        static native TemplateInstance brand(Frame frame, Kit kit, Preview preview);

        static native TemplateInstance files(Frame frame, Kit kit);

        static native TemplateInstance preview(Preview preview);
    }

    /**
     * What the form holds.
     *
     * @param problem why a file was not taken, or empty
     */
    @RegisterForReflection
    public record Kit(Brand brand, Aspect aspect, String problem) {
        public List<Aspect> aspects() {
            return List.of(Aspect.values());
        }

        public int longestClosing() {
            return BrandSettings.LONGEST_CLOSING;
        }

        public String nameOf(@Nullable String file) {
            return file == null ? "" : file.substring(file.lastIndexOf('/') + 1);
        }
    }

    /**
     * A frame, or why there is none.
     *
     * @param image a data address, or empty
     */
    @RegisterForReflection
    public record Preview(String image, int width, int height, List<String> notes, String problem) {}

    private final Frames frames;
    private final Settings settings;
    private final BrandEditor editor;
    private final BrandPreview previews;

    BrandPage(Frames frames, Settings settings, BrandEditor editor, StudioFolder studio, Tools tools) {
        this.frames = frames;
        this.settings = settings;
        this.editor = editor;
        this.previews = new BrandPreview(studio, tools);
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(@RestQuery @Nullable String channel) {
        return frame(channel)
                .chain(frame ->
                        Workers.blocking(() -> Pages.ok(page(frame, BrandSettings.of(settings, frame.channel())))));
    }

    @POST
    @Operation(hidden = true)
    public Uni<Response> save(@RestQuery @Nullable String channel, @BeanParam BrandForm form) {
        return frame(channel)
                .chain(frame -> Workers.blocking(() -> {
                    try {
                        form.receiveFiles(editor, frame.channel());
                        editor.save(frame.channel(), form.typed());
                        return Pages.redirect(
                                frame.link("/brand"), Notice.good("Saved. The next video has this brand."));
                    } catch (BadInputException e) {
                        return Pages.refused(e, page(frame.with(Notice.of(e)), form.typed()));
                    }
                }));
    }

    /** Takes or drops a file without saving, and has the page ask for a new preview. */
    @POST
    @Path("/files")
    @Operation(hidden = true)
    public Uni<Response> files(@RestQuery @Nullable String channel, @BeanParam BrandForm form) {
        return frame(channel)
                .chain(frame -> Workers.blocking(() -> {
                    String problem = "";
                    try {
                        form.receiveFiles(editor, frame.channel());
                    } catch (BadInputException e) {
                        problem = Failures.describe(e);
                    }
                    return Response.fromResponse(
                                    Pages.ok(Templates.files(frame, new Kit(form.typed(), Aspect.UPRIGHT, problem))))
                            .header("HX-Trigger-After-Settle", "brand-changed")
                            .build();
                }));
    }

    @POST
    @Path("/preview")
    @Operation(hidden = true)
    public Uni<Response> preview(@RestQuery @Nullable String channel, @BeanParam BrandForm form) {
        return Workers.blocking(() -> Pages.ok(Templates.preview(paint(
                settings.channel(channel),
                form.typed(),
                VideoSpec.parse(form.aspect, null).shape(),
                BrandPreview.View.parse(form.view)))));
    }

    private TemplateInstance page(Frame frame, Brand brand) throws IOException {
        Aspect aspect = VideoSettings.of(settings, frame.channel()).shape();
        return Templates.brand(
                frame, new Kit(brand, aspect, ""), paint(frame.channel(), brand, aspect, BrandPreview.View.SCENE));
    }

    private Preview paint(Channel channel, Brand typed, Aspect aspect, BrandPreview.View view) throws IOException {
        try {
            Still still = previews.paint(editor.admit(channel, typed), channel, aspect.halfSize(), view);
            return new Preview(
                    "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(still.jpeg()),
                    still.image().getWidth(),
                    still.image().getHeight(),
                    still.notes(),
                    "");
        } catch (BadInputException e) {
            return new Preview("", 0, 0, List.of(), Failures.describe(e));
        }
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.BRAND, "Brand", channel);
    }
}
