package dev.bowerbird.web.brand;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.render.Still;
import dev.bowerbird.render.look.BrandColours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.setup.channel.BrandEditor;
import dev.bowerbird.studio.VideoSettings;
import dev.bowerbird.studio.brand.BrandPreview;
import dev.bowerbird.studio.brand.BrandSettings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/brand")
@Tag(name = "Brand")
public class BrandApi {
    /**
     * A channel's brand.
     *
     * @param notes which colours are shown otherwise than they were given, and why
     */
    @RegisterForReflection
    public record BrandKit(String channel, Brand brand, List<String> notes) {}

    private final Settings settings;
    private final BrandEditor editor;
    private final BrandPreview previews;

    BrandApi(Settings settings, BrandEditor editor, StudioFolder studio, Tools tools) {
        this.settings = settings;
        this.editor = editor;
        this.previews = new BrandPreview(studio, tools);
    }

    @GET
    @Operation(summary = "A channel's brand")
    public Uni<BrandKit> read(@RestQuery @Nullable String channel) {
        return Workers.blocking(() -> kit(settings.channel(channel)));
    }

    @PUT
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace a channel's brand", description = "What is left out is removed.")
    public Uni<BrandKit> save(@RestQuery @Nullable String channel, @Nullable Brand brand) {
        return Workers.blocking(() -> {
            if (brand == null) {
                throw new BadInputException("Send the brand, such as {\"accent\": \"#ffcc00\"}, or {} for none.");
            }
            Channel found = settings.channel(channel);
            editor.save(found, brand);
            return kit(found);
        });
    }

    @POST
    @Path("/files")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Upload a font, a logo or both, and save them in the brand")
    public Uni<BrandKit> upload(
            @RestQuery @Nullable String channel,
            @RestForm @Nullable FileUpload font,
            @RestForm @Nullable FileUpload logo) {
        return Workers.blocking(() -> {
            if (font == null && logo == null) {
                throw new BadInputException("Send a file as \"font\" or as \"logo\".");
            }
            Channel found = settings.channel(channel);
            Brand saved = BrandSettings.of(settings, found);
            editor.save(
                    found,
                    new Brand(
                            BrandForm.received(editor, found, BrandEditor.Role.FONT, font)
                                    .orElse(saved.font()),
                            saved.accent(),
                            saved.background(),
                            BrandForm.received(editor, found, BrandEditor.Role.LOGO, logo)
                                    .orElse(saved.logo()),
                            saved.closing(),
                            saved.footer()));
            return kit(found);
        });
    }

    @GET
    @Path("/preview")
    @Operation(
            summary = "One frame in the brand, as a PNG",
            description = "An accent, background or closing line that is given is tried in place of the saved one.")
    @APIResponse(responseCode = "200", description = "The frame", content = @Content(mediaType = "image/png"))
    public Uni<Response> preview(
            @RestQuery @Nullable String channel,
            @RestQuery @Nullable String aspect,
            @RestQuery @Nullable String view,
            @RestQuery @Nullable String accent,
            @RestQuery @Nullable String background,
            @RestQuery @Nullable String closing) {
        return Workers.blocking(() -> {
            Channel found = settings.channel(channel);
            Brand saved = BrandSettings.of(settings, found);
            Brand tried = BrandSettings.tidy(new Brand(
                    saved.font(),
                    accent == null ? saved.accent() : accent,
                    background == null ? saved.background() : background,
                    saved.logo(),
                    closing == null ? saved.closing() : closing,
                    null));
            Aspect shape = VideoSpec.parse(aspect, null)
                    .over(VideoSettings.of(settings, found))
                    .shape();
            Still still = previews.paint(tried, found, shape.size(), BrandPreview.View.parse(view));
            return Response.ok(still.png(), "image/png").build();
        });
    }

    private BrandKit kit(Channel channel) {
        Brand brand = BrandSettings.of(settings, channel);
        List<String> notes = new ArrayList<>();
        BrandColours.over(Look.of(Style.PLAIN), brand, notes::add);
        return new BrandKit(channel.id(), brand, notes);
    }
}
