package dev.bowerbird.web.brand;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Brand;
import dev.bowerbird.setup.channel.BrandEditor;
import java.io.IOException;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The fields of the brand page. A file that is chosen takes the place of the one that is named. */
public class BrandForm {
    @RestForm
    public @Nullable String font;

    @RestForm
    public @Nullable String logo;

    @RestForm
    public @Nullable FileUpload fontFile;

    @RestForm
    public @Nullable FileUpload logoFile;

    /** "font" or "logo". */
    @RestForm
    public @Nullable String remove;

    @RestForm
    public @Nullable String accent;

    @RestForm
    public @Nullable String background;

    @RestForm
    public @Nullable String closing;

    @RestForm
    public @Nullable String footer;

    @RestForm
    public @Nullable String aspect;

    @RestForm
    public @Nullable String view;

    Brand typed() {
        return new Brand(
                "font".equals(remove) ? null : font,
                accent,
                background,
                "logo".equals(remove) ? null : logo,
                closing,
                footer);
    }

    /** Blocks. */
    void receiveFiles(BrandEditor editor, Channel channel) throws IOException {
        font = received(editor, channel, BrandEditor.Role.FONT, fontFile).orElse(font);
        logo = received(editor, channel, BrandEditor.Role.LOGO, logoFile).orElse(logo);
    }

    /** A browser sends a part without a name when no file is chosen. */
    static Optional<String> received(
            BrandEditor editor, Channel channel, BrandEditor.Role role, @Nullable FileUpload upload)
            throws IOException {
        return upload == null || upload.fileName() == null || upload.fileName().isEmpty()
                ? Optional.empty()
                : Optional.of(editor.receive(channel, role, upload.fileName(), upload.filePath()));
    }
}
