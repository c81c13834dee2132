package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.item.Citation;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.statements.Names;
import dev.bowerbird.production.explainer.statements.Subject;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.Blank;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds an article's other names of one kind: its other people, its other islands, or what its other sections are about. */
final class Peers {
    private static final String WORD = "\\p{Lu}\\p{Ll}[\\p{L}-]*";
    private static final Pattern TWO_WORDS = Pattern.compile("(?=\\b(" + WORD + " (" + WORD + "))\\b(?! \\p{Lu}))");
    private static final Set<String> KINDS_SAID_FIRST = Lexicon.words("mount lake mare cape comet river fort port");

    private final Article article;
    private final Names names;
    private final String text;

    Peers(Article article) {
        this.article = article;
        names = new Subject(article).names();
        text = article.passages().stream().map(Passage::text).collect(Collectors.joining(" "));
    }

    /** None that the cited sentence has, which may be a partner or a second name. None at all if the title gives it away. */
    List<String> of(Blank.Name name, Citation citation) {
        String bare = name.answer().replaceFirst("^the ", "");
        if (ModelDrafts.says(article.title(), bare)) {
            return List.of();
        }
        return ofItsKind(bare, name.question().startsWith("Who ")).stream()
                .filter(other ->
                        !ModelDrafts.says(citation.quote(), other) && !other.contains(bare) && !bare.contains(other))
                .distinct()
                .toList();
    }

    private List<String> ofItsKind(String name, boolean person) {
        List<String> words = List.of(name.split(" ", -1));
        if (words.size() == 1) {
            List<String> sections = sectionNames();
            return sections.contains(name) ? sections : List.of();
        }
        if (person) {
            return people();
        }
        String first = Pattern.quote(words.getFirst());
        String last = Pattern.quote(words.getLast());
        Pattern alike = Pattern.compile(
                KINDS_SAID_FIRST.contains(words.getFirst().toLowerCase(Locale.ROOT))
                        ? "\\b" + first + " " + WORD + "\\b(?! \\p{Lu})"
                        : "(?<=\\p{Ll},? )(?<!\\p{Lu}\\p{L}{0,20} )" + WORD + " " + last + "\\b(?! \\p{Lu})");
        return alike.matcher(text).results().map(MatchResult::group).toList();
    }

    private List<String> people() {
        return TWO_WORDS
                .matcher(text)
                .results()
                .filter(name -> names.introduced(List.of(name.group(2))).contains(name.group(1)))
                .map(name -> name.group(1))
                .toList();
    }

    private List<String> sectionNames() {
        return article.passages().stream()
                .map(Passage::heading)
                .distinct()
                .flatMap(heading -> names.in(heading).stream())
                .filter(name -> !name.contains(" ") && names.withArticle(name).equals(name) && !name.equals("Earth"))
                .filter(name -> !ModelDrafts.says(article.title(), name))
                .toList();
    }
}
