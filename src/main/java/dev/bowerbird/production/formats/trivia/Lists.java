package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Idea;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.Tidbits.Tidbit;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.List;
import java.util.Set;

/** What quizzes and countdowns share in putting facts together. */
public final class Lists {
    /** Above this likeness in words, one fact repeats or gives away another. */
    private static final double ECHO = 0.3;

    private static final int LONGEST_TITLE = 100;

    private Lists() {}

    public static boolean echoes(Tidbit one, Tidbit other) {
        return one.key().equals(other.key())
                || Similarity.jaccard(Set.copyOf(Terms.of(one.text())), Set.copyOf(Terms.of(other.text()))) > ECHO;
    }

    /** Says first what the line is about, if it does not say so itself. */
    public static String announced(Tidbit fact, String line) {
        return fact.setting().isEmpty() || line.contains(fact.setting())
                ? line
                : Lexicon.capitalised(fact.setting()) + ": " + line;
    }

    /** Its setting is not announced if that would give the answer away, or if the question names all that it is about. */
    public static String question(Tidbit fact, Blank blank) {
        String question = blank.question();
        boolean named = question.matches(".* \\p{Lu}.*") && !question.matches(".*\\b(?:the|there|some)\\b.*");
        return named || fact.setting().equals(blank.answer()) ? question : announced(fact, question);
    }

    /** A list ranks with a middling explainer, and rises with its facts. */
    public static Prospect prospect(String topic, List<Tidbit> facts) {
        double appeal = facts.stream().mapToDouble(Tidbit::appeal).average().orElse(0);
        return new Prospect(
                topic,
                Angle.ROUNDUP,
                facts.stream().map(fact -> fact.citation().passage()).distinct().toList(),
                facts.stream().map(Tidbit::key).toList(),
                1 / (1 + Math.exp(-appeal)));
    }

    /** The facts that the item was begun for, found again. */
    public static List<Tidbit> factsOf(Assignment assignment, Tidbits tidbits) {
        Idea idea = assignment.idea();
        return tidbits.in(articleOf(assignment), passage -> idea.passages().contains(passage.id())).stream()
                .filter(fact -> covers(idea, fact))
                .toList();
    }

    /** The rest of the article's facts, for a length that the item's own cannot fill. */
    public static List<Tidbit> spareFacts(Assignment assignment, Tidbits tidbits) {
        return tidbits.in(articleOf(assignment), _ -> true).stream()
                .filter(fact -> !covers(assignment.idea(), fact))
                .toList();
    }

    private static boolean covers(Idea idea, Tidbit fact) {
        return idea.covers().contains(fact.key())
                || idea.covers().contains(fact.citation().passage());
    }

    public static Article articleOf(Assignment assignment) {
        return ((Dossier.Text) assignment.dossier()).article();
    }

    /** The label and the question if both fit. */
    public static String title(String label, String question) {
        String both = label + ": " + question;
        return both.length() <= LONGEST_TITLE ? both : Excerpts.head(label, LONGEST_TITLE);
    }
}
