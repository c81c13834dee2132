package dev.bowerbird.judging.models;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.judging.Case;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the model judges are shown: bounded, and the same every time, since stored replies are found by their prompt. */
final class Exhibits {
    private static final int SHORT_TEXT = 200;
    private static final int HOOK = 400;
    private static final int STEERING = 1200;
    private static final int SCRIPT = 2400;
    private static final int PASSAGE = 1200;
    private static final int MOST_SOURCES = 10;
    private static final int RECENT_TITLES = 8;

    @RegisterForReflection
    record Opening(String opening) {}

    @RegisterForReflection
    record Brief(String topic, String angle, String language, String niche, String steering) {}

    @RegisterForReflection
    record Sourced(Brief brief, List<String> recentTitles, List<String> sources, String script) {}

    @RegisterForReflection
    record Single(Brief brief, String script) {}

    @RegisterForReflection
    record Pair(Brief brief, String first, String second) {}

    private Exhibits() {}

    static Opening opening(Draft draft) {
        return new Opening(
                Excerpt.of(draft.lines().stream().findFirst().map(Line::text).orElse(""), HOOK));
    }

    static Sourced sourced(Case matter, Draft draft) {
        List<String> titles = matter.recent().reversed().stream()
                .limit(RECENT_TITLES)
                .map(video -> Excerpt.of(video.title(), SHORT_TEXT))
                .toList();
        return new Sourced(brief(matter), titles, sources(matter, draft), script(draft));
    }

    static Single single(Case matter, Draft draft) {
        return new Single(brief(matter), script(draft));
    }

    static Pair pair(Case matter, Draft first, Draft second) {
        return new Pair(brief(matter), script(first), script(second));
    }

    private static Brief brief(Case matter) {
        return new Brief(
                Excerpt.of(matter.topic(), SHORT_TEXT),
                matter.angle().label(),
                matter.language(),
                Excerpt.of(matter.niche(), SHORT_TEXT),
                Excerpt.of(matter.steering(), STEERING));
    }

    private static String script(Draft draft) {
        return Excerpt.of(draft.asShown(), SCRIPT);
    }

    /** What the draft cites, or what it could have cited. */
    private static List<String> sources(Case matter, Draft draft) {
        Map<String, String> passages = new TreeMap<>(matter.sources());
        TreeSet<String> cited = draft.citations().stream()
                .flatMap(citation -> evidence(citation, passages))
                .collect(Collectors.toCollection(TreeSet::new));
        return (cited.isEmpty() ? passages.values() : cited)
                .stream()
                        .limit(MOST_SOURCES)
                        .map(text -> Excerpt.of(text, PASSAGE))
                        .toList();
    }

    private static Stream<String> evidence(Citation citation, Map<String, String> passages) {
        String passage = passages.get(citation.passage());
        if (passage == null) {
            return citation.source().equals(Citation.EPHEMERIS) ? Stream.of(citation.quote()) : Stream.empty();
        }
        boolean cutOut = passage.contains(citation.quote())
                && !Excerpt.of(passage, PASSAGE).contains(citation.quote());
        return Stream.of(cutOut ? citation.quote() : passage);
    }
}
