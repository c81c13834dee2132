package dev.bowerbird.web.desk;

import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import dev.bowerbird.web.library.ThumbnailResource;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A script as the edit page holds it. */
public record EditForm(int revision, String title, List<Row> rows) {
    /**
     * One line.
     *
     * @param picture the library file that the owner chose, or empty for the studio's choice
     * @param fixed the eye-safety warning cannot be reworded
     */
    public record Row(int number, String text, String picture, boolean fixed, List<ScriptLine.Source> sources) {
        public String thumbnail() {
            return ThumbnailResource.addressOf(picture);
        }
    }

    static EditForm of(Item item) {
        Production production = item.produced();
        List<Row> rows = ScriptLine.of(
                        item.draft(), List.of(), item.provenance().sources())
                .stream()
                .map(line -> new Row(
                        line.number(),
                        line.text(),
                        chosen(production, line.number()),
                        item.draft().lines().get(line.number() - 1).role() == Line.Role.WARNING,
                        line.sources()))
                .toList();
        return new EditForm(item.revision(), item.draft().title(), rows);
    }

    /** With what the browser sent laid over it. A field that was not sent stays as it is. */
    EditForm filledIn(Map<String, String> fields) {
        List<Row> typed = rows.stream()
                .map(row -> new Row(
                        row.number(),
                        fields.getOrDefault("line-" + row.number(), row.text()),
                        fields.getOrDefault("picture-" + row.number(), row.picture()),
                        row.fixed(),
                        row.sources()))
                .toList();
        return new EditForm(revision, fields.getOrDefault("title", title), typed);
    }

    /** Only what differs. */
    Edit changesFrom(EditForm before) {
        Edit mine = whole();
        Edit theirs = before.whole();
        return new Edit(
                Objects.equals(mine.title(), theirs.title()) ? null : mine.title(),
                mine.lines().stream()
                        .filter(line -> !theirs.lines().contains(line))
                        .toList(),
                mine.pictures().stream()
                        .filter(picture -> !theirs.pictures().contains(picture))
                        .toList());
    }

    private Edit whole() {
        return new Edit(
                title,
                rows.stream()
                        .map(row -> new Edit.Wording(row.number(), row.text()))
                        .toList(),
                rows.stream()
                        .map(row -> new Edit.Picture(row.number(), row.picture()))
                        .toList());
    }

    private static String chosen(Production production, int line) {
        return production.chosen().stream()
                .filter(picture -> picture.line() == line)
                .map(Edit.Picture::file)
                .findFirst()
                .orElse("");
    }
}
