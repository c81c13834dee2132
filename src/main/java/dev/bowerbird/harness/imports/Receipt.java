package dev.bowerbird.harness.imports;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an import did, or what a file holds.
 *
 * @param rows the videos whose figures were taken; in a dry run, all
 * @param tally null in a dry run
 */
@RegisterForReflection
@JsonPropertyOrder({"rows", "skipped", "notes", "tally"})
public record Receipt(
        List<ExportRow> rows,
        List<Skipped> skipped,
        List<String> notes,
        @Nullable Tally tally,
        @JsonProperty("proposed_links") List<ProposedLink> proposedLinks) {

    public static Receipt ofDryRun(Export export) {
        return new Receipt(export.rows(), export.skipped(), export.notes(), null, List.of());
    }
}
