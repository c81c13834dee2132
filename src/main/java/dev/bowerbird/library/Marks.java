package dev.bowerbird.library;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Region;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The places that the owner has named in pictures, from a {@code labels.csv} in any of the library's folders. */
final class Marks {
    private static final String HEADER = "file,label,x,y,width,height";
    private static final int LONGEST_LABEL = 60;

    private final Map<String, List<Mark>> byPath = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    Marks(Path library, List<String> files) {
        Set<String> present = files.stream().map(Credits::key).collect(Collectors.toSet());
        for (String table : files.stream().filter(Marks::isMarksFile).toList()) {
            try {
                rows(library.resolve(table)).forEach(row -> add(table, row, present));
            } catch (BadInputException e) {
                problems.add("%s is not used, because %s".formatted(table, e.getMessage()));
            }
        }
    }

    static List<CsvFile.Row> rows(Path table) {
        return CsvFile.read(table, HEADER, Set.of("label"));
    }

    static boolean isMarksFile(String file) {
        return ("/" + Credits.key(file)).endsWith("/labels.csv");
    }

    List<Mark> of(String file) {
        return byPath.getOrDefault(Credits.key(file), List.of());
    }

    List<String> problems() {
        return problems;
    }

    private void add(String table, CsvFile.Row row, Set<String> present) {
        String path = Credits.key(table.substring(0, table.lastIndexOf('/') + 1) + row.file());
        String label = row.cell("label");
        Region at = new Region(
                share(row.cell("x")), share(row.cell("y")), size(row.cell("width")), size(row.cell("height")));
        if (!present.contains(path)) {
            problems.add(
                    "%s names \"%s\", but its folder has no such file. Check the name.".formatted(table, row.file()));
        } else if (label.isEmpty() || label.length() > LONGEST_LABEL) {
            problems.add("A row of %s for %s is left out. Give it a label of 1 to %d characters."
                    .formatted(table, row.file(), LONGEST_LABEL));
        } else if (!at.isPlaceInThePicture()) {
            problems.add(
                    "\"%s\" in %s is left out. Give x, y, width and height in percent of the picture, from 0 to 100."
                            .formatted(label, table));
        } else if (at.x() > 0
                && at.x() < 0.01
                && at.y() < 0.01
                && !row.cell("x").contains("%")) {
            problems.add(
                    "\"%s\" in %s is left out, as its place looks like a fraction. Give it in percent, such as 40 for 0.4."
                            .formatted(label, table));
        } else {
            byPath.computeIfAbsent(path, _ -> new ArrayList<>()).add(new Mark(label, at));
        }
    }

    private static double size(String cell) {
        return cell.isEmpty() ? 0 : share(cell);
    }

    private static double share(String cell) {
        String number = cell.replace(',', '.').replace("%", "").strip();
        return number.matches("\\d{1,3}(\\.\\d+)?|\\.\\d+") ? Double.parseDouble(number) / 100 : Double.NaN;
    }
}
