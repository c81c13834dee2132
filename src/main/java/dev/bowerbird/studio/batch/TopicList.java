package dev.bowerbird.studio.batch;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Words;
import dev.bowerbird.ideas.Topics;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.signals.audience.Table;
import java.net.URI;
import java.net.URISyntaxException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads topics as people list them: one on each line, or in a table with any separator. */
public final class TopicList {
    public static final int MOST_TOPICS = 500;

    private static final Pattern MARK = Pattern.compile("^(?:[-*+•]|\\d{1,3}[.)])\\h+(?:\\[[ xX]]\\h+)?");
    private static final Pattern NO_TOPIC = Pattern.compile("#+\\h.*|//.*|.*:|(?i:sep=.)|[^\\p{L}\\p{N}]*");

    /** A comma that a space follows is a sentence's. */
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\t;|]|,(?=\\S)(?!\\d{3}\\b)");

    /** A spreadsheet's last row may add up the lengths. */
    private static final Pattern SUM = Pattern.compile("(?iu)(?:(?:grand |sub)?totals?|sum|summe|gesamt):?");

    /** How people and spreadsheets write that a cell has no value. */
    private static final Pattern NO_VALUE = Pattern.compile("(?i)#?n/?a|none|null|nan|[-–—]");

    private enum Column {
        TOPIC("topics?|subjects?|ideas?|questions?|keywords?|themen|thema|temas?|sujets?"),
        TITLE("title|titel|titre|título|name"),
        FORMAT("format|type|kind|category"),
        SECONDS("seconds|secs?|length|duration"),
        ASPECT("aspect|aspect ratio|ratio|shape|orientation"),
        DATE("date|day|publish date|datum|fecha"),
        SOURCE("source|source url|url|link");

        private final Pattern names;

        Column(String names) {
            this.names = Pattern.compile("(?iu)(?:video )?(?:" + names + ")");
        }

        boolean isHeadedBy(String cell) {
            return names.matcher(cell.replaceAll("\\(.*\\)|[\"*:_]", " ").strip())
                    .matches();
        }

        /** A setting's cell without full-width forms, a full stop at its end or a mark for no value. */
        String plain(String cell) {
            if (this == TOPIC || this == TITLE) {
                return cell;
            }
            if (NO_VALUE.matcher(cell).matches()) {
                return "";
            }
            return this == SOURCE
                    ? cell
                    : Normalizer.normalize(cell, Normalizer.Form.NFKC).replaceFirst("\\.$", "");
        }
    }

    private TopicList() {}

    /** In the list's order, each once. Throws {@link BadInputException}, naming the line, for a row that cannot be used. */
    public static List<ListedTopic> read(String typed) {
        String text = typed.replace("\uFEFF", "");
        Map<String, ListedTopic> topics = new LinkedHashMap<>();
        table(text)
                .map(TopicList::rowsOf)
                .orElseGet(() -> linesOf(text))
                .forEach(topic -> topics.putIfAbsent(topic.key(), topic));
        if (topics.isEmpty()) {
            throw new BadInputException("The list has no topics. Put one on each line, or under a column named topic.");
        }
        if (topics.size() > MOST_TOPICS) {
            throw new BadInputException(
                    "The list has %d topics, and the limit is %d. Split it.".formatted(topics.size(), MOST_TOPICS));
        }
        return List.copyOf(topics.values());
    }

    private static Optional<Table> table(String text) {
        try {
            // A lone word may be a title above the real header, so a header of several cells is looked for first.
            return Table.under(text, cells -> cells.size() > 1 && isHeader(cells) && !isFilledOnce(cells))
                    .or(() -> Table.under(text, cells -> isHeader(cells) && isNearTheTop(cells, text)));
        } catch (BadInputException e) {
            throw new BadInputException("The list cannot be read: " + e.getMessage(), e);
        }
    }

    private static boolean isHeader(List<String> cells) {
        return cells.stream().anyMatch(cell -> Column.TOPIC.isHeadedBy(cell) || Column.TITLE.isHeadedBy(cell));
    }

    private static boolean isFilledOnce(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).count() == 1;
    }

    private static boolean isNearTheTop(List<String> cells, String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .limit(2)
                .anyMatch(line -> line.startsWith(cells.getFirst()));
    }

    private static List<ListedTopic> rowsOf(Table table) {
        List<ListedTopic> topics = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            Function<Column, String> cell = column -> table.columns(column::isHeadedBy).stream()
                    .findFirst()
                    .map(row::cell)
                    .map(column::plain)
                    .orElse("");
            String topic = cell.apply(Column.TOPIC).isEmpty() ? cell.apply(Column.TITLE) : cell.apply(Column.TOPIC);
            if (Words.count(topic) > 0
                    && !SUM.matcher(topic).matches()
                    && !row.cells().equals(table.header())) {
                topics.add(onLine(row.line(), () -> topic(topic, cell)));
            }
        }
        return topics;
    }

    private static List<ListedTopic> linesOf(String text) {
        List<String> lines = text.lines().map(String::strip).toList();
        List<String> filled =
                lines.stream().filter(line -> !NO_TOPIC.matcher(line).matches()).toList();
        List<ListedTopic> topics = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (!NO_TOPIC.matcher(line).matches()) {
                topics.addAll(onLine(index + 1, () -> inLine(line, filled.size() == 1)));
            }
        }
        return topics;
    }

    /** With no header, cells after the first are told by what they hold. A list of one line may hold many topics. */
    private static List<ListedTopic> inLine(String line, boolean alone) {
        List<String> cells = cells(line, line.matches(".*[\\t;|].*") ? "[\\t;|]" : ",(?!\\d{3}\\b)");
        Map<Column, String> known = new EnumMap<>(Column.class);
        cells.stream().skip(1).forEach(cell -> kindOf(cell).ifPresent(column -> known.putIfAbsent(column, cell)));
        if (known.size() == cells.size() - 1) {
            return List.of(topic(cells.getFirst(), column -> known.getOrDefault(column, "")));
        }
        boolean hasCells = cells(line, BETWEEN_CELLS.pattern()).size() > 1;
        if (alone && known.isEmpty() && (hasCells || (cells.size() > 2 && !line.matches(".* and .*|.*\\?")))) {
            return cells.stream().map(cell -> topic(cell, _ -> "")).toList();
        }
        if (cells(line, "[\\t|]|[;,](?=\\p{L})").size() > 1) {
            throw new BadInputException(
                    "It has several cells. Begin the list with a header, such as: topic,format,seconds,aspect,date");
        }
        return List.of(topic(unquoted(line), _ -> ""));
    }

    /** A separator within quotation marks divides nothing. */
    private static List<String> cells(String line, String separator) {
        return Stream.of(line.split("(?:" + separator + ")(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)", -1))
                .map(cell -> unquoted(cell.strip()))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private static String unquoted(String cell) {
        return cell.matches("\"(?:[^\"]++|\"\")*+\"")
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"")
                : cell;
    }

    private static Optional<Column> kindOf(String cell) {
        if (cell.matches("(?i)https?://.*")) {
            return Optional.of(Column.SOURCE);
        }
        if (Dates.read(cell).isPresent() && cell.matches("\\d{4}-.*")) {
            return Optional.of(Column.DATE);
        }
        if (passes(() -> Aspect.parse(cell))) {
            return Optional.of(Column.ASPECT);
        }
        if (passes(() -> VideoSpec.parse(null, cell))) {
            return Optional.of(Column.SECONDS);
        }
        return passes(() -> Category.named(cell)) ? Optional.of(Column.FORMAT) : Optional.empty();
    }

    private static ListedTopic topic(String words, Function<Column, String> cell) {
        String format = cell.apply(Column.FORMAT);
        String aspect = cell.apply(Column.ASPECT);
        // To many people a video's format is its shape.
        boolean shapeAsFormat = aspect.isEmpty() && passes(() -> Aspect.parse(format));
        String date = cell.apply(Column.DATE);
        Category category = format.isEmpty() || shapeAsFormat ? null : Category.named(format);
        if (category == Category.OWN_SCRIPT) {
            throw new BadInputException("A script is no topic. Send it with: bowerbird run --script FILE");
        }
        URI page = page(cell.apply(Column.SOURCE));
        if (page != null && category != null && category != Category.EXPLAINER) {
            throw new BadInputException("Only an explainer is made from a web page. Remove the source or the format.");
        }
        return new ListedTopic(
                Topics.admit(MARK.matcher(words).replaceFirst("")),
                category,
                VideoSpec.parse(shapeAsFormat ? format : aspect, cell.apply(Column.SECONDS)),
                date.isEmpty() ? null : Dates.parse(date),
                page);
    }

    private static @Nullable URI page(String address) {
        if (address.isEmpty()) {
            return null;
        }
        try {
            URI page = new URI(address);
            if (page.getHost() != null && address.matches("(?i)https?://.*")) {
                return page;
            }
        } catch (URISyntaxException e) {
            throw new BadInputException("The source is not a valid web address. Copy it from the browser again.", e);
        }
        throw new BadInputException(
                "The source must begin with https:// or http://. For a file in the library, leave it empty.");
    }

    private static boolean passes(Supplier<?> reading) {
        try {
            return reading.get() != null;
        } catch (BadInputException notThat) {
            return false;
        }
    }

    private static <T> T onLine(int line, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw new BadInputException("Line %d of the list: %s".formatted(line, e.getMessage()), e);
        }
    }
}
