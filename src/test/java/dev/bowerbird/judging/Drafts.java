package dev.bowerbird.judging;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Line.Role;
import dev.bowerbird.judging.grounding.ClaimJudge;
import dev.bowerbird.judging.grounding.Sources;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.providers.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A sound script with its source, and ways to spoil it. */
public final class Drafts {
    public static final String PASSAGE = """
            An octopus has three hearts. Two of them pump blood through the gills, while the third drives it round the \
            body. That third heart stops whenever the animal swims, which tires it quickly. The blood is blue because it \
            carries oxygen on copper. Its arms bear 2,240 suckers and hold 0.35 billion neurons.""";
    public static final Citation CITATION = new Citation("octopus.txt", "p1", "An octopus has three hearts.");
    public static final Case CASE = matter(Category.EXPLAINER, "en", List.of());
    public static final Draft GOOD = script(
            "An octopus stops a heart to swim.",
            "It has three hearts, and two of them serve only the gills.",
            "The third drives blue blood round the rest of the body.",
            "But that one shuts down whenever the animal jets away.",
            "A short dash leaves it worn out.",
            "So an octopus would rather crawl, and keep every heart beating.");

    private Drafts() {}

    public static Case matter(Category category, String language, List<Draft> recent) {
        Map<String, String> sources = Map.of("p1", PASSAGE, "p2", "Squid have ten limbs.");
        return new Case(
                "Octopus hearts", category, Angle.QUICK_TAKE, language, "sea life", "Be calm.", sources, recent);
    }

    /** Its claims judge has the passage, and whatever local models these models have. */
    public static Jury jury(JudgingSettings settings, Models models) {
        Article article = new Article("octopus.txt", "Octopus", List.of(new Passage("p1", "", PASSAGE)));
        return new Jury(settings, new ClaimJudge(new Sources.Text(article, List.of()), "en", models), models);
    }

    /** A hook, beats and a payoff, each citing the passage. */
    public static Draft script(String... texts) {
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index < texts.length; index++) {
            Role role = index == 0 ? Role.HOOK : index == texts.length - 1 ? Role.PAYOFF : Role.BEAT;
            lines.add(new Line(role, texts[index], List.of(CITATION), null));
        }
        return new Draft("Octopus hearts", "cause-and-effect", lines);
    }

    /** The good script with other words in one line, counting from 1. */
    public static Draft saying(int number, String text) {
        Line old = GOOD.lines().get(number - 1);
        return with(number, new Line(old.role(), text, old.citations(), null));
    }

    public static Draft with(int number, Line line) {
        List<Line> lines = new ArrayList<>(GOOD.lines());
        lines.set(number - 1, line);
        return new Draft(GOOD.title(), GOOD.shape(), lines);
    }

    public static Draft citing(List<Citation> citations) {
        List<Line> lines = GOOD.lines().stream()
                .map(line -> new Line(line.role(), line.text(), citations, null))
                .toList();
        return new Draft(GOOD.title(), GOOD.shape(), lines);
    }
}
