package dev.bowerbird.production.writing;

import com.ibm.icu.text.BreakIterator;
import dev.bowerbird.core.Channel;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.Extract;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.skybrief.SkyBriefWriter;
import dev.bowerbird.sky.SkyEvent;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Lays a source out in extracts. */
public final class Dossiers {
    private static final int LONGEST_EXTRACT = 1500;
    private static final int WORDS_OF_A_FULL_BRIEF = 150;
    private static final int BRIEFS = 2;

    private Dossiers() {}

    public static Dossier.Text of(Article article, List<Passage> quotable, Credit credit) {
        List<Extract> extracts = new ArrayList<>();
        for (Passage passage : quotable) {
            for (String part : parts(passage.text())) {
                Citation citation = new Citation(article.file(), passage.id(), part);
                extracts.add(new Extract("p" + (extracts.size() + 1), passage.heading(), part, citation, null));
            }
        }
        return new Dossier.Text(article, credit, extracts);
    }

    public static Dossier of(SkyEvent event, LocalDate date, Channel channel, long seed) {
        Map<Citation, Line> facts = new LinkedHashMap<>();
        for (int brief = 0; brief < BRIEFS; brief++) {
            WritingBrief plain = new WritingBrief(
                    HookStyle.STATEMENT,
                    Tone.PLAIN,
                    Ending.PAYOFF,
                    WORDS_OF_A_FULL_BRIEF,
                    seed + brief,
                    Set.of(),
                    Set.of());
            if (SkyBriefWriter.write(event, date, channel.zone(), channel.place(), plain)
                    instanceof Writing.Written(Draft draft)) {
                draft.lines().stream()
                        .filter(line -> line.role() != Line.Role.WARNING
                                && !line.citations().isEmpty())
                        .forEach(line -> facts.merge(line.citations().getFirst(), line, Dossiers::joined));
            }
        }
        List<Extract> extracts = new ArrayList<>();
        facts.forEach((citation, line) -> extracts.add(
                new Extract("p" + (extracts.size() + 1), event.name(), line.text(), citation, line.drawing())));
        return new Dossier.Sky(event, date, extracts);
    }

    /** Lines with one basis make one fact. */
    private static Line joined(Line first, Line second) {
        return first.text().contains(second.text())
                ? first
                : new Line(first.role(), first.text() + " " + second.text(), first.citations(), first.drawing());
    }

    /** A long paragraph is shown in pieces, each a verbatim part of it. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
        sentences.setText(text);
        int start = 0;
        while (text.length() - start > LONGEST_EXTRACT) {
            int limit = start + LONGEST_EXTRACT;
            int end = sentences.preceding(limit) > start ? sentences.preceding(limit) : limit;
            parts.add(text.substring(start, end).strip());
            start = end;
        }
        parts.add(text.substring(start).strip());
        return parts;
    }
}
