package dev.bowerbird.signals.audience;

import com.ibm.icu.text.CharsetDetector;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Rows under a header, as a person, a spreadsheet or YouTube Studio saved them. The message of a
 * {@link BadInputException} follows the file's name.
 */
public record Table(List<String> header, List<Row> rows) {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final int MOST_LINES_ABOVE_HEADER = 20;
    private static final int LONGEST_HEADER = 20_000;
    private static final int MOST_CELLS = 2_000_000;

    /** The line is that of the file on which the row begins, from 1. */
    public record Row(int line, List<String> cells) {
        /** Empty beyond the row's end. */
        public String cell(int column) {
            return column < cells.size() ? PlainText.line(cells.get(column)) : "";
        }
    }

    public static String text(Download file) {
        file.limitParts('\n', "lines");
        file.limitParts('\r', "lines");
        String text = new String(file.bytes(), file.charset().orElse(StandardCharsets.UTF_8));
        if (PlainText.isGarbled(text)) {
            // Unless told otherwise, Excel saves in the system's code page or in UTF-16.
            text = Objects.requireNonNullElse(new CharsetDetector().getString(file.bytes(), null), text);
        }
        if (PlainText.isGarbled(text) || text.indexOf('\0') >= 0) {
            throw new BadInputException("it is not UTF-8 text. Unpack it if it is a zip, or save it as \"CSV UTF-8\".");
        }
        return text.replace("\uFEFF", "");
    }

    /** The table under the first line that has a column with one of these names. */
    static Optional<Table> withColumn(String text, WordList names) {
        // Further down, a lone word is an entry of a plain list.
        List<String> first =
                text.lines().filter(line -> !line.isBlank()).limit(2).toList();
        return under(
                text,
                cells -> cells.stream().anyMatch(names::has) && (cells.size() > 1 || first.contains(cells.getFirst())));
    }

    /** The table under the first line whose cells pass for a header. */
    public static Optional<Table> under(String text, Predicate<List<String>> isHeader) {
        List<String> top = text.lines().limit(MOST_LINES_ABOVE_HEADER).toList();
        for (int above = 0; above < top.size(); above++) {
            String line = top.get(above);
            if (line.length() <= LONGEST_HEADER && isHeader.test(split(line, separatorOf(line)))) {
                String table = text.lines().skip(above).collect(Collectors.joining("\n"));
                List<Row> rows = rows(table, separatorOf(line), above);
                return Optional.of(new Table(rows.getFirst().cells(), rows.subList(1, rows.size())));
            }
        }
        return Optional.empty();
    }

    /** Files that were pasted together each keep their own header, and so their own order of columns. */
    public List<Table> parts(Predicate<List<String>> isHeader) {
        List<Table> parts = new ArrayList<>();
        List<String> heading = header;
        int start = 0;
        for (int index = 0; index < rows.size(); index++) {
            if (isHeader.test(rows.get(index).cells())) {
                parts.add(new Table(heading, rows.subList(start, index)));
                heading = rows.get(index).cells();
                start = index + 1;
            }
        }
        parts.add(new Table(heading, rows.subList(start, rows.size())));
        return parts;
    }

    public OptionalInt column(WordList names) {
        return columns(names::has).stream().mapToInt(Integer::intValue).findFirst();
    }

    public List<Integer> columns(Predicate<String> heading) {
        return IntStream.range(0, header.size())
                .filter(column -> heading.test(header.get(column)))
                .boxed()
                .toList();
    }

    /** The column's cells that are not empty. */
    public List<String> filled(int column) {
        return rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** A table of one column gets the tab, since its cells may well hold commas. */
    private static char separatorOf(String line) {
        return SEPARATORS.stream()
                .max(Comparator.comparingInt(separator -> split(line, separator).size()))
                .orElseThrow();
    }

    private static List<String> split(String line, char separator) {
        return List.of(line.split(Pattern.quote(String.valueOf(separator)), -1));
    }

    private static List<Row> rows(String table, char separator, int linesAbove) {
        if (table.chars().filter(letter -> letter == separator).count() > MOST_CELLS) {
            throw new BadInputException("it has over %d cells. Use a smaller one.".formatted(MOST_CELLS));
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = linesAbove + 1;
        try (CSVParser parser = CSVParser.parse(table, format)) {
            for (CSVRecord record : parser) {
                List<String> cells = List.of(record.values());
                if (!cells.stream().allMatch(String::isBlank)) {
                    rows.add(new Row(line, cells));
                }
                line = linesAbove + Math.toIntExact(parser.getCurrentLineNumber()) + 1;
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "a quotation mark on line %d is never closed. Export it again.".formatted(line), e);
        }
    }
}
