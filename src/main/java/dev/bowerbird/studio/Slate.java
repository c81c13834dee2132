package dev.bowerbird.studio;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.ideas.Agenda;
import dev.bowerbird.ideas.Novelty;
import dev.bowerbird.ideas.Pitch;
import dev.bowerbird.ideas.Suppression;
import dev.bowerbird.ideas.Taste;
import dev.bowerbird.ideas.Topics;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lesson;
import dev.bowerbird.item.Shaping;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Spend;
import dev.bowerbird.item.Work;
import dev.bowerbird.signals.Signal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A day's empty slots as they are being filled, and the record of why. Used by one step at a time. */
final class Slate {
    private static final int MOST_SIGNALS_REPORTED = 40;

    private record Taken(Slot slot, Idea idea, List<Lesson> lessons) {}

    private final Day day;
    private final ChannelHistory history;
    private final Senses.Sensing sensing;
    private final Suppression suppression;
    private final Likeness likeness;
    private final Taste taste;
    private final int wanted;
    private final Instant now;
    private final Set<String> covered;
    private final List<Taken> taken = new ArrayList<>();
    private final List<CycleReport.Considered> considered = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private String whyNoSource = "";

    Slate(
            Day day,
            ChannelHistory history,
            Senses.Sensing sensing,
            Suppression suppression,
            Likeness likeness,
            int wanted,
            Instant now) {
        this.day = day;
        this.history = history;
        this.sensing = sensing;
        this.suppression = suppression;
        this.likeness = likeness;
        // What the owner asked for is not ranked.
        this.taste = new Taste(
                history.choices(), sensing.past(), day.request().namesASubject() ? Likeness.OF_WORDS : likeness);
        this.wanted = wanted;
        this.now = now;
        this.covered = new HashSet<>(history.covered());
    }

    Day day() {
        return day;
    }

    ChannelHistory history() {
        return history;
    }

    Senses.Sensing sensing() {
        return sensing;
    }

    Suppression suppression() {
        return suppression;
    }

    Novelty novelty() {
        return new Novelty(history.recentTopics(), sensing.past(), likeness);
    }

    Taste.Draws draws() {
        return taste.draw(Hashes.seed(day.request().seed(), day.channel().id(), day.date()));
    }

    int empty() {
        return wanted - taken.size();
    }

    Set<String> covered() {
        return Set.copyOf(covered);
    }

    /** The library's signals that no slot has taken. */
    List<Signal.Uncovered> shelved() {
        return sensing.library().uncovered().stream()
                .filter(signal -> Collections.disjoint(signal.prospect().covers(), covered))
                .toList();
    }

    boolean hasTopic(String topic) {
        return Stream.concat(history.ideasOfToday().stream(), taken.stream().map(Taken::idea))
                .anyMatch(idea -> idea.topic().equalsIgnoreCase(topic));
    }

    void take(Idea idea, String why) {
        take(idea, why, List.of());
    }

    /** With the lessons that the model had which pitched it. */
    void take(Idea idea, String why, List<Lesson> lessons) {
        Slot slot = new Slot(day.channel().id(), day.date(), history.nextIndex() + taken.size());
        taken.add(new Taken(slot, idea, lessons));
        covered.addAll(idea.covers());
        considered.add(new CycleReport.Considered(
                idea.topic(), idea.category(), idea.angle(), idea.signal(), idea.standing(), slot.id(), why));
    }

    void pass(Agenda.Ranked ranked, String why) {
        Pitch pitch = ranked.pitch();
        considered.add(new CycleReport.Considered(
                pitch.topic(), pitch.category(), pitch.angle(), pitch.signal().source(), ranked.standing(), null, why));
    }

    void note(String note) {
        notes.add(note);
    }

    void lacksSource(String why) {
        whyNoSource = (whyNoSource + " " + why).strip();
    }

    String whyNoSource() {
        return whyNoSource;
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    /** The variants are dealt last, so that they share exactly the slots that found an idea. */
    List<Item> items() {
        List<Commission> terms = day.commissions(taken.stream().map(Taken::slot).toList(), history.today());
        return IntStream.range(0, taken.size())
                .mapToObj(index -> Item.begin(
                                taken.get(index).slot(),
                                terms.get(index)
                                        .with(day.specFor(
                                                taken.get(index).idea().category())),
                                taken.get(index).idea(),
                                now)
                        .with(Work.NONE.shapedBy(
                                Shaping.ofTheIdea(taken.get(index).lessons()))))
                .toList();
    }

    CycleReport report() {
        Map<String, Long> counts = sensing.signals().stream()
                .collect(Collectors.groupingBy(Signal::source, TreeMap::new, Collectors.counting()));
        return new CycleReport(
                day.providers().describe(),
                counts.entrySet().stream()
                        .map(count -> new CycleReport.Count(count.getKey(), count.getValue()))
                        .toList(),
                sensing.signals().stream()
                        .limit(MOST_SIGNALS_REPORTED)
                        .map(signal ->
                                new CycleReport.Heard(signal.source(), Topics.admit(signal.topic()), signal.strength()))
                        .toList(),
                considered,
                suppression.listed(),
                taste.arms(),
                Spend.NOTHING);
    }
}
