package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.formats.Boards;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.formats.trivia.ByRules;
import dev.bowerbird.production.formats.trivia.Selections;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import dev.bowerbird.signals.Signal;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Questions from the library, each with its options, a timer and a reveal. */
@Singleton
public class QuizFormat implements Format {
    private static final int FEWEST_AFTER_AN_EDIT = 2;

    private final BuiltInQuizzes builtIn = new BuiltInQuizzes();
    private final Selections selections;

    public QuizFormat(StudioFolder studio, ExplainerWriter explainers) {
        this.selections = new Selections(Category.QUIZ, studio, explainers, builtIn::prospects);
    }

    @Override
    public Category category() {
        return Category.QUIZ;
    }

    @Override
    public Optional<String> obstacle(Surroundings surroundings) {
        return Selections.obstacle(surroundings);
    }

    @Override
    public List<Signal.Offer> offers(Surroundings surroundings, Demand demand) {
        return selections.offers(surroundings, demand);
    }

    @Override
    public Writer writer(Models models) {
        return models.bound(Role.WRITER) ? new ModelQuizWriter(models) : new ByRules(builtIn::scripts);
    }

    /** The backdrop zooms in for a question and back out for its answer, so that the cut between them is not seen. */
    @Override
    public Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        List<Scene> scenes = new ArrayList<>();
        for (Line line : draft.lines()) {
            Drawing.Quiz quiz =
                    quizOf(line).numbered(scenes.size() / 2 + 1, draft.lines().size() / 2);
            scenes.add(new Scene(
                    line.text(),
                    null,
                    quiz.revealed() ? Motion.ZOOM_OUT : Motion.ZOOM_IN,
                    quiz.revealed() ? Puzzle.REVEAL_SECONDS : null,
                    quiz,
                    Boards.overlays(assignment, line)));
        }
        return Boards.steady(usual).withScenes(scenes);
    }

    @Override
    public Optional<String> refusal(Edit edit, Draft before) {
        List<Line> lines = edit.applyTo(before).lines();
        if (!edit.pictures().isEmpty()) {
            return Optional.of("A quiz shows its questions, and no pictures.");
        }
        if (lines.size() < Math.min(2 * FEWEST_AFTER_AN_EDIT, before.lines().size()) || !inPairs(lines)) {
            return Optional.of("Remove a question together with its answer, and keep at least two.");
        }
        return lines.stream().allMatch(line -> keepsItsWords(line) || wasThere(line, before))
                ? Optional.empty()
                : Optional.of(
                        "A question and its answer were checked together with the options, so they stay as they are. Change what follows an answer, remove the question, or ask for a tweak.");
    }

    private static boolean wasThere(Line line, Draft before) {
        return before.lines().stream()
                .anyMatch(old -> old.text().equals(line.text()) && quizOf(old).equals(quizOf(line)));
    }

    private static boolean inPairs(List<Line> lines) {
        return lines.size() % 2 == 0
                && IntStream.range(0, lines.size()).allMatch(index -> {
                    Drawing.Quiz quiz = quizOf(lines.get(index));
                    return quiz.revealed() == (index % 2 == 1)
                            && quiz.question()
                                    .equals(quizOf(lines.get(index ^ 1)).question());
                });
    }

    private static boolean keepsItsWords(Line line) {
        Drawing.Quiz quiz = quizOf(line);
        return quiz.revealed()
                ? (line.text() + " ").startsWith(quiz.spokenAnswer() + " ")
                : line.text().equals(quiz.question());
    }

    private static Drawing.Quiz quizOf(Line line) {
        return (Drawing.Quiz) Objects.requireNonNull(line.drawing());
    }
}
