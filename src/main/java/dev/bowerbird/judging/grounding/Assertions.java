package dev.bowerbird.judging.grounding;

import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Sentences;
import dev.bowerbird.production.explainer.language.Tagger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a title and its script into what they assert. It reads English, and its first call loads a tagger. */
final class Assertions {
    private static final Tagger TAGGER = new Tagger();

    private static final Pattern ASSERTING_QUESTION = Pattern.compile(
            "(?i)(?:(?:did|do) you (?:know|reali[sz]e)|have you heard|would you (?:have )?(?:guess(?:ed)?|believed?)|who knew"
                    + "|can you believe|what if i told you|isn't it \\w+ that)(?: that|[,:])? "
                    + "(?!(?:wh(?:y|at|o|ere|en|ich|ether)|how|if|about|of) )(\\S+ \\S+ .+?)\\?");
    private static final Pattern TAG_QUESTION =
            Pattern.compile("(?i)(.+), (?:right|\\w+n't (?:it|they|he|she|there)|did you know)\\?");
    private static final Pattern QUESTION = Pattern.compile(".*\\?[\"”'!]*");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:please |now |just )?(?:look|imagine|picture (?:an?|the|yourself)|think|guess|watch|follow|subscribe|like and"
                    + "|comment|share (?:this|it|your)|tell|try|ask|stay|keep|take|meet|see|go|let's|let me|thanks for|thank you"
                    + "|don't (?:miss|forget)|(?:set|mark) (?:an?|your)|there's more to|a (?:quick )?(?:look at|word on))\\b(?!-)");
    private static final Pattern WITH_A_REASON = Pattern.compile("(.+?)(?:,? because |[:;] | ?— ?)(\\S+ \\S+ .+)");
    private static final Pattern TO_THE_VIEWER = Lexicon.anyOf("you|your|us|we");
    private static final Pattern TITLE_TAIL = Pattern.compile("(?:, and (?:more|other facts)|…)$");
    private static final Pattern PROMISE = Pattern.compile("(?:How|What|Where|When|Who) (?!.*,).*");
    private static final Pattern LABELLED = Pattern.compile("([^:]{2,70}): (\\S+ \\S+ .+)");

    private final List<Assertion> found = new ArrayList<>();

    /** What a pronoun would stand for at this point. */
    private String subject = "";

    /** The latest claim, for a "that". */
    private String claim = "";

    private Assertions() {}

    static List<Assertion> of(Draft draft) {
        Assertions reading = new Assertions();
        sentences(draft.title()).forEach(reading::readTitle);
        reading.subject = "";
        reading.claim = "";
        for (int number = 1; number <= draft.lines().size(); number++) {
            Line line = draft.lines().get(number - 1);
            for (String sentence : sentences(asserted(line))) {
                if (!sentence.equals(EyeSafety.WARNING)) {
                    reading.readSpoken(number, line.role(), sentence);
                }
            }
        }
        return List.copyOf(reading.found);
    }

    /** A quiz's answer claims what its question asked. The wrong options are in no line, and claim nothing. */
    private static String asserted(Line line) {
        return line.drawing() instanceof Drawing.Quiz quiz
                        && quiz.claim() != null
                        && line.text().startsWith(quiz.spokenAnswer())
                ? quiz.claim() + line.text().substring(quiz.spokenAnswer().length())
                : line.text();
    }

    static List<String> sentences(String text) {
        return Sentences.of(
                text.replace('’', '\'').replaceAll("[\\s\\p{Z}]+", " ").strip());
    }

    private void readTitle(String said) {
        String text = withoutLabel(Claim.TITLE, said, TITLE_TAIL.matcher(said).replaceFirst(""));
        // "Why the sea is salty" says that it is, but "How tides work" only promises.
        read(
                Claim.TITLE,
                said,
                QUESTION.matcher(text).matches() ? text : text.replaceFirst("^Why ", ""),
                title -> !PROMISE.matcher(title).matches() && hasAVerb(title));
    }

    private void readSpoken(int line, Line.Role role, String said) {
        read(
                line,
                said,
                withoutCommand(line, said, withoutLabel(line, said, said)),
                text -> role != Line.Role.CLOSING || statesAFact(text));
    }

    private void read(int line, String said, String text, Predicate<String> states) {
        Optional<String> asked = askedAsAFact(text);

        if (asked.isEmpty() && (claimsNothing(text) || !states.test(text))) {
            found.add(Assertion.mention(line, said, Lexicon.capitalised(text)));
            return;
        }
        // With a full stop, a title that repeats the hook is the same claim, and is weighed once.
        String meant = Lexicon.capitalised(asked.orElse(text)).replaceFirst("(?<=[\\p{L}\\p{N}])$", ".");
        if (Pronouns.leads(meant) && !subject.isEmpty()) {
            claim = Pronouns.replaced(meant, subject);
            found.add(new Assertion(line, said, meant, Assertion.Kind.CLAIM, claim, subject));
            return;
        }
        Phrase tagged = TAGGER.tag(meant);
        found.add(new Assertion(
                line,
                said,
                meant,
                Assertion.Kind.CLAIM,
                Pronouns.joined(claim, tagged).orElse(meant),
                ""));
        claim = meant;
        subject = Pronouns.subjectOf(tagged);
    }

    /** "Mars: it has two moons" names its subject, then makes its claim. */
    private String withoutLabel(int line, String said, String text) {
        String bare = text.isEmpty() ? text : Framing.withoutLeads(text);
        Matcher labelled = LABELLED.matcher(bare);
        if (!labelled.matches()) {
            return bare;
        }
        String label = labelled.group(1).replaceFirst("(?i)^(?:(?:easy to miss|facts) )?about ", "");
        if (hasAVerb(label)
                || Lexicon.anyOf("no|not|never|myth|false|wrong").matcher(label).find()) {
            return bare;
        }
        found.add(Assertion.mention(line, said, label));
        subject = label;
        return Framing.withoutLeads(labelled.group(2));
    }

    /** "Look up, because the Moon is full" gives a fact as its reason. */
    private String withoutCommand(int line, String said, String text) {
        Matcher reasoned = WITH_A_REASON.matcher(text);
        if (!ADDRESS.matcher(text).lookingAt() || !reasoned.matches()) {
            return text;
        }
        found.add(Assertion.mention(line, said, reasoned.group(1)));
        return reasoned.group(2);
    }

    private static Optional<String> askedAsAFact(String text) {
        return Stream.of(ASSERTING_QUESTION, TAG_QUESTION)
                .map(form -> form.matcher(text))
                .filter(Matcher::matches)
                .map(question -> question.group(1) + ".")
                .filter(fact -> !Framing.isAll(fact))
                .findFirst();
    }

    private static boolean claimsNothing(String text) {
        return Framing.isAll(text)
                || QUESTION.matcher(text).matches()
                || ADDRESS.matcher(text).lookingAt();
    }

    /** A closing is meant to claim nothing, but a writer or an edit can put a fact there. */
    private static boolean statesAFact(String closing) {
        return closing.matches(".*[.!]")
                && !TO_THE_VIEWER.matcher(closing).find()
                && Grammar.isClause(TAGGER.tag(closing));
    }

    private static boolean hasAVerb(String text) {
        return Grammar.finiteVerbs(TAGGER.tag(Mentions.isInTitleCase(text) ? text.toLowerCase(Locale.ROOT) : text)) > 0;
    }
}
