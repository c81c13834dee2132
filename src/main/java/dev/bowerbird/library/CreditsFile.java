package dev.bowerbird.library;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Credit;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Reads one {@code credits.csv}, as a person or a spreadsheet saved it. */
final class CreditsFile {

    private CreditsFile() {}

    /** Each credit's file is as the row names it. Throws {@link BadInputException} when the table cannot be understood. */
    static List<Credit> read(Path file) {
        return CsvFile.read(file, "file,title,author,licence,source", Set.of("title", "author", "licence")).stream()
                .map(CreditsFile::credit)
                .toList();
    }

    private static Credit credit(CsvFile.Row row) {
        String author = row.cell("author");
        String licence = row.cell("licence");
        return new Credit(
                row.file(), row.cell("title"), author, licence, row.cell("source"), Licences.rights(licence, author));
    }
}
