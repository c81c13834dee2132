package dev.bowerbird.ideas;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Standing;
import dev.bowerbird.signals.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands out the day's pitches, best first. Each idea that is taken changes the standing of the rest. It blocks. */
public final class Agenda {
    private static final int MOST_SKY_BRIEFS = 2;

    // Each video from a document weakens its other passages, so that one strong article does not take the week.
    private static final double TIRED_BY_THE_WEEK = 0.85;
    private static final double TIRED_BY_THE_DAY = 0.5;

    public record Ranked(Pitch pitch, Standing standing) {}

    private static final Comparator<Ranked> BEST_FIRST = Comparator.comparing(
                    (Ranked ranked) -> isEarly(ranked.pitch()))
            .thenComparing(ranked -> !ranked.pitch().synthesized())
            .thenComparingDouble(ranked -> -ranked.standing().score());

    private record Waiting(
            Pitch pitch, double novelty, @Nullable Double affinity) {}

    private final Novelty novelty;
    private final Map<Pitch, Double> noveltyByMeaning = new HashMap<>();
    private final Taste.Draws draws;
    private final List<Idea> thisWeek;
    private final List<Idea> today;
    private final List<String> taken = new ArrayList<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /**
     * Prepares one day's ranking.
     *
     * @param novelty against recent work, today's included
     * @param thisWeek the ideas of the seven days before
     * @param today the ideas that the day already has
     */
    public Agenda(List<Pitch> pitches, Novelty novelty, Taste.Draws draws, List<Idea> thisWeek, List<Idea> today) {
        this.novelty = novelty;
        this.draws = draws;
        this.thisWeek = List.copyOf(thisWeek);
        this.today = new ArrayList<>(today);
        pitches.forEach(pitch -> waiting.add(new Waiting(pitch, novelty.of(pitch), draws.affinity(pitch.topic()))));
    }

    /** Removes the best pitch and returns it. */
    public Optional<Ranked> next() {
        Optional<Ranked> best = remaining().stream().findFirst();
        best.ifPresent(ranked -> waiting.removeIf(other -> other.pitch().equals(ranked.pitch())));
        return best;
    }

    public void dropLeads() {
        waiting.removeIf(other -> other.pitch().signal() instanceof Signal.Lead);
    }

    public void taken(Idea idea) {
        today.add(idea);
        noveltyByMeaning.replaceAll(
                (pitch, before) -> Math.min(before, novelty.byMeaning(pitch, List.of(idea.topic()))));
        taken.add(idea.topic());
        Novelty against = new Novelty(List.of(idea.topic()));
        waiting.removeIf(other -> !Collections.disjoint(other.pitch().covers(), idea.covers()));
        waiting.replaceAll(other -> new Waiting(
                other.pitch(),
                Math.min(other.novelty(), against.of(other.pitch().topic())),
                other.affinity()));
    }

    /**
     * By score. A model's pitches come before signals taken at their word, and a sky event whose ideal lead time has not
     * come is last, for a day that would otherwise have no brief.
     */
    public List<Ranked> remaining() {
        List<Ranked> byWords = waiting.stream()
                .filter(other -> other.novelty() > 0 && hasRoomFor(other.pitch()))
                .map(other -> new Ranked(other.pitch(), standing(other)))
                .sorted(BEST_FIRST)
                .toList();
        List<Ranked> shortlist = Shortlist.of(byWords, ranked -> ranked.pitch().topic(), draws);
        Set<Ranked> listed = Set.copyOf(shortlist);
        return Stream.concat(
                        shortlist.stream().map(this::understood).sorted(BEST_FIRST),
                        byWords.stream().filter(ranked -> !listed.contains(ranked)))
                .toList();
    }

    /** With what the topic's meaning adds to its standing. */
    private Ranked understood(Ranked ranked) {
        Pitch pitch = ranked.pitch();
        double byMeaning = noveltyByMeaning.computeIfAbsent(
                pitch, _ -> Math.min(novelty.byMeaning(pitch), novelty.byMeaning(pitch, taken)));
        Standing plain = ranked.standing();
        return new Ranked(
                pitch,
                new Standing(
                        plain.strength(),
                        plain.audience(),
                        Math.min(plain.novelty(), byMeaning),
                        plain.categoryDraw(),
                        plain.angleDraw(),
                        plain.affinity(),
                        pitch.category() == Category.SKY_BRIEF ? null : draws.subject(pitch.topic())));
    }

    private Standing standing(Waiting other) {
        Pitch pitch = other.pitch();
        return new Standing(
                strength(pitch.signal()),
                pitch.audience(),
                other.novelty(),
                draws.of(pitch.category(), null),
                draws.of(pitch.category(), pitch.angle()),
                other.affinity(),
                null);
    }

    private double strength(Signal signal) {
        if (signal instanceof Signal.Uncovered passages) {
            return signal.strength()
                    * Math.pow(TIRED_BY_THE_WEEK, uses(thisWeek, passages.file()))
                    * Math.pow(TIRED_BY_THE_DAY, uses(today, passages.file()));
        }
        if (signal instanceof Signal.Offer offer) {
            // So that a channel with several formats gets some of each.
            long ofItsFormat = today.stream()
                    .filter(idea -> idea.category() == offer.category())
                    .count();
            return signal.strength() * Math.pow(TIRED_BY_THE_DAY, ofItsFormat + uses(today, offer.file()));
        }
        return signal.strength();
    }

    private boolean hasRoomFor(Pitch pitch) {
        return pitch.category() != Category.SKY_BRIEF
                || uses(today, Citation.EPHEMERIS) < (isEarly(pitch) ? 1 : MOST_SKY_BRIEFS);
    }

    private static boolean isEarly(Pitch pitch) {
        return pitch.signal() instanceof Signal.Sky sky && !sky.due();
    }

    private static double uses(List<Idea> ideas, String source) {
        return ideas.stream().filter(idea -> idea.source().equals(source)).count();
    }
}
