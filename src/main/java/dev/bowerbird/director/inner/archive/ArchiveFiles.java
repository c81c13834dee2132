package dev.bowerbird.director.inner.archive;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of archive/: this month's fragments, and one file for each month before. Both hold dated sections. */
final class ArchiveFiles {
    static final String FRAGMENTS = Domain.ARCHIVE.folder() + "fragments/";

    private static final Pattern MONTH_FILE = Pattern.compile("archive/\\d{4}-\\d\\d\\.md");
    private static final Pattern FRAGMENT = Pattern.compile("archive/fragments/(\\d{4}-\\d\\d)-[^/]+");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern HEADING = Pattern.compile("(?m)^(?=## )");

    private ArchiveFiles() {}

    /** Named after its last entry, so that names sort by time. */
    static MemoryNote fragment(List<MemoryNote> entries, String digest, MemoryNote marker, LocalDate today) {
        String from = dayOf(entries.getFirst(), today);
        String to = dayOf(entries.getLast(), today);
        String last = entries.getLast().path().replaceAll(".*/(\\d{6})-[^/]*|.*", "$1");
        String path = "%s%s-%s-%s.md"
                .formatted(FRAGMENTS, to, last, Hashes.of(marker.text()).substring(0, 8));
        return MemoryNote.of(path, "The journal from %s to %s".formatted(from, to), section(from, to, digest))
                .with("entries", Integer.toString(entries.size()))
                .with("covers", marker.path());
    }

    static String section(String from, String to, String digest) {
        return "## %s to %s\n%s".formatted(from, to, digest);
    }

    /** One section in the place of several, over all of their dates. */
    static String joined(List<String> sections, String month, String digest) {
        List<String> dates = sections.stream()
                .flatMap(section ->
                        DATE.matcher(section.lines().findFirst().orElse("")).results())
                .map(MatchResult::group)
                .sorted()
                .toList();
        return dates.isEmpty() ? section(month, month, digest) : section(dates.getFirst(), dates.getLast(), digest);
    }

    static List<String> sectionsOf(MemoryNote file) {
        return HEADING.splitAsStream(file.text())
                .map(String::strip)
                .filter(section -> !section.isEmpty())
                .toList();
    }

    static String monthOf(MemoryNote entry, LocalDate today) {
        return dayOf(entry, today).substring(0, 7);
    }

    static String fileOf(String month) {
        return Domain.ARCHIVE.folder() + month + ".md";
    }

    /** The paths of the fragments of each month before this one. Blocks. */
    static SortedMap<String, List<String>> pastFragments(Memory memory, YearMonth now) {
        SortedMap<String, List<String>> months = new TreeMap<>();
        for (String path : memory.paths(FRAGMENTS)) {
            Matcher name = FRAGMENT.matcher(path);
            if (name.matches()) {
                months.computeIfAbsent(name.group(1), _ -> new ArrayList<>()).add(path);
            }
        }
        return months.headMap(now.toString());
    }

    /** The newest section that a model may see, also when it has been rolled up. Blocks. */
    static Optional<String> newest(Memory memory) {
        return memory.paths(Domain.ARCHIVE.folder()).stream()
                .filter(path -> MONTH_FILE.matcher(path).matches()
                        || FRAGMENT.matcher(path).matches())
                .sorted(Comparator.comparing((String path) -> path.replaceFirst(".*/", ""))
                        .reversed())
                .flatMap(path -> memory.trusted(List.of(path)).stream())
                .flatMap(file -> sectionsOf(file).reversed().stream())
                .findFirst();
    }

    private static String dayOf(MemoryNote entry, LocalDate today) {
        String date = JournalLine.dateOf(entry);
        return date.isEmpty() ? today.toString() : date;
    }
}
