package dev.bowerbird.evolution;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of {@code EXPERIMENTS_LOG.md}. It only ever grows: an outcome is an entry of its own, after its experiment. */
public record ExperimentsLog(String text) {
    public static final String FILE = "EXPERIMENTS_LOG.md";

    private static final String HEADING = """
            # Experiments

            Each new variant is one experiment. Entries are added at the end, and are never changed.
            """;
    private static final String OUTCOME_OF = "Outcome of ";
    private static final String REVERT_OF = "Revert of ";
    private static final Pattern FIELD = Pattern.compile("- ([A-Za-z ]+): (.*)");

    /** What the harness saw of an experiment. */
    @RegisterForReflection
    public record Outcome(String variant, LocalDate date, String result) {
        public Outcome {
            variant = Experiment.oneLine(variant);
            result = Experiment.oneLine(result);
        }
    }

    private record Section(String title, Map<String, String> fields) {
        String field(String name) {
            return fields.getOrDefault(name, "");
        }
    }

    /** A folder without a log has an empty one. */
    public static ExperimentsLog in(Path variants) throws IOException {
        Path file = variants.resolve(FILE);
        return new ExperimentsLog(Files.exists(file) ? Files.readString(file) : "");
    }

    /** An experiment as it stands in the log. */
    public static String entry(Experiment experiment) {
        String cross =
                experiment.crossedWith() == null ? "" : "- Crossed with: %s\n".formatted(experiment.crossedWith());
        return String.format(
                Locale.ROOT,
                """
                ## %s

                - Date: %s
                - Parent: %s
                %s- Change: %s
                - Hypothesis: %s
                - Predicted effect: %s
                """,
                experiment.variant(),
                experiment.date(),
                experiment.parent(),
                cross,
                experiment.change(),
                experiment.hypothesis(),
                signed(experiment.predictedEffect()));
    }

    /** A difference in fitness as the log spells it. Rounded first, so that next to nothing is not "-0.000". */
    public static String signed(double difference) {
        return String.format(Locale.ROOT, "%+.3f", Math.round(1000 * difference) / 1000.0);
    }

    public ExperimentsLog with(Experiment experiment) {
        return appending(entry(experiment));
    }

    public ExperimentsLog with(Outcome outcome) {
        return appending("""
                ## %s%s

                - Date: %s
                - Result: %s
                """.formatted(OUTCOME_OF, outcome.variant(), outcome.date(), outcome.result()));
    }

    public ExperimentsLog withRevert(String variant, LocalDate date) {
        return appending("""
                ## %s%s

                - Date: %s
                - Result: A person took it off the air.
                """.formatted(REVERT_OF, Experiment.oneLine(variant), date));
    }

    /** The day on which each reverted variant was. */
    public Map<String, LocalDate> reverts() {
        Map<String, LocalDate> reverts = new HashMap<>();
        sections().stream()
                .filter(section -> section.title().startsWith(REVERT_OF))
                .forEach(section -> date(section)
                        .ifPresent(date -> reverts.putIfAbsent(section.title().substring(REVERT_OF.length()), date)));
        return reverts;
    }

    /** Oldest first. An entry without a readable date or prediction is left out. */
    public List<Experiment> experiments() {
        return sections().stream()
                .filter(section -> !section.title().startsWith(OUTCOME_OF))
                .flatMap(section -> experiment(section).stream())
                .toList();
    }

    /** Oldest first. */
    public List<Outcome> outcomes() {
        return sections().stream()
                .filter(section -> section.title().startsWith(OUTCOME_OF))
                .flatMap(section -> date(section)
                        .map(date -> new Outcome(
                                section.title().substring(OUTCOME_OF.length()), date, section.field("Result")))
                        .stream())
                .toList();
    }

    private ExperimentsLog appending(String entry) {
        String before = text.isEmpty() ? HEADING : text;
        return new ExperimentsLog(before + (before.endsWith("\n") ? "\n" : "\n\n") + entry);
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        text.lines().map(String::strip).forEach(line -> {
            Matcher field = FIELD.matcher(line);
            if (line.startsWith("## ")) {
                sections.add(new Section(line.substring("## ".length()).strip(), new HashMap<>()));
            } else if (field.matches() && !sections.isEmpty()) {
                sections.getLast().fields().putIfAbsent(field.group(1), field.group(2));
            }
        });
        return sections;
    }

    private static Optional<Experiment> experiment(Section section) {
        String predicted = section.field("Predicted effect");
        return date(section)
                .filter(_ -> predicted.matches("[-+]?\\d{1,3}(\\.\\d+)?"))
                .map(date -> new Experiment(
                        section.title(),
                        date,
                        section.field("Parent"),
                        section.fields().get("Crossed with"),
                        section.field("Change"),
                        section.field("Hypothesis"),
                        Double.parseDouble(predicted)));
    }

    private static Optional<LocalDate> date(Section section) {
        try {
            return Optional.of(Dates.parse(section.field("Date")));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
