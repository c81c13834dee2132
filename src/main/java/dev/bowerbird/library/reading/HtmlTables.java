package dev.bowerbird.library.reading;

import java.util.List;
import org.jsoup.nodes.Element;

/** Reads the tables whose meaning is plain from their shape. Merged cells and nested tables are not. */
final class HtmlTables {
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 30;
    private static final int LONGEST_CELL = 200;

    private HtmlTables() {}

    static void collect(Element table, Outline outline) {
        List<Element> rows = table.getElementsByTag("tr");
        if (rows.size() < 3
                || rows.size() > MOST_ROWS
                || table.getElementsByTag("table").size() > 1) {
            return;
        }
        List<Element> headers = rows.getFirst().children();
        boolean plain = headers.size() >= 2
                && headers.size() <= MOST_COLUMNS
                && headers.stream().skip(1).allMatch(cell -> cell.nameIs("th"))
                && rows.stream().allMatch(row -> row.childrenSize() == headers.size())
                && table.select("[colspan~=[2-9]|\\d\\d], [rowspan~=[2-9]|\\d\\d]")
                        .isEmpty();
        if (plain) {
            List<List<String>> cells = rows.stream()
                    .map(row -> row.children().stream().map(HtmlTables::text).toList())
                    .toList();
            Element caption = table.selectFirst("caption");
            outline.table(caption == null ? "" : text(caption), cells.getFirst(), cells.subList(1, cells.size()));
        }
    }

    private static String text(Element cell) {
        Element copy = cell.clone();
        copy.select("style, del, s, sup:has(a), .reference, [hidden], [style~=display:\\s*none]")
                .remove();
        // Run together, 10 to the 6th would read as 106.
        copy.select("sup").forEach(power -> power.prependText("^"));
        String text = copy.text()
                .replaceAll("\\h+", " ")
                .replace("^2", "²")
                .replace("^3", "³")
                .strip();
        return text.length() > LONGEST_CELL ? "" : text;
    }
}
