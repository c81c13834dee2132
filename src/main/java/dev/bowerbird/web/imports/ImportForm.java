package dev.bowerbird.web.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.imports.Export;
import dev.bowerbird.harness.imports.Exports;
import dev.bowerbird.harness.imports.Imports;
import dev.bowerbird.harness.imports.Receipt;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The fields of an import. */
public class ImportForm {
    @RestForm
    @Schema(description = "The zip that YouTube Studio exported, or the table in it. Up to 20 MB")
    public @Nullable FileUpload file;

    @RestForm
    @Schema(description = "The day on which the export was made. Default: today")
    public @Nullable String exported;

    @RestForm("dry_run")
    @Schema(description = "true lists every video in the file, and stores nothing")
    public @Nullable String dryRun;

    /** Read here too, since to overlook it would store what was only to be listed. */
    @RestQuery("dry_run")
    public @Nullable String dryRunInQuery;

    Uni<Receipt> sendTo(Imports imports, Channel channel) {
        return Workers.blocking(this::read)
                .chain(export -> isDryRun()
                        ? Uni.createFrom().item(Receipt.ofDryRun(export))
                        : imports.take(channel, export, day()));
    }

    private Export read() {
        // A browser sends a part without a name when no file is chosen.
        if (file == null || file.fileName() == null || file.fileName().isEmpty()) {
            throw new BadInputException("Choose the export, and send it as the field \"file\".");
        }
        return Exports.read(file.filePath(), file.fileName());
    }

    private @Nullable LocalDate day() {
        return exported == null || exported.isBlank() ? null : Dates.parse(exported);
    }

    private boolean isDryRun() {
        String typed = Objects.requireNonNullElse(dryRunInQuery, Objects.requireNonNullElse(dryRun, "false"));
        return switch (typed.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes", "on" -> true;
            case "false", "0", "no", "off" -> false;
            default -> throw new BadInputException("dry_run is true or false, not \"%.20s\".".formatted(typed));
        };
    }
}
