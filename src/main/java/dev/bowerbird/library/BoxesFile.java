package dev.bowerbird.library;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Region;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** Reads a folder's {@code boxes.csv}, as a person or a spreadsheet saved it. */
public final class BoxesFile {
    private static final int MOST_BYTES = 1_000_000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final List<String> NEEDED = List.of("file", "left", "top", "width", "height");

    /** In percent of a side. Text in a smaller box could not be read on a phone. */
    private static final int SMALLEST = 8;

    private BoxesFile() {}

    /** The boxes of each picture, by its {@link #nameOf name}. None when the folder has no such file. */
    public static Map<String, List<TextBox>> in(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.sorted().toList();
            Set<String> names = files.stream()
                    .map(file -> nameOf(file.getFileName().toString()))
                    .collect(Collectors.toSet());
            for (Path file : files) {
                if (file.getFileName().toString().equalsIgnoreCase(MemeFolder.BOXES)) {
                    return read(file, names);
                }
            }
            return Map.of();
        } catch (IOException e) {
            throw new WorkFailedException("%s cannot be read: %s".formatted(folder, e.getMessage()), e);
        }
    }

    /** A picture is known by its name in any letter case, with or without its ending. */
    public static String nameOf(String file) {
        return Normalizer.normalize(file.strip(), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceFirst(".*[/\\\\]", "")
                .replaceFirst("\\.(?:jpe?g|png|webp|gif|bmp|tiff?|avif|heic)$", "");
    }

    private static Map<String, List<TextBox>> read(Path file, Set<String> present) throws IOException {
        try {
            Map<String, List<TextBox>> boxes = table(file);
            for (String name : boxes.keySet()) {
                if (!present.contains(name)) {
                    throw new BadInputException(
                            "it names \"%s\", which is not in its folder. Correct the name, or remove its rows."
                                    .formatted(name));
                }
            }
            return boxes;
        } catch (BadInputException e) {
            throw new BadInputException("%s cannot be used: %s".formatted(file, e.getMessage()), e);
        }
    }

    /** Whatever its folder holds. The message of a {@link BadInputException} follows the file's name. */
    static Map<String, List<TextBox>> table(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new BadInputException("it is over the limit of 1 MB.");
        }
        try {
            return parse(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new BadInputException("it is not UTF-8 text. Save it as \"CSV UTF-8\".", e);
        }
    }

    static Map<String, List<TextBox>> parse(String text) {
        if (text.isBlank()) {
            return Map.of();
        }
        for (char separator : SEPARATORS) {
            List<String> lines = text.lines()
                    // A table that was copied from a chat or a manual comes in a code fence.
                    .filter(line -> !line.strip().startsWith("```"))
                    .dropWhile(line -> !Pattern.compile(Pattern.quote(String.valueOf(separator)))
                            .splitAsStream(line)
                            .map(BoxesFile::column)
                            .toList()
                            .containsAll(NEEDED))
                    .toList();
            if (!lines.isEmpty()) {
                return boxes(CsvFile.rows(String.join("\n", lines).replace("\uFEFF", ""), separator));
            }
        }
        throw new BadInputException("it has no header row. Start it with: file,left,top,width,height,says");
    }

    private static String column(String cell) {
        String letters = cell.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
        return switch (letters) {
            case "template", "filename", "picture" -> "file";
            case "x" -> "left";
            case "y" -> "top";
            case "w" -> "width";
            case "h" -> "height";
            default -> letters;
        };
    }

    private static Map<String, List<TextBox>> boxes(List<CSVRecord> rows) {
        List<String> columns = rows.getFirst().stream().map(BoxesFile::column).toList();
        Map<String, List<TextBox>> boxes = new LinkedHashMap<>();
        String file = "";
        for (CSVRecord row : rows.subList(1, rows.size())) {
            if (row.stream().allMatch(String::isBlank)) {
                continue;
            }
            UnaryOperator<String> cell = name -> cell(row, columns, name);
            // People leave the name out of a picture's further rows.
            file = cell.apply("file").isEmpty() ? file : nameOf(cell.apply("file"));
            if (file.isEmpty()) {
                throw new BadInputException("its first row names no picture. Put the picture's name under \"file\".");
            }
            List<TextBox> own = boxes.computeIfAbsent(file, _ -> new ArrayList<>());
            String purpose = cell.apply("says");
            own.add(new TextBox(purpose.isEmpty() ? "text " + (own.size() + 1) : purpose, region(file, cell)));
            if (own.size() > TextBox.MOST) {
                throw new BadInputException(
                        "\"%s\" has more than %d boxes. Remove some.".formatted(file, TextBox.MOST));
            }
        }
        return boxes;
    }

    /** Words in the last column may hold the separator without quotation marks. */
    private static String cell(CSVRecord row, List<String> columns, String name) {
        int column = columns.indexOf(name);
        boolean runsOn = name.equals("says") && column == columns.size() - 1;
        return column < 0
                ? ""
                : row.stream()
                        .skip(column)
                        .limit(runsOn ? row.size() : 1)
                        .filter(text -> !text.isBlank())
                        .collect(Collectors.joining(", "))
                        .replaceAll("\\h", " ")
                        .strip();
    }

    private static Region region(String file, UnaryOperator<String> cell) {
        ToDoubleFunction<String> share = name -> {
            String typed = Normalizer.normalize(cell.apply(name), Normalizer.Form.NFKC)
                    .replaceFirst("\\s*%$", "")
                    .replace(',', '.');
            if (!typed.matches("\\d{1,4}(?:\\.\\d+)?(?:[eE][-+]?\\d{1,2})?")) {
                throw new BadInputException("a box of \"%s\" has \"%s\" as its %s. Give a percentage, such as 50."
                        .formatted(file, cell.apply(name), name));
            }
            return Double.parseDouble(typed) / 100;
        };
        Region region = new Region(
                share.applyAsDouble("left"),
                share.applyAsDouble("top"),
                share.applyAsDouble("width"),
                share.applyAsDouble("height"));
        if (!region.isInThePicture() || Math.min(region.width(), region.height()) < SMALLEST / 100.0) {
            throw new BadInputException(
                    "a box of \"%s\" is outside the picture or too small. Give percentages of the picture's sides, not pixels, with a width and height of at least %d."
                            .formatted(file, SMALLEST));
        }
        return region;
    }
}
