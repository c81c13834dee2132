package dev.bowerbird.production.explainer;

import dev.bowerbird.core.Words;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Line.Role;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.Wording.Mood;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.statements.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries a script on with further facts from its article, when its own paragraphs cannot fill the length asked for. */
final class Sequel {
    /** A slower pace and longer pauses make up this much. */
    private static final double ENOUGH = 0.88;

    private static final double TOO_MUCH = 1.08;

    private final Reading reading;
    private final List<Integer> places;
    private final WritingBrief brief;

    /** @param places of the script's own paragraphs */
    Sequel(Reading reading, List<Integer> places, WritingBrief brief) {
        this.reading = reading;
        this.places = places;
        this.brief = brief;
    }

    Draft added(Draft draft) {
        List<Fact> facts = chosen(draft);
        if (facts.isEmpty()) {
            return draft;
        }
        List<Line> lines = new ArrayList<>();
        draft.lines().stream()
                .filter(line -> line.role() != Role.CLOSING)
                .forEach(line -> lines.add(line.role() == Role.PAYOFF ? as(Role.BEAT, line) : line));
        for (Fact fact : facts) {
            String turn = fact.equals(facts.getFirst()) ? turn(fact) : "";
            lines.add(beat(turn, Speech.withoutAlso(fact.lead().text()), fact.lead()));
            for (Statement next : fact.lines().subList(1, fact.lines().size())) {
                String link = next.link().word();
                lines.add(beat(
                        link,
                        link.isEmpty()
                                ? next.text()
                                : fact.source().subject().names().inMidSentence(next.phrase()),
                        next));
            }
        }
        lines.add(as(Role.PAYOFF, lines.removeLast()));
        draft.lines().stream().filter(line -> line.role() == Role.CLOSING).forEach(lines::add);
        return new Draft(draft.title(), draft.shape(), lines);
    }

    /** From the nearest paragraphs, those that follow first, and told in the article's order. */
    private List<Fact> chosen(Draft draft) {
        int words = Words.count(draft.text());
        List<Integer> nearestFirst = IntStream.range(0, reading.size())
                .boxed()
                .sorted(Comparator.comparingInt(this::distance))
                .toList();
        SortedMap<Integer, List<Fact>> byPlace = new TreeMap<>();
        List<Fact> taken = new ArrayList<>();
        for (int place : nearestFirst) {
            if (words >= ENOUGH * brief.targetWords()) {
                break;
            }
            for (Fact fact : Facts.in(reading, List.of(place), _ -> true)) {
                boolean fits = words + fact.words() <= TOO_MUCH * brief.targetWords();
                if (fits && belongs(fact, draft) && taken.stream().noneMatch(fact::echoes)) {
                    taken.add(fact);
                    byPlace.computeIfAbsent(place, _ -> new ArrayList<>()).add(fact);
                    words += fact.words();
                }
            }
        }
        return byPlace.values().stream().flatMap(List::stream).toList();
    }

    private int distance(int place) {
        return place >= places.getFirst() ? Math.max(0, place - places.getLast()) : 2 * (places.getFirst() - place);
    }

    /** It is new, needs no warning that the script lacks, and is about something that the script has named. */
    private static boolean belongs(Fact fact, Draft draft) {
        Set<String> said = new HashSet<>(Lexicon.stems(draft.title() + " " + draft.text()));
        boolean named = Stream.concat(fact.themes().stream(), fact.settings().stream())
                .anyMatch(theme -> said.containsAll(Lexicon.stems(theme)));
        boolean repeats = fact.lines().stream()
                .anyMatch(line -> draft.citations().stream()
                        .anyMatch(citation ->
                                citation.quote().equals(line.citation().quote())));
        boolean needsAWarning = fact.source().mentionsEclipses()
                && draft.lines().stream().noneMatch(line -> line.role() == Role.WARNING);
        return named && !repeats && !needsAWarning;
    }

    private String turn(Fact fact) {
        List<String> leads =
                Wording.nextFactLeads(
                                brief.tone(),
                                Mood.of(fact.lead().phrase(), fact.source().isGrave()))
                        .stream()
                        .filter(lead -> lead.matches(".*[.:?]"))
                        .toList();
        return leads.isEmpty() ? "" : leads.get(Math.floorMod(brief.seed(), leads.size()));
    }

    private Line beat(String lead, String words, Statement statement) {
        String text = (lead + " " + Speech.of(words, brief.tone())).strip() + ".";
        return new Line(Role.BEAT, text, List.of(statement.citation()), null);
    }

    private static Line as(Role role, Line line) {
        return new Line(role, line.text(), line.citations(), line.drawing());
    }
}
