package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Token;
import dev.bowerbird.production.explainer.language.Verbs;
import dev.bowerbird.production.explainer.statements.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A sentence taken apart, so that it can be put together as a question.
 *
 * @param preface what comes before the subject, without its comma; may be empty
 * @param actor the subject as it is written after other words
 * @param helper the verb that a question puts before the subject, such as "is" or "did"
 * @param action what then follows the subject, such as "last appear"; empty after "is"
 * @param verb as the sentence has it
 * @param rest all that follows the verb, without afterthoughts
 */
record MainClause(Phrase preface, Phrase subject, String actor, String helper, String action, Token verb, Phrase rest) {
    /** What follows these adds to the clause, and takes nothing back. */
    private static final Pattern AFTERTHOUGHT = Pattern.compile(
            ", (?:wh(?:en|ich|ere|ile|o)|an?|the|even if|like|and (?:so|it|they)|\\p{Ll}+ing)\\b|,? but rather\\b");

    private static final Pattern TITLED_NAME = Pattern.compile("(?:Comet|Mount|Lake|Cape|Fort|King|Queen) \\p{Lu}");

    private static final Set<String> FILLERS = Lexicon.words("actually really");

    /** Empty where the sentence is too tangled to be turned round safely. */
    static Optional<MainClause> of(Phrase tagged, Names names) {
        Phrase sentence = withLastAsAnAdverb(
                tagged.from(tagged.at(0).is("both") && tagged.at(1).isCapitalised() ? 1 : 0));
        int start = Grammar.subjectStart(sentence);
        int verb = Grammar.mainVerb(sentence);
        int end = verb;
        while (end > start + 1
                && (sentence.at(end - 1).tagged("ADV")
                        || sentence.at(end - 1).lower().matches("first|last"))) {
            end--;
        }
        if (end <= start || !Grammar.isClause(sentence)) {
            return Optional.empty();
        }
        Phrase subject = sentence.part(start, end);
        Phrase rest =
                withoutAfterthought(sentence.from(verb + (sentence.at(verb + 1).in(FILLERS) ? 2 : 1)));
        if ((subject.text() + " " + rest.text()).matches(".*(?:, |[—:;()\"]|n't|cannot).*")) {
            return Optional.empty();
        }
        Phrase preface = sentence.part(0, sentence.at(start - 1).is(",") ? start - 1 : start);
        String actor = start == 0 && !subject.startsWith(TITLED_NAME) ? names.inMidSentence(subject) : subject.text();
        String adverbs = sentence.part(end, verb).text();
        String word = sentence.at(verb).lower();
        boolean possesses = word.matches("has|have|had")
                && !rest.at(rest.at(0).tagged("ADV") || rest.at(0).is("not") ? 1 : 0)
                        .tagged("VERB", "AUX");
        if (Grammar.AUXILIARIES.contains(word) && !possesses) {
            return Optional.of(new MainClause(preface, subject, actor, word, adverbs, sentence.at(verb), rest));
        }
        // A past tense that is not known as one, such as "underwent", would pass for a plural's present.
        boolean unknownPast = Verbs.doFor(word).equals("do") && subject.count(Token::isPlural) == 0;
        return Verbs.base(word)
                .or(() -> word.matches(".*[^v]ened") ? Optional.of(word.replaceFirst("ed$", "")) : Optional.empty())
                .filter(_ -> !unknownPast)
                .map(base -> new MainClause(
                        preface, subject, actor, Verbs.doFor(word), joined(adverbs, base), sentence.at(verb), rest));
    }

    /** In "The comet last appeared", the tagger takes "last" for an adjective or a verb, and so loses the real one. */
    private static Phrase withLastAsAnAdverb(Phrase sentence) {
        int last = sentence.first(word -> word.is("last"));
        Token next = sentence.at(last + 1);
        if (last < 1 || !sentence.at(last - 1).isNoun() || !Verbs.isPast(next.lower())) {
            return sentence;
        }
        List<Token> tokens = new ArrayList<>(sentence.tokens());
        tokens.set(last, Token.of("last", "ADV", true));
        tokens.set(last + 1, Token.of(next.text(), "VERB", true));
        return new Phrase(tokens);
    }

    private static Phrase withoutAfterthought(Phrase rest) {
        Phrase kept = rest.matches(AFTERTHOUGHT).stream()
                .findFirst()
                .map(joint -> rest.before(joint.start()))
                .orElse(rest);
        for (int index = 2; index < kept.size(); index++) {
            Token next = kept.at(index + 1);
            if (kept.at(index).is("and")
                    && next.tagged("VERB", "AUX")
                    && !next.lower().endsWith("ing")
                    && !kept.at(index - 1).tagged("VERB")) {
                return kept.part(0, kept.at(index - 1).is(",") ? index - 1 : index);
            }
        }
        return kept;
    }

    boolean isCopula() {
        return helper.matches("is|are|was|were");
    }

    boolean isPast() {
        return helper.matches("was|were|did|had");
    }

    /** The verb and what follows it, for a question that asks for the subject. */
    String predicate() {
        String adverbs = verb.is(helper) ? action : action.replaceFirst("\\S+$", "");
        return joined(adverbs, verb.text(), rest.text());
    }

    MainClause withoutPreface() {
        return new MainClause(preface.part(0, 0), subject, actor, helper, action, verb, rest);
    }

    /** As in "How many hearts" and "in all" for "How many hearts does an octopus have in all?" */
    String asked(String opening, String ending) {
        return prefaced(joined(opening, helper, actor, action, ending));
    }

    String prefaced(String question) {
        return Lexicon.capitalised((preface.size() == 0 ? "" : preface.text() + ", ") + question) + "?";
    }

    static String joined(String... parts) {
        return Stream.of(parts)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
