package dev.bowerbird.evolution.gate;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.genome.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The log only grows, and a proposal adds its own entry and nothing else. A person may word that entry freely. */
final class LogRules {
    static final String REWRITTEN =
            "Past entries cannot be changed. Restore the log, and add the new entry at its end, under its own heading.";

    private static final Pattern OUTCOME = Pattern.compile(
            "(?im)^[^\\p{L}\\v]*+(?:actual |observed )?(?:outcome (?:of|for) |(?:outcome|result)s?[*_ ]*+(?::|$))\\P{L}*+(.*)");
    private static final Pattern STILL_OPEN = Pattern.compile(
            "(?i)|(?:pending|unknown|not (?:yet|known)|none|tbd|n/a|to be|awaiting|the harness)\\b\\D*");
    private static final Pattern PARENT = Pattern.compile("(?im)^[^\\p{L}\\v]*+parent\\W{1,9}([\\w-]+)");

    private LogRules() {}

    /** What was added at the end. Empty when anything before the end has changed. */
    static Optional<String> appended(ExperimentsLog before, ExperimentsLog after) {
        String old = before.text().replace("\r\n", "\n").stripTrailing();
        String now = after.text().replace("\r\n", "\n");
        if (!now.startsWith(old)) {
            return Optional.empty();
        }
        String added = now.substring(old.length());
        boolean ownLine = old.isEmpty() || added.lines().limit(1).allMatch(String::isBlank);
        boolean pastKept =
                begins(after.experiments(), before.experiments()) && begins(after.outcomes(), before.outcomes());
        return ownLine && pastKept ? Optional.of(added) : Optional.empty();
    }

    static List<String> entry(Experiment experiment, Manifest child) {
        List<String> faults = new ArrayList<>();
        if (!experiment.variant().equals(child.id())) {
            faults.add(
                    "The entry is for \"%s\", and the new variant is %s.".formatted(experiment.variant(), child.id()));
        }
        if ((child.parent() != null && !experiment.parent().equals(child.parent()))
                || !Objects.equals(experiment.crossedWith(), child.crossedWith())) {
            faults.add("The entry names other parents than the manifest does.");
        }
        if (experiment.change().isEmpty() || experiment.hypothesis().isEmpty()) {
            faults.add("The entry needs a change and a hypothesis.");
        }
        if (Double.isNaN(experiment.predictedEffect()) || Math.abs(experiment.predictedEffect()) > 1) {
            faults.add("The predicted effect must be from -1 to +1, where 0.01 is one point of fitness.");
        } else if (new ExperimentsLog("").with(experiment).experiments().size() != 1) {
            faults.add("The log could not read the entry back. Check its date.");
        }
        return faults;
    }

    /** For text that was added to the log along with that child. */
    static List<String> addition(String added, Manifest child, Elders elders) {
        Optional<String> unreadable = FileRules.text(added);
        if (unreadable.isPresent()) {
            return List.of(unreadable.get());
        }
        ExperimentsLog log = new ExperimentsLog(added);
        if (!log.outcomes().isEmpty() || claimsAnOutcome(added)) {
            return List.of("It states an outcome, which only the harness may add, once there are results.");
        }
        if (!isOneEntry(log, child.id(), elders)) {
            return List.of("It must add one entry, which names %s, and no other.".formatted(child.id()));
        }
        boolean otherParent = PARENT.matcher(added)
                .results()
                .map(match -> match.group(1))
                .anyMatch(id ->
                        elders.names().contains(id) && !Lineage.named(child).contains(id));
        if (otherParent) {
            return List.of("The entry names other parents than the manifest does.");
        }
        return log.experiments().stream()
                .filter(experiment -> isInTheStudiosForm(experiment, child))
                .flatMap(experiment -> entry(experiment, child).stream())
                .toList();
    }

    static boolean isInTheStudiosForm(Experiment experiment, Manifest child) {
        return experiment.variant().equals(child.id())
                && !experiment.parent().isEmpty()
                && !experiment.change().isEmpty()
                && !experiment.hypothesis().isEmpty();
    }

    private static boolean isOneEntry(ExperimentsLog added, String child, Elders elders) {
        List<String> titles = added.text()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("## "))
                .map(line -> line.substring("## ".length()).strip())
                .filter(title -> names(title, child) || elders.names().stream().anyMatch(id -> names(title, id)))
                .toList();
        return names(added.text(), child)
                && titles.size() <= 1
                && titles.stream().noneMatch(elders.names()::contains)
                && added.experiments().stream().allMatch(experiment -> names(experiment.variant(), child));
    }

    private static boolean claimsAnOutcome(String added) {
        return OUTCOME.matcher(added)
                .results()
                .anyMatch(match -> match.group().matches("(?s).*\\d.*")
                        || !STILL_OPEN.matcher(match.group(1)).matches());
    }

    private static boolean names(String text, String id) {
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(id) + "(?![\\w-])")
                .matcher(text)
                .find();
    }

    private static boolean begins(List<?> whole, List<?> start) {
        return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
    }
}
