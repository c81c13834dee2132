package dev.bowerbird.library.reading;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.library.Article;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Document;

/** Reads the library's documents into passages of plain prose. */
public final class Articles {
    public static final int MAX_TEXT_MEGABYTES = 10;
    public static final int MAX_PDF_MEGABYTES = 100;

    public static final List<String> TEXT_EXTENSIONS = List.of("md", "markdown", "txt", "text", "html", "htm");

    private Articles() {}

    public static boolean reads(Path file) {
        return TEXT_EXTENSIONS.contains(extensionOf(file)) || extensionOf(file).equals("pdf");
    }

    /**
     * Reads a document in the format that its extension names.
     *
     * @param libraryPath the file's path within the library, which names it in citations and messages
     * @throws BadInputException if the file cannot be read or holds no prose
     */
    public static Article read(Path file, String libraryPath) {
        try {
            Outline outline = outlineOf(file);
            if (outline.passages().isEmpty()) {
                throw new UnreadableException("has no paragraphs of prose. Add some, or take it out of the library.");
            }
            String title = outline.title().orElseGet(() -> FileTitles.of(libraryPath, outline.passages()));
            return new Article(libraryPath, title, outline.passages(), outline.tables());
        } catch (UnreadableException unreadable) {
            throw new BadInputException(libraryPath + " " + unreadable.getMessage(), unreadable);
        } catch (CharacterCodingException notUtf8) {
            throw new BadInputException(libraryPath + " is not UTF-8 text. Save it again as UTF-8.", notUtf8);
        } catch (IOException failure) {
            throw new BadInputException(
                    libraryPath + " cannot be opened. Check that it exists and that you may read it.", failure);
        }
    }

    /**
     * Reads a web page that was fetched. The message of a {@link BadInputException} is worded to follow the address.
     *
     * @param address names it in citations
     */
    public static Article ofPage(Document page, String address) {
        return fetched(address, () -> HtmlReader.read(page));
    }

    /** As {@link #ofPage}, for the format that the extension names. The charset counts for text and Markdown. */
    public static Article ofBytes(byte[] bytes, String extension, Charset charset, String address) {
        return fetched(address, () -> {
            try (Scratch scratch = Scratch.create()) {
                Path file = scratch.resolve("fetched." + extension);
                return outlineOf(
                        extension.equals("pdf")
                                ? Files.write(file, bytes)
                                : Files.writeString(file, charset.newDecoder().decode(ByteBuffer.wrap(bytes))));
            }
        });
    }

    private interface Reading {
        Outline outline() throws IOException;
    }

    private static Article fetched(String address, Reading reading) {
        try {
            Outline outline = reading.outline();
            if (outline.passages().isEmpty()) {
                throw new UnreadableException("has no paragraphs of prose.");
            }
            String title = outline.title().orElseGet(() -> FileTitles.of(address, outline.passages()));
            return new Article(address, title, outline.passages(), outline.tables());
        } catch (UnreadableException unreadable) {
            // The advice that follows the first sentence is for a file of one's own.
            String fault = String.valueOf(unreadable.getMessage()).split("(?<=\\.) ", 2)[0];
            throw new BadInputException("it " + fault + " Give another page.", unreadable);
        } catch (CharacterCodingException garbled) {
            throw new BadInputException("it is not text in the encoding that it declares. Give another page.", garbled);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Outline outlineOf(Path file) throws IOException {
        String extension = extensionOf(file);
        checkSize(Files.size(file), extension.equals("pdf") ? MAX_PDF_MEGABYTES : MAX_TEXT_MEGABYTES);
        return switch (extension) {
            case "md", "markdown" -> MarkdownReader.read(textOf(file));
            case "txt", "text" -> TextReader.read(textOf(file));
            case "html", "htm" -> HtmlReader.read(file);
            case "pdf" -> PdfReader.read(file);
            default -> throw new UnreadableException("is not a document. Save it as Markdown, text, HTML or PDF.");
        };
    }

    private static void checkSize(long bytes, int maxMegabytes) throws UnreadableException {
        if (bytes == 0) {
            throw new UnreadableException("is empty. Fill it, or take it out of the library.");
        }
        if (bytes > maxMegabytes * 1_000_000L) {
            throw new UnreadableException(
                    "has " + bytes + " bytes, over the limit of " + maxMegabytes + " MB. Split it into smaller files.");
        }
    }

    private static String textOf(Path file) throws IOException {
        String text = Files.readString(file);
        if (text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
