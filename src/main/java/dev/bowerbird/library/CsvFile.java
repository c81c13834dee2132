package dev.bowerbird.library;

import dev.bowerbird.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a table with a row for a file of the library, as a person or a spreadsheet saved it. */
final class CsvFile {
    private static final int MAX_BYTES = 10_000_000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** Columns are known by their names in small letters. */
    record Row(List<String> columns, CSVRecord cells) {
        String file() {
            return cell("file");
        }

        /** Empty if the table has no such column. */
        String cell(String name) {
            int column = columns.indexOf(name);
            return column < 0 || column >= cells.size()
                    ? ""
                    : cells.get(column).replaceAll("[\\s\\h]+", " ").strip();
        }
    }

    private CsvFile() {}

    /**
     * Throws {@link BadInputException} when the table cannot be understood.
     *
     * @param header the usual one, for a message
     * @param telling the header has at least one of these beside "file"
     */
    static List<Row> read(Path file, String header, Set<String> telling) {
        String text = text(file);
        for (char separator : SEPARATORS) {
            List<String> lines = text.lines()
                    .dropWhile(line -> !isHeader(line, separator, telling))
                    .toList();
            if (!lines.isEmpty()) {
                return named(rows(String.join("\n", lines), separator));
            }
        }
        throw new BadInputException("it has no header row. Start it with: " + header);
    }

    private static String text(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException("it is over the limit of 10 MB. Split it among the library's subfolders.");
            }
            return Files.readString(file);
        } catch (IOException e) {
            throw new BadInputException("it cannot be read as UTF-8 text. Save it as \"CSV UTF-8\".", e);
        }
    }

    private static boolean isHeader(String line, char separator, Set<String> telling) {
        List<String> names = Arrays.stream(line.split(Pattern.quote(String.valueOf(separator))))
                .map(CsvFile::columnName)
                .toList();
        return names.contains("file") && telling.stream().anyMatch(names::contains);
    }

    private static String columnName(String cell) {
        String letters = cell.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
        return switch (letters) {
            case "filename", "files", "path" -> "file";
            case "license", "rights" -> "licence";
            case "authors", "creator" -> "author";
            default -> letters;
        };
    }

    static List<CSVRecord> rows(String table, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(table, format)) {
            return parser.getRecords();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("a quotation mark is out of place (%s).".formatted(e.getMessage()), e);
        }
    }

    private static List<Row> named(List<CSVRecord> rows) {
        List<String> columns = rows.getFirst().stream().map(CsvFile::columnName).toList();
        List<Row> named = new ArrayList<>();
        for (CSVRecord row : rows.subList(1, rows.size())) {
            String file = new Row(columns, row).file();
            if (file.isEmpty() || columnName(file).equals("file")) {
                continue;
            }
            if (row.stream().skip(columns.size()).anyMatch(extra -> !extra.isBlank())) {
                throw new BadInputException(
                        "the row for %s has more cells than the header. Put quotation marks around text that holds the separator."
                                .formatted(file));
            }
            named.add(new Row(columns, row));
        }
        return named;
    }
}
