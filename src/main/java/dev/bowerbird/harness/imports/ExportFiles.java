package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files of an export: one CSV, or those in a zip or a folder. Nothing is unpacked to disk. */
public final class ExportFiles {
    /** Of a file, and of what is read from a zip or a folder in all. */
    public static final int MOST_MEGABYTES = 20;

    private static final int MOST_FILES = 20;
    private static final Pattern SHEET = Pattern.compile("(?is)(.*/)?[^./][^/]*\\.(csv|tsv|txt)");

    record Sheet(String name, Download content) {}

    private final List<Sheet> sheets = new ArrayList<>();
    private int bytesLeft = MOST_MEGABYTES * 1_000_000;

    private ExportFiles() {}

    /** Blocks. The message of a {@link BadInputException} follows the file's name. */
    static List<Sheet> in(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException("there is no such file. Check the path.");
        }
        ExportFiles files = new ExportFiles();
        if (Files.isDirectory(path)) {
            files.addFolder(path);
        } else {
            Download whole = Download.of(path, MOST_MEGABYTES);
            if (!isZip(whole.bytes())) {
                return List.of(new Sheet("", whole));
            }
            files.addZip(path);
        }
        if (files.sheets.isEmpty()) {
            throw new BadInputException("it holds no CSV file. Give the zip that Studio exported, or the table in it.");
        }
        return List.copyOf(files.sheets);
    }

    private static boolean isZip(byte[] bytes) {
        return bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] < 8;
    }

    private void addFolder(Path folder) {
        try (Stream<Path> inside = Files.list(folder)) {
            for (Path file : inside.sorted().toList()) {
                String name = String.valueOf(file.getFileName());
                if (SHEET.matcher(name).matches() && Files.isRegularFile(file)) {
                    try (InputStream in = Files.newInputStream(file)) {
                        add(name, in);
                    }
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("it cannot be opened. Check that you may read it.", e);
        }
    }

    private void addZip(Path file) {
        // Any bytes are a name in Latin-1, and a file is known by its header, not its name.
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
                throw new BadInputException("it is a workbook. Save its table as \"CSV UTF-8\", and give that.");
            }
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> SHEET.matcher(entry.getName()).matches())
                    .limit(MOST_FILES + 1)
                    .toList();
            for (ZipEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    add(entry.getName(), in);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("the zip is damaged or locked. Download it again, or give the table in it.", e);
        }
    }

    /** Counts the bytes as they come, since a zip can lie about its sizes. */
    private void add(String name, InputStream in) throws IOException {
        if (sheets.size() == MOST_FILES) {
            throw new BadInputException("it holds over %d files. Give the table alone.".formatted(MOST_FILES));
        }
        byte[] bytes = in.readNBytes(bytesLeft);
        if (in.read() >= 0) {
            throw new BadInputException(
                    "its files are over the limit of %d MB in all. Give the table alone.".formatted(MOST_MEGABYTES));
        }
        bytesLeft -= bytes.length;
        sheets.add(new Sheet(PlainText.topic(name), new Download(null, "", bytes)));
    }
}
