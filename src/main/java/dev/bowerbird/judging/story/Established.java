package dev.bowerbird.judging.story;

import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.production.story.Episode;
import java.util.List;

/**
 * Something that an episode must not contradict.
 *
 * @param source the canon's file, or an earlier episode in words
 * @param lasting true of the canon; what an episode told may have changed since
 */
record Established(String source, String text, boolean lasting) {
    static List<Established> ofTheCanon(Episode episode) {
        return episode.canon().statements().stream()
                .map(text -> new Established(episode.file(), text, true))
                .toList();
    }

    static List<Established> of(List<Episode.Told> episodes) {
        return episodes.stream()
                .flatMap(told -> told.lines().stream().map(line -> new Established(told.episode(), line, false)))
                .toList();
    }

    Claim against(int line, String said, Verdict verdict, String reason) {
        return new Claim(line, said, verdict, reason, source, text);
    }
}
