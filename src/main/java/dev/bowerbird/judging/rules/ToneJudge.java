package dev.bowerbird.judging.rules;

import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.rules.Concerns.Found;
import dev.bowerbird.judging.rules.Posture.Level;
import dev.bowerbird.judging.rules.Posture.Outcome;
import dev.bowerbird.judging.rules.Spoken.Said;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scores audience fit. A blocker zeroes it, and each advisory takes 0.15. */
final class ToneJudge {
    private static final double ADVISORY = 0.15;
    private static final int EXCLAMATIONS_ALLOWED = 2;
    private static final int MOST_BLOCKERS = 5;
    private static final Pattern EXCLAMATION = Pattern.compile("[!！]");
    private static final Pattern SHOUTING = Pattern.compile("\\b\\p{Lu}{2,20} \\p{Lu}{2,20} \\p{Lu}{2,20}\\b");

    private record Finding(Level level, String note) {}

    private final List<Finding> findings = new ArrayList<>();
    private final boolean english;
    private final Posture posture;

    ToneJudge(String title, Spoken script, boolean english, Posture posture) {
        this.english = english;
        this.posture = posture;
        String text = script.lines().stream().map(Said::text).collect(Collectors.joining(" "));
        if (english) {
            boolean solar = Concerns.isSolar(title + ". " + text);
            Map<Found, String> places = new LinkedHashMap<>();
            for (Said line : script.lines()) {
                search(line.sentences(), solar).forEach(found -> places.putIfAbsent(found, "line " + line.number()));
            }
            search(Spoken.sentences(title), solar).forEach(found -> places.putIfAbsent(found, "the title"));
            places.forEach((found, place) -> findings.add(finding(found, place)));
        }
        if (EXCLAMATION.matcher(text).results().count() > EXCLAMATIONS_ALLOWED) {
            findings.add(new Finding(Level.LOUD, "Drop the exclamation marks, and let the facts surprise."));
        }
        if (SHOUTING.matcher(text).find()) {
            findings.add(new Finding(Level.LOUD, "Do not shout in capitals."));
        }
    }

    Opinion opinion() {
        Tally fit = new Tally(Dimension.AUDIENCE_FIT);
        if (!english) {
            fit.note("The rules find unsafe claims and abuse in English only. Here they checked for shouting alone.");
        }
        blockers().forEach(note -> fit.deduct(1, note));
        notes(Outcome.ADVISORY).forEach(note -> fit.deduct(ADVISORY, note));
        return Tally.opinion("tone", fit);
    }

    boolean objects() {
        return findings.stream().anyMatch(finding -> posture.on(finding.level()) != Outcome.ALLOWED);
    }

    List<String> blockers() {
        return notes(Outcome.BLOCKER).stream().limit(MOST_BLOCKERS).toList();
    }

    private List<String> notes(Outcome outcome) {
        return findings.stream()
                .filter(finding -> posture.on(finding.level()) == outcome)
                .map(Finding::note)
                .toList();
    }

    private static Stream<Found> search(List<String> sentences, boolean solar) {
        return sentences.stream().flatMap(sentence -> Concerns.in(sentence, solar).stream());
    }

    private static Finding finding(Found found, String place) {
        Concern concern = found.concern();
        return new Finding(
                concern.level(), "%s in %s %s. Cut it.".formatted(found.quote(), place, concern.complaint()));
    }
}
