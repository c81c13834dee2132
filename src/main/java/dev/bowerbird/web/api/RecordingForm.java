package dev.bowerbird.web.api;

import dev.bowerbird.core.BadInputException;
import java.nio.file.Path;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The fields of an uploaded recording. */
public class RecordingForm {
    @RestForm
    @Schema(description = "A reading of the whole script, of up to five minutes")
    public @Nullable FileUpload file;

    @RestForm
    @Schema(description = "The revision that was read; it is refused if there is a later one")
    public @Nullable Integer revision;

    @RestForm
    @Schema(description = "Whether to take it even if it does not sound like the script")
    public boolean unchecked;

    public Path sound() {
        // A browser sends a part without a name when no file is chosen.
        if (file == null || file.fileName() == null || file.fileName().isEmpty()) {
            throw new BadInputException("No recording was sent. Send a sound file in the field \"file\".");
        }
        return file.filePath();
    }
}
