package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.Tidbits.Tidbit;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.Blanks;
import dev.bowerbird.production.formats.trivia.Lists;
import dev.bowerbird.production.formats.trivia.Selections;
import dev.bowerbird.production.writing.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Makes quizzes of an article's own sentences, by asking for their amounts, years and names. */
final class BuiltInQuizzes {
    private record Asked(Tidbit fact, Puzzle puzzle) {}

    private final Tidbits tidbits = new Tidbits();

    /** No two share a fact. */
    List<Prospect> prospects(Article article) {
        List<Asked> left = new ArrayList<>(asked(article, tidbits.in(article, _ -> true), 0));
        List<Prospect> prospects = new ArrayList<>();
        for (List<Asked> quiz = next(left); quiz.size() >= Puzzle.FEWEST; quiz = next(left)) {
            left.removeAll(quiz);
            prospects.add(Lists.prospect(
                    Selections.topic(
                            Category.QUIZ, article, quiz.getFirst().puzzle().question()),
                    quiz.stream().map(Asked::fact).toList()));
        }
        return prospects;
    }

    /** With each question as the opening in turn, the shortest first; then the same without their last. */
    List<Draft> scripts(Writer.Order order) {
        Article article = Lists.articleOf(order.assignment());
        List<Puzzle> puzzles =
                next(asked(
                                article,
                                Lists.factsOf(order.assignment(), tidbits),
                                order.assignment().seed()))
                        .stream()
                        .map(Asked::puzzle)
                        .sorted(Comparator.comparingInt(
                                puzzle -> puzzle.question().length()))
                        .toList();
        String label = "A quiz on " + Selections.subjectOf(article);
        List<Draft> scripts = new ArrayList<>();
        for (int length = puzzles.size(); length >= Puzzle.FEWEST; length--) {
            for (int first = 0; first < puzzles.size(); first++) {
                List<Puzzle> ordered = new ArrayList<>(puzzles);
                ordered.addFirst(ordered.remove(first));
                scripts.add(Puzzle.quiz(Lists.title(label, ordered.getFirst().question()), ordered.subList(0, length)));
            }
        }
        return scripts;
    }

    /** The most appealing first. Nobody should play a game about deaths. */
    private static List<Asked> asked(Article article, List<Tidbit> facts, long seed) {
        WrongOptions wrong = new WrongOptions(article);
        return facts.stream()
                .filter(fact -> !fact.grave())
                .sorted(Comparator.comparingDouble(Tidbit::appeal).reversed())
                .flatMap(fact -> puzzle(fact, wrong, seed).map(puzzle -> new Asked(fact, puzzle)).stream())
                .toList();
    }

    private static Optional<Puzzle> puzzle(Tidbit fact, WrongOptions wrong, long seed) {
        return Blanks.in(fact)
                .flatMap(blank -> wrong.around(blank, fact.citation(), seed)
                        .map(options -> new Puzzle(
                                Lists.announced(fact, blank.question()),
                                options,
                                options.indexOf(WrongOptions.bare(blank.answer())),
                                fact.text() + ".",
                                "",
                                fact.citation())));
    }

    /** Three, unless a fourth would be left over with too few for a quiz of its own. */
    private static List<Asked> next(List<Asked> left) {
        int wanted = left.size() % Puzzle.FEWEST == 0 ? Puzzle.FEWEST : Puzzle.MOST;
        List<Asked> quiz = new ArrayList<>();
        for (Asked candidate : left) {
            if (quiz.size() < wanted && quiz.stream().noneMatch(taken -> clash(taken, candidate))) {
                quiz.add(candidate);
            }
        }
        return quiz;
    }

    private static boolean clash(Asked one, Asked other) {
        return Lists.echoes(one.fact(), other.fact()) || givesAway(one, other) || givesAway(other, one);
    }

    private static boolean givesAway(Asked one, Asked other) {
        return ModelDrafts.says(
                one.fact().text(), other.puzzle().options().get(other.puzzle().right()));
    }
}
