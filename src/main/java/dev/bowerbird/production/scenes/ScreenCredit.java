package dev.bowerbird.production.scenes;

import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Overlay;
import org.jspecify.annotations.Nullable;

/** A credit, shortened for the screen. The description has the whole of it. */
public final class ScreenCredit {
    private static final int LONGEST_AUTHOR = 60;

    /** Leaves room for a licence's name. */
    private static final int LONGEST_STOCK_AUTHOR = 40;

    private ScreenCredit() {}

    /** Without what the author's name has in brackets. */
    public static Overlay of(String role, Credit credit) {
        return new Overlay.Credit(
                role + ": " + shortened(credit.author().replaceAll("\\s*\\([^)]*\\)", ""), LONGEST_AUTHOR));
    }

    /** The licence is null when it need not be named. */
    public static Overlay ofStock(String role, String author, @Nullable String licence) {
        return new Overlay.Credit(
                role + ": " + shortened(author, LONGEST_STOCK_AUTHOR) + (licence == null ? "" : ", " + licence));
    }

    private static String shortened(String author, int longest) {
        return author.length() <= longest
                ? author
                : author.substring(0, longest).replaceFirst("[\\s,/;]+[^\\s,/;]*$", "") + "…";
    }
}
