package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.Tidbits.Tidbit;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.Blanks;
import dev.bowerbird.production.formats.trivia.Choices;
import dev.bowerbird.production.formats.trivia.Lists;
import dev.bowerbird.production.formats.trivia.Selections;
import dev.bowerbird.production.writing.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Makes quizzes of an article's own sentences, by asking for their amounts, dates and names, or which way they go. */
final class BuiltInQuizzes {
    private record Asked(Tidbit fact, Puzzle puzzle) {
        boolean yesOrNo() {
            return puzzle.options().equals(Choices.YES_OR_NO);
        }
    }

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
        List<Puzzle> puzzles = puzzlesFor(order).stream()
                .sorted(Comparator.comparingInt(puzzle -> puzzle.question().length()))
                .toList();
        // As rivals, shorter ones would miss a length that was asked for.
        boolean whole = order.brief().lengthAsked() && order.tweak() == null;
        int fewest = whole ? Math.max(1, puzzles.size()) : Puzzle.FEWEST;
        String label = "A quiz on " + Selections.subjectOf(article);
        List<Draft> scripts = new ArrayList<>();
        for (int length = puzzles.size(); length >= fewest; length--) {
            for (int first = 0; first < puzzles.size(); first++) {
                List<Puzzle> ordered = new ArrayList<>(puzzles);
                ordered.addFirst(ordered.remove(first));
                scripts.add(Puzzle.quiz(Lists.title(label, ordered.getFirst().question()), ordered.subList(0, length)));
            }
        }
        return scripts;
    }

    private List<Puzzle> puzzlesFor(Writer.Order order) {
        Assignment assignment = order.assignment();
        Article article = Lists.articleOf(assignment);
        List<Asked> own = asked(article, Lists.factsOf(assignment, tidbits), assignment.seed());
        OptionalDouble seconds = order.brief().askedSeconds();
        if (seconds.isEmpty()) {
            return next(own).stream().map(Asked::puzzle).toList();
        }
        List<Asked> candidates = Stream.concat(
                        own.stream()
                                .sorted(Comparator.comparingDouble(
                                        each -> each.puzzle().seconds())),
                        asked(article, Lists.spareFacts(assignment, tidbits), assignment.seed()).stream())
                .toList();
        List<Puzzle> all = together(candidates, candidates.size()).stream()
                .map(Asked::puzzle)
                .toList();
        return Puzzle.filling(seconds.getAsDouble(), all);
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
                .or(() -> Choices.in(fact))
                .flatMap(blank -> wrong.around(blank, fact.citation(), seed)
                        .map(options -> new Puzzle(
                                Lists.question(fact, blank),
                                options,
                                options.indexOf(WrongOptions.bare(blank.answer())),
                                fact.text() + ".",
                                "",
                                fact.citation())));
    }

    /** Three, unless a fourth would be left over with too few for a quiz of its own. */
    private static List<Asked> next(List<Asked> left) {
        return together(left, left.size() % Puzzle.FEWEST == 0 ? Puzzle.FEWEST : Puzzle.MOST);
    }

    private static List<Asked> together(List<Asked> left, int wanted) {
        List<Asked> quiz = new ArrayList<>();
        for (Asked candidate : left) {
            if (quiz.size() < wanted && quiz.stream().noneMatch(taken -> clash(taken, candidate))) {
                quiz.add(candidate);
            }
        }
        return quiz;
    }

    /** More than one yes or no would make the quiz a toss of coins. */
    private static boolean clash(Asked one, Asked other) {
        return (one.yesOrNo() && other.yesOrNo())
                || Lists.echoes(one.fact(), other.fact())
                || givesAway(one, other)
                || givesAway(other, one);
    }

    private static boolean givesAway(Asked one, Asked other) {
        return !other.yesOrNo()
                && ModelDrafts.says(
                        one.puzzle().question(),
                        other.puzzle().options().get(other.puzzle().right()));
    }
}
