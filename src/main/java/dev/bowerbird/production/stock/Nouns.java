package dev.bowerbird.production.stock;

import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Tagger;
import dev.bowerbird.production.explainer.language.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what an English sentence names that could be seen. */
final class Nouns {
    private static final Tagger TAGGER = new Tagger();
    private static final int LONGEST = 2;
    private static final int LONGEST_NAME = 3;
    private static final Pattern ABSTRACT = Pattern.compile(".{3,}(?:ness|ism|ity|ities|ship|ency|ancy)");
    private static final Set<String> CONCRETE = Lexicon.words("spaceship airship warship steamship university prism");

    /** Adjectives that would only narrow a search. */
    private static final Set<String> VAGUE = Lexicon.words("""
            many much more most other another such same own only few several various certain whole entire first second last
            next former later recent current different important common typical usual real main big large small little
            great high low long good bad famous popular successful severe simple substantial""");

    /**
     * A noun with the words that belong to it.
     *
     * @param named whether it is a proper name
     * @param compound whether it is several nouns, such as "water vapour", which say enough on their own
     */
    record Thing(String words, boolean named, boolean compound, boolean plural) {
        List<String> terms() {
            return Vocabulary.terms(words);
        }
    }

    private Nouns() {}

    /** In order. Blocks. */
    static List<Thing> in(String sentence) {
        Phrase phrase = TAGGER.tag(sentence.replace('’', '\''));
        List<Thing> things = new ArrayList<>();
        List<Token> run = new ArrayList<>();
        for (int index = 0; index <= phrase.size(); index++) {
            Token token = mended(phrase, index);
            if (continues(run, token)) {
                run.add(token);
            } else {
                thing(run).ifPresent(things::add);
                run.clear();
            }
        }
        return things;
    }

    /** The tagger takes some names, and some nouns that end a phrase, for verbs or adjectives. */
    private static Token mended(Phrase phrase, int index) {
        Token token = phrase.at(index);
        if (!token.isWord() || Lexicon.isFunctionWord(token.text()) || token.in(VAGUE)) {
            return Token.of(token.text(), "", true);
        }
        if (index > 0 && token.isCapitalised() && token.text().length() > 1) {
            return Token.of(token.text(), "PROPN", true);
        }
        boolean endsAPhrase = token.tagged("ADJ")
                && !phrase.at(index + 1).isWord()
                && (phrase.at(index - 1).tagged("DET") || phrase.at(index - 2).tagged("DET"));
        return endsAPhrase ? Token.of(token.text(), "NOUN", true) : token;
    }

    private static boolean continues(List<Token> run, Token token) {
        boolean numberOfAName = !run.isEmpty() && run.getLast().isCapitalised() && isSmallNumber(token);
        return numberOfAName
                || token.isNoun()
                || (token.tagged("ADJ") && !token.text().contains("-"));
    }

    private static boolean isSmallNumber(Token token) {
        return token.text().matches("\\d{1,2}");
    }

    private static Optional<Thing> thing(List<Token> run) {
        int end = run.size();
        while (end > 0 && !canEnd(run, end - 1)) {
            end--;
        }
        if (end == 0) {
            return Optional.empty();
        }
        boolean named = run.get(end - 1).tagged("PROPN") || isSmallNumber(run.get(end - 1));
        int start = end - 1;
        while (start > 0
                && end - start < (named ? LONGEST_NAME : LONGEST)
                && (!named || run.get(start - 1).isCapitalised())) {
            start--;
        }
        List<Token> kept = run.subList(start, end);
        return Optional.of(new Thing(
                        kept.stream().map(Token::text).collect(Collectors.joining(" ")),
                        named,
                        kept.size() > 1 && kept.stream().noneMatch(token -> token.tagged("ADJ")),
                        kept.getLast().isPlural() && !named))
                .filter(thing -> !thing.terms().isEmpty());
    }

    private static boolean canEnd(List<Token> run, int index) {
        Token token = run.get(index);
        if (isSmallNumber(token)) {
            return index > 0 && canEnd(run, index - 1);
        }
        boolean unseen = Vocabulary.UNSEEN.containsAll(Vocabulary.terms(token.text()))
                || (ABSTRACT.matcher(token.lower()).matches() && !token.in(CONCRETE));
        return token.isNoun() && !unseen;
    }
}
