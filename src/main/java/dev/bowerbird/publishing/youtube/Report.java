package dev.bowerbird.publishing.youtube;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table from the Analytics API, whose cells are read by their column's name. */
record Report(List<String> columns, List<JsonNode> rows) {

    /** With no data, the answer has no rows at all. So has one that failed, which must not pass for that. */
    static Report of(JsonNode answer) {
        if (answer.hasNonNull("errors") || !answer.path("columnHeaders").isArray()) {
            throw new YouTubeException(YouTubeException.Kind.OTHER, "YouTube answered, but could not make the report.");
        }
        List<String> columns = answer.path("columnHeaders")
                .valueStream()
                .map(header -> header.path("name").asText())
                .toList();
        return new Report(columns, answer.path("rows").valueStream().toList());
    }

    String text(JsonNode row, String column) {
        JsonNode cell = row.path(columns.indexOf(column));
        if (!cell.isTextual()) {
            throw unreadable(column);
        }
        return cell.asText();
    }

    LocalDate day(JsonNode row) {
        try {
            return LocalDate.parse(text(row, "day"));
        } catch (DateTimeParseException e) {
            throw unreadable("day");
        }
    }

    /** Null when the cell is missing, or is no figure. */
    @Nullable
    Double figure(JsonNode row, String column) {
        JsonNode cell = row.path(columns.indexOf(column));
        return cell.isNumber() && Double.isFinite(cell.asDouble()) && cell.asDouble() >= 0 ? cell.asDouble() : null;
    }

    @Nullable
    Long count(JsonNode row, String column) {
        Double figure = figure(row, column);
        return figure == null ? null : Math.round(figure);
    }

    private static YouTubeException unreadable(String column) {
        return new YouTubeException(
                YouTubeException.Kind.OTHER, "YouTube's report has no \"%s\" that can be read.".formatted(column));
    }
}
