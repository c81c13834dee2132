package dev.bowerbird.studio.narration;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Pronunciation;
import dev.bowerbird.render.script.Pronouncer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a pronunciation list as people type it, or as a spreadsheet saves it: what is written, then what is said. */
final class PronunciationFile {
    private static final long MOST_BYTES = 1_000_000;

    /** In the order in which they are trusted: a colon or a comma may also be part of an entry. */
    private static final List<Character> SEPARATORS = List.of('\t', '=', ';', '|', ':', ',');

    private static final Pattern HEADER = Pattern.compile(
            "(?i)(written|word|term|name|text|phrase|spelling)s?\t(said|say|spoken|sounds? like|pronounced|pronunciation)s?( as)?");

    private PronunciationFile() {}

    /** Of two entries for the same words, the later counts. */
    static List<Pronunciation> read(Path file) {
        List<String> lines = text(file).replaceAll("=>|->|→", "=").lines().toList();
        List<Character> separators = separators(lines);
        Map<String, Pronunciation> entries = new LinkedHashMap<>();
        boolean first = true;
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).replaceAll("\\p{Zs}", " ").strip();
            if (line.matches("#.*|[\\s,;|:-]*")) {
                continue;
            }
            List<String> cells = cells(line.replaceFirst("^[-*•] +", ""), separators);
            boolean title = first && cells.size() < 2 && lines.size() > 1;
            first = false;
            if (title || (entries.isEmpty() && isHeader(cells))) {
                continue;
            }
            if (cells.size() < 2
                    || cells.stream().limit(2).anyMatch(cell -> cell.length() > Pronouncer.LONGEST_ENTRY)) {
                throw refusal(
                        file,
                        "Line %d needs what is written and what is said, each of up to %d characters, as in: Io = eye-oh"
                                .formatted(index + 1, Pronouncer.LONGEST_ENTRY));
            }
            entries.put(cells.getFirst(), new Pronunciation(cells.getFirst(), cells.get(1)));
        }
        if (entries.size() > Pronouncer.MOST_ENTRIES) {
            throw refusal(file, "It has over %d entries. Remove some.".formatted(Pronouncer.MOST_ENTRIES));
        }
        return List.copyOf(entries.values());
    }

    private static boolean isHeader(List<String> cells) {
        return cells.size() >= 2
                && HEADER.matcher(cells.getFirst() + "\t" + cells.get(1)).matches();
    }

    /** Those that more of the lines have come first, so that a comma in one entry is not taken for the separator. */
    private static List<Character> separators(List<String> lines) {
        Map<Character, Long> counts = SEPARATORS.stream()
                .collect(Collectors.toMap(
                        separator -> separator,
                        separator -> lines.stream()
                                .filter(line -> line.indexOf(separator) >= 0)
                                .count()));
        return SEPARATORS.stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .toList();
    }

    /** The filled cells, by the first separator that gives two. Further columns are the owner's notes. */
    private static List<String> cells(String line, List<Character> separators) {
        return separators.stream()
                // In "3:1: three to one" the first colon is part of what is written.
                .map(separator ->
                        separator == ':' ? split(line.replaceFirst(":(?!\\d)", "\t"), '\t') : split(line, separator))
                .filter(cells -> cells.size() >= 2)
                .findFirst()
                .orElse(List.of(line));
    }

    private static List<String> split(String line, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.getRecords().stream()
                    .flatMap(CSVRecord::stream)
                    .filter(cell -> !cell.isBlank())
                    .toList();
        } catch (IOException | UncheckedIOException quotedForAnotherSeparator) {
            return List.of();
        }
    }

    private static String text(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw refusal(file, "It is over the limit of 1 MB. Remove some entries.");
            }
            byte[] bytes = Files.readAllBytes(file);
            // No UTF-8 text begins with either byte of the mark that a spreadsheet's "Unicode text" has.
            boolean wide = bytes.length > 1 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
            Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replace("\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw refusal(file, "It is not UTF-8 text. Save it as \"CSV UTF-8\".");
        } catch (IOException e) {
            throw refusal(file, "It cannot be opened. Check narration.pronunciations in studio.yaml.");
        }
    }

    private static BadInputException refusal(Path file, String why) {
        return new BadInputException("The pronunciation list %s cannot be used. %s".formatted(file, why));
    }
}
