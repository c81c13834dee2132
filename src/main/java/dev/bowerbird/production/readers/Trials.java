package dev.bowerbird.production.readers;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.audience.Table;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads headline tests in the columns of the Upworthy Research Archive. */
final class Trials {
    private static final int MOST_MEGABYTES = 32;
    private static final List<String> COLUMNS =
            List.of("test_id", "created_at", "headline", "image_id", "impressions", "clicks");

    // The archive's authors found that a cache skewed who saw which arm between these days.
    private static final LocalDate FIRST_FAULTY_DAY = LocalDate.of(2013, 6, 25);
    private static final LocalDate LAST_FAULTY_DAY = LocalDate.of(2014, 1, 10);

    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^a-z0-9]");

    private record Row(String test, String image, LocalDate day, Trial.Arm arm) {}

    /** Leads from each test towards the first test of its story. */
    private final Map<String, String> earlier = new HashMap<>();

    private Trials() {}

    /** Those with two or more different headlines, in the order of their ids. */
    static List<Trial> read(Path file) {
        try {
            return new Trials().among(rows(Table.text(Download.of(file, MOST_MEGABYTES))));
        } catch (BadInputException e) {
            throw new BadInputException("%s cannot be read: %s".formatted(file, e.getMessage()), e);
        }
    }

    private List<Trial> among(List<Row> rows) {
        List<List<Row>> groups = rows.stream()
                .filter(row ->
                        row.arm().impressions() > 0 && !row.arm().headline().isEmpty())
                .collect(Collectors.groupingBy(
                        row -> row.test() + "\n" + row.image(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> arms(group).size() > 1)
                .toList();
        Map<String, String> testsByHeadline = new HashMap<>();
        groups.stream()
                .flatMap(List::stream)
                .forEach(row -> link(row.test(), testsByHeadline.computeIfAbsent(letters(row.arm()), _ -> row.test())));
        return groups.stream()
                .map(group -> new Trial(
                        story(group.getFirst().test()), isSound(group.getFirst().day()), arms(group)))
                .toList();
    }

    private static List<Trial.Arm> arms(List<Row> group) {
        return List.copyOf(group.stream()
                .map(Row::arm)
                .collect(Collectors.toMap(Trial.Arm::headline, arm -> arm, Trial.Arm::plus, TreeMap::new))
                .values());
    }

    private static String letters(Trial.Arm arm) {
        return NOT_ALPHANUMERIC.matcher(arm.headline().toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private void link(String test, String other) {
        SortedSet<String> stories = new TreeSet<>(List.of(story(test), story(other)));
        if (stories.size() > 1) {
            earlier.put(stories.last(), stories.first());
        }
    }

    private String story(String test) {
        String first = test;
        for (String next = earlier.get(first); next != null; next = earlier.get(first)) {
            first = next;
        }
        return first;
    }

    private static boolean isSound(LocalDate day) {
        return day.isBefore(FIRST_FAULTY_DAY) || day.isAfter(LAST_FAULTY_DAY);
    }

    private static List<Row> rows(String text) {
        Table table = Table.under(text, cells -> names(cells).containsAll(COLUMNS))
                .orElseThrow(() -> new BadInputException(
                        "it has no header with the columns %s. Add one.".formatted(String.join(", ", COLUMNS))));
        List<String> header = names(table.header());
        return table.rows().stream()
                .map(row -> row(row.line(), name -> row.cell(header.indexOf(name))))
                .toList();
    }

    private static List<String> names(List<String> header) {
        return header.stream()
                .map(name -> name.replace("\"", "").strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Row row(int line, UnaryOperator<String> cell) {
        try {
            int impressions = Integer.parseInt(cell.apply("impressions"));
            int clicks = Integer.parseInt(cell.apply("clicks"));
            if (clicks < 0 || clicks > impressions) {
                throw new BadInputException(
                        "line %d has %d clicks from %d impressions. Mend it.".formatted(line, clicks, impressions));
            }
            LocalDate day = LocalDate.parse(cell.apply("created_at").replaceFirst("[T ].*", ""));
            Trial.Arm arm = new Trial.Arm(cell.apply("headline"), impressions, clicks);
            return new Row(cell.apply("test_id"), cell.apply("image_id"), day, arm);
        } catch (NumberFormatException | DateTimeParseException e) {
            throw new BadInputException(
                    "line %d needs whole numbers of impressions and clicks, and a date such as 2014-03-15. Mend it."
                            .formatted(line),
                    e);
        }
    }
}
