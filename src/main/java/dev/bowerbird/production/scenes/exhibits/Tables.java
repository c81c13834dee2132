package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.library.Table;
import dev.bowerbird.library.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charts the column of a source's table that a line speaks of. */
final class Tables {
    private static final Pattern CELL = Pattern.compile(
            "(?:[~≈<>≤≥] ?|c\\. ?|" + Wording.HEDGE + " )?(?<sign>[-−])?(?<money>[$€£]?)(?<number>" + Quantity.NUMBER
                    + ")(?: (?<scale>" + Quantity.SCALE + "))? ?(?<unit>%|°[CF]?|[\\p{L}][\\p{L}²³/ ]{0,20}|)");
    private static final Pattern NO_VALUE = Pattern.compile("(?i)|[-–—?]|n/?a|unknown|no data");
    private static final Pattern YEAR = Pattern.compile("(?<number>\\d{1,4}) (?<era>BCE?|CE|AD)|(?:1\\d|20)\\d\\d");
    private static final Pattern NO_AMOUNT = Pattern.compile(
            "(?i).*\\b(?:rank|no|id|code|date|founded|opened|built|discovered|born|died|latitude|longitude|magnitude|ph)\\b.*|#|year");
    private static final Pattern SUM = Pattern.compile("(?i)(?:grand |sub)?totals?\\b.*|all|overall|sum");
    private static final Pattern COMPARES = Pattern.compile(
            "(?i)\\b(?:r[io]sen?|rising|gr[eo]wn?|growth|f[ae]ll(?:en)?|(?:in|de)creas\\w+|declin\\w+|doubled|tripled|halved|shr[aiu]nk|dropped|climbed|peaked|most|least|\\w{3,}est)\\b");
    private static final int LONGEST_LABEL = 70;
    private static final int LONGEST_NAME = 40;
    private static final int MOST_COLUMNS = 8;

    private record Cell(String name, String digits, double value, String kind, String shown) {}

    /** @param nearby whether its table stands under the same heading as a passage that the line cites */
    private record Column(String header, String caption, boolean nearby, List<Cell> cells) {}

    private Tables() {}

    static Optional<Drawing> charting(String line, List<Table> tables, Set<String> headings) {
        List<Column> columns = tables.stream()
                .flatMap(table -> Stream.of(table, turned(table))
                        .flatMap(each -> columns(each, headings.contains(table.heading()))))
                .toList();
        List<Column> quoted =
                columns.stream().filter(column -> quotes(line, column)).toList();
        List<Column> meant = quoted.isEmpty()
                ? columns.stream().filter(column -> describes(line, column)).toList()
                : quoted;
        // Two that suit the line equally leave it in doubt which is meant.
        return meant.size() == 1 ? chart(meant.getFirst(), line) : Optional.empty();
    }

    /** A table with years along its top has its series in its rows. */
    private static Table turned(Table table) {
        List<String> years = table.headers().subList(1, table.headers().size());
        if (!years.stream().allMatch(YEAR.asMatchPredicate())) {
            return new Table("", "", List.of(), List.of());
        }
        List<List<String>> rows = IntStream.range(0, table.headers().size())
                .mapToObj(index -> Stream.concat(Stream.of(table.headers().get(index)), table.column(index).stream())
                        .toList())
                .toList();
        return new Table(table.heading(), table.caption(), rows.getFirst(), rows.subList(1, rows.size()));
    }

    private static Stream<Column> columns(Table table, boolean nearby) {
        int names =
                !table.headers().isEmpty() && table.column(0).stream().allMatch(cell -> cell.matches("\\d{0,3}\\.?"))
                        ? 1
                        : 0;
        return IntStream.range(names + 1, table.headers().size())
                .filter(index -> !NO_AMOUNT.matcher(table.headers().get(index)).matches()
                        && !YEAR.matcher(table.headers().get(index)).matches())
                .filter(index -> !table.column(index).stream().allMatch(YEAR.asMatchPredicate()))
                .mapToObj(index ->
                        new Column(table.headers().get(index), table.caption(), nearby, cells(table, names, index)))
                .filter(column -> column.cells().size() >= 2 && !column.header().isEmpty());
    }

    /** None unless every one is a number of the same kind, under a name of its own. */
    private static List<Cell> cells(Table table, int names, int values) {
        List<Cell> cells = new ArrayList<>();
        for (List<String> row : table.rows()) {
            String name = row.get(names);
            Matcher cell = CELL.matcher(row.get(values));
            if (SUM.matcher(name).matches() || NO_VALUE.matcher(row.get(values)).matches()) {
                continue;
            }
            if (!cell.matches() || name.isEmpty() || name.length() > LONGEST_NAME) {
                return List.of();
            }
            Units.Unit unit = Units.of(cell.group("unit"));
            double value = Double.parseDouble(cell.group("number").replace(",", ""))
                    * unit.size()
                    * Quantity.scale(Objects.requireNonNullElse(cell.group("scale"), ""));
            cells.add(new Cell(
                    name,
                    cell.group("number"),
                    cell.group("sign") == null ? value : -value,
                    cell.group("money") + unit.kind(),
                    row.get(values)));
        }
        boolean sound = cells.stream().map(Cell::kind).distinct().count() == 1
                && cells.stream().map(Cell::name).distinct().count() == cells.size();
        return sound ? cells : List.of();
    }

    /** A small whole number could match by chance, so it needs the header's word too. */
    private static boolean quotes(String line, Column column) {
        return column.cells().stream()
                .filter(cell -> Wording.says(line, cell.name()) && Wording.says(line, cell.digits()))
                .anyMatch(cell -> cell.digits().length() > 2 || namesHeader(line, column));
    }

    private static boolean describes(String line, Column column) {
        boolean figures = Arrays.stream(line.split("[^\\d,.]+"))
                .map(number -> number.replaceFirst("[,.]+$", ""))
                .anyMatch(number -> !number.isEmpty()
                        && column.cells().stream().noneMatch(cell -> cell.name().equals(number)));
        boolean ofItsRows =
                overYears(column) || column.cells().stream().anyMatch(cell -> Wording.says(line, cell.name()));
        return column.nearby()
                && !figures
                && ofItsRows
                && namesHeader(line, column)
                && COMPARES.matcher(line).find();
    }

    private static boolean namesHeader(String line, Column column) {
        List<String> terms = Terms.of(column.header().replaceAll("\\(.*\\)", ""));
        return !terms.isEmpty() && Terms.of(line).containsAll(terms);
    }

    private static boolean overYears(Column column) {
        return column.cells().stream()
                .allMatch(cell -> YEAR.matcher(cell.name()).matches());
    }

    private static Optional<Drawing> chart(Column column, String line) {
        boolean years = overYears(column);
        List<Cell> kept = column.cells().stream()
                .sorted(Comparator.comparing((Cell cell) -> !Wording.says(line, cell.name()))
                        .thenComparingDouble(cell -> -cell.value()))
                .limit(years ? Drawing.Chart.MOST : Drawing.Chart.MOST_NAMED)
                .toList();
        List<Drawing.Point> points = kept.stream()
                .sorted(Comparator.comparingDouble(cell -> years ? year(cell.name()) : -cell.value()))
                .map(cell -> new Drawing.Point(
                        cell.name(),
                        years ? Double.valueOf(year(cell.name())) : null,
                        cell.value(),
                        cell.shown(),
                        null))
                .toList();
        boolean whole = kept.size() == column.cells().size();
        // The caption may hold the unit or a condition, so a chart that has no room for it is not drawn.
        String label = (column.caption().isEmpty() ? "" : column.caption() + ": ")
                + column.header()
                + (whole
                        ? ""
                        : ", %d of %d".formatted(kept.size(), column.cells().size()));
        boolean drawable = years
                ? whole && points.stream().map(Drawing.Point::at).distinct().count() == points.size()
                : kept.stream().allMatch(cell -> cell.value() >= 0);
        return drawable && label.length() <= 2 * LONGEST_LABEL
                ? Optional.of(new Drawing.Chart(points, years && points.size() > MOST_COLUMNS, label))
                : Optional.empty();
    }

    private static double year(String name) {
        int number = Integer.parseInt(name.replaceAll("\\D", ""));
        return name.contains("B") ? 1 - number : number;
    }
}
