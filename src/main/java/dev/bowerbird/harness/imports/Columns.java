package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Digits;
import dev.bowerbird.signals.audience.DayColumn;
import dev.bowerbird.signals.audience.Table;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a table holds what. A header that occurs twice gives two columns. */
final class Columns {
    private static final int SAMPLED_CELLS = 50;

    enum Field {
        VIDEO("video", "Content"),
        TITLE("title", "Video title"),
        PUBLISHED("published", "Video publish time"),
        LENGTH("length", "Duration"),
        VIEWS("views", "Views"),
        ENGAGED("engaged", "Engaged views"),
        APV("apv", "Average percentage viewed"),
        VSA("vsa", "Stayed to watch"),
        DAY("date", "Date");

        private final String list;

        @SuppressWarnings("ImmutableEnumChecker") // It never changes once read.
        private final WordList names;

        private final String heading;

        Field(String list, String heading) {
            this.list = "columns-" + list;
            this.names = WordList.named(this.list);
            this.heading = heading;
        }

        /** As Studio has it in English. */
        String heading() {
            return heading;
        }
    }

    private final Table table;
    private final Map<Field, List<Integer>> found = new EnumMap<>(Field.class);
    private final List<String> notes = new ArrayList<>();

    Columns(Table table) {
        this.table = table;
        Stream.of(Field.values()).forEach(field -> found.put(field, table.columns(field.names::has)));
        found.put(Field.VIDEO, videoColumn().stream().toList());
        if (!has(Field.PUBLISHED) && !isByDay()) {
            List<Integer> dated = columnsMostly(DayColumn::looksLikeADate);
            found.put(Field.PUBLISHED, dated.size() == 1 ? dated : List.of());
        }
        findReworded(Field.APV);
        findReworded(Field.VSA);
    }

    /** In a language that is not listed, Studio's "(%)" still gives a header away. */
    static boolean isHeader(List<String> cells) {
        long telling = cells.stream()
                .filter(cell -> cell.chars().anyMatch(Character::isLetter)
                        && cell.chars().noneMatch(Character::isDigit))
                .filter(cell ->
                        cell.contains("(%)") || Stream.of(Field.values()).anyMatch(field -> field.names.has(cell)))
                .limit(2)
                .count();
        return telling == 2;
    }

    /** The header of the totals has the day, and one metric of any name. */
    static boolean startsWithTheDay(List<String> cells) {
        return Field.DAY.names.has(cells.getFirst());
    }

    boolean has(Field field) {
        return !of(field).isEmpty();
    }

    List<Integer> of(Field field) {
        return found.getOrDefault(field, List.of());
    }

    /** Whether it has a row for each day, as the chart and the totals of an export do. */
    boolean isByDay() {
        if (!has(Field.VIDEO)) {
            return has(Field.DAY);
        }
        List<String> videos = table.filled(of(Field.VIDEO).getFirst());
        boolean repeats = videos.stream().distinct().count() < videos.size();
        return has(Field.DAY)
                && (repeats || (has(Field.PUBLISHED) && of(Field.DAY).contains(0)));
    }

    /** What was taken on less than an exact name. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    /** The percentages that were not recognised. */
    List<String> otherPercentages() {
        return table.columns(Columns::isPercentage).stream()
                .filter(column ->
                        !of(Field.APV).contains(column) && !of(Field.VSA).contains(column))
                .map(this::heading)
                .toList();
    }

    private Optional<Integer> videoColumn() {
        List<Integer> withIds = columnsMostly(cell -> VideoIds.in(cell).isPresent());
        List<Integer> named = of(Field.VIDEO);
        // A channel's name of eleven letters looks like an id too, but is the same in every row.
        Stream<Integer> unnamed = withIds.stream()
                .filter(column -> !of(Field.TITLE).contains(column))
                .filter(column -> sample(column).stream().distinct().count() * 2
                        > sample(column).size());
        return Stream.of(named.stream().filter(withIds::contains), unnamed, named.stream())
                .flatMap(columns -> columns)
                .findFirst();
    }

    private void findReworded(Field measure) {
        if (has(measure)) {
            return;
        }
        WordList words = WordList.named(measure.list + "-words");
        List<Integer> likely = table.columns(heading -> isPercentage(heading) && words.occursIn(heading)).stream()
                .filter(column -> found.values().stream().noneMatch(taken -> taken.contains(column)))
                .toList();
        List<String> headings = likely.stream().map(this::heading).distinct().toList();
        if (headings.size() > 1) {
            throw new BadInputException("\"%s\" and \"%s\" could each be \"%s\". Give the right one that heading."
                    .formatted(headings.get(0), headings.get(1), measure.heading()));
        }
        found.put(measure, likely);
        headings.forEach(
                heading -> notes.add("The column \"%s\" was read as \"%s\".".formatted(heading, measure.heading())));
    }

    private static boolean isPercentage(String heading) {
        return Digits.plain(heading).contains("%");
    }

    private List<Integer> columnsMostly(Predicate<String> kind) {
        return IntStream.range(0, table.header().size())
                .filter(column -> {
                    List<String> cells = sample(column);
                    return !cells.isEmpty() && cells.stream().filter(kind).count() * 2 >= cells.size();
                })
                .boxed()
                .toList();
    }

    private List<String> sample(int column) {
        return table.rows().stream()
                .limit(SAMPLED_CELLS)
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private String heading(int column) {
        return PlainText.topic(table.header().get(column));
    }
}
