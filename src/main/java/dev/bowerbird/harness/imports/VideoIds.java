package dev.bowerbird.harness.imports;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a video's id from a cell. */
final class VideoIds {
    /** A spreadsheet guards an id that begins with a hyphen by an apostrophe or quotes, or takes it for a formula. */
    private static final Pattern ID = Pattern.compile("(?:'|=\"?)? ?([\\w-]{11})\"?");

    private static final Pattern ERROR = Pattern.compile("(?i)#[\\p{L}¿¡/0 ]+[?!]?|Err: ?\\d+");

    private VideoIds() {}

    static Optional<String> in(String cell) {
        Matcher id = ID.matcher(cell);
        return id.matches() ? Optional.of(id.group(1)) : Optional.empty();
    }

    /** Such as #NAME?, in any language. */
    static boolean isSpreadsheetError(String cell) {
        return ERROR.matcher(cell).matches();
    }
}
