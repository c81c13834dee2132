package dev.bowerbird.render.text;

import com.ibm.icu.lang.UScript;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.process.TemporaryFolder;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.TextAttribute;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.jspecify.annotations.Nullable;

/** Finds the font for each character: the brand's, Inter, or the Noto font of its script, which is opened when needed. */
final class Fonts {
    private static final String MAIN = "Inter-ExtraBold.ttf";
    private static final String CONFIGURATION_PROPERTY = "sun.awt.fontconfig";
    private static final Set<Integer> EAST_ASIAN =
            Set.of(UScript.HAN, UScript.HIRAGANA, UScript.KATAKANA, UScript.HANGUL, UScript.BOPOMOFO);

    private static final int BOLD = 700;

    /** How much thicker a stroke is, as a share of the size, for each unit of weight. */
    private static final double STROKE_PER_WEIGHT = 0.00014;

    private final Path folder;
    private final String eastAsian;
    private final Face main;
    private final @Nullable Face own;
    private final Map<String, Optional<Face>> opened = new HashMap<>();

    /** @param thickening the width of the stroke that makes it bold, as a share of the size */
    record Face(Font font, double thickening) {}

    Fonts(Path folder, Locale language, @Nullable Face own) {
        this.own = own;
        this.folder = folder;
        eastAsian = "NotoSansCJK%s-VF.ttf".formatted(hanVariant(language));
        doWithoutSystemFonts();
        main = open(MAIN)
                .orElseThrow(() -> new WorkFailedException(
                        "The font %s is not in %s. Run ./bowerbird setup.".formatted(MAIN, folder)));
    }

    /** A variable font is made bold, as Java cannot choose its weight. Any other is drawn as it was designed. */
    static Face own(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        doWithoutSystemFonts();
        try (TrueTypeFont tables = new OTFParser().parse(new RandomAccessReadBuffer(Files.readAllBytes(file)))) {
            int weight = tables.getTableMap().containsKey("fvar")
                    ? tables.getOS2Windows().getWeightClass()
                    : BOLD;
            return face(file, weight);
        } catch (IOException | FontFormatException | RuntimeException e) {
            throw new IOException("it is not a TrueType (.ttf) or OpenType (.otf) font, or it is damaged", e);
        }
    }

    private static Face face(Path file, int weight) throws IOException, FontFormatException {
        Font font = Font.createFont(Font.TRUETYPE_FONT, file.toFile())
                .deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
        return new Face(font, Math.max(0, BOLD - weight) * STROKE_PER_WEIGHT);
    }

    Optional<Face> faceFor(int codePoint) {
        if (own != null && own.font.canDisplay(codePoint)) {
            return Optional.of(own);
        }
        if (main.font.canDisplay(codePoint) && !Character.isIdeographic(codePoint)) {
            return Optional.of(main);
        }
        int script = UScript.getScript(codePoint);
        BitSet users = new BitSet();
        UScript.getScriptExtensions(codePoint, users);
        Stream<String> own =
                IntStream.concat(IntStream.of(script), users.stream()).boxed().flatMap(this::filesOf);
        Stream<String> general = Stream.of(
                "NotoSans-VF.ttf",
                "NotoSansMath-VF.ttf",
                "NotoSansSymbols-VF.ttf",
                "NotoSansSymbols2-VF.ttf",
                eastAsian);
        return Stream.concat(own, general)
                .flatMap(file -> opened.computeIfAbsent(file, this::open).stream())
                .filter(face -> face.font.canDisplay(codePoint))
                .findFirst();
    }

    private Stream<String> filesOf(int script) {
        String name = UScript.getName(script).replace("_", "");
        return EAST_ASIAN.contains(script)
                ? Stream.of(eastAsian)
                : Stream.of("NotoSans" + name + "-VF.ttf", "NotoSerif" + name + "-VF.ttf");
    }

    private Optional<Face> open(String name) {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(face(file, name.equals(MAIN) ? BOLD : defaultWeight(file)));
        } catch (IOException | FontFormatException e) {
            throw new WorkFailedException("The font %s could not be read: %s".formatted(file, e.getMessage()), e);
        }
    }

    /** Java draws a variable font at this weight, which is regular in some of the Noto fonts and thin in others. */
    private static int defaultWeight(Path file) throws IOException {
        try (TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file))) {
            return font.getOS2Windows().getWeightClass();
        }
    }

    /** The same Han character is drawn differently in each country. */
    private static String hanVariant(Locale language) {
        return switch (language.getLanguage()) {
            case "ja" -> "jp";
            case "ko" -> "kr";
            default ->
                language.getScript().equals("Hant") || Set.of("TW", "HK").contains(language.getCountry()) ? "tc" : "sc";
        };
    }

    /** On a Linux machine with no fonts of its own, Java loads no font at all unless it is given a configuration. */
    private static synchronized void doWithoutSystemFonts() {
        if (System.getProperty(CONFIGURATION_PROPERTY) != null || !"Linux".equals(System.getProperty("os.name"))) {
            return;
        }
        try {
            Path empty = Files.createTempFile(TemporaryFolder.get(), "fonts", ".properties");
            Files.writeString(empty, "version=1\nsequence.allfonts=default\n");
            System.setProperty(CONFIGURATION_PROPERTY, empty.toString());
        } catch (IOException e) {
            throw new WorkFailedException("A temporary file could not be written: " + e.getMessage(), e);
        }
    }
}
