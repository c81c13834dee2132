package dev.bowerbird.production.scenes;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.stock.Senses;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the pictures that show what a sentence says. No picture is better than a wrong one. */
public final class PictureMatcher {
    private record Candidate(Picture picture, List<String> name, Set<String> title) {}

    private record Match(Picture picture, int score) {}

    /** "Like a storm on Earth" is about the storm, and "a comet seen from Earth" about the comet. */
    private static final Pattern HOME_AS_A_PLACE = Pattern.compile("\\b(?:[Oo]n|[Ff]rom) Earth\\b(?!['’]s)");

    /** In an article on its moons, a planet would be taken for one of them. */
    private static final Pattern HOST_OF_MOONS = Pattern.compile(
            "(?i)(?<=\\b(?:moons|satellites) of )\\w+|\\w+['’]s?(?= (?:\\w+ )?(?:moons|satellites)\\b)");

    private static final Set<String> KINDS_OF_ECLIPSE = Set.of("lunar", "solar");

    /** A line shows one picture, and the next line another. */
    private static final int MOST_WEIGHED_BY_MEANING = 12;

    private final Likeness likeness;
    private final Synonyms synonyms;
    private final List<Candidate> candidates;
    private final Set<String> subject;
    private final Set<String> spoken;
    private final Set<String> context;
    private final boolean offEarth;

    /**
     * Prepares to illustrate one script.
     *
     * @param articleTitle says what the whole script is about
     * @param script all of its lines
     */
    PictureMatcher(List<Picture> pictures, String articleTitle, String script, Likeness likeness) {
        this.likeness = likeness;
        this.subject = Worlds.termsOf(HOST_OF_MOONS.matcher(articleTitle).replaceAll(""));
        this.spoken = Worlds.termsOf(script);
        this.context = Worlds.termsOf(articleTitle + ". " + script);
        Set<String> setting = Worlds.namedIn(articleTitle);
        Set<String> namesakes = Worlds.namedIn(articleTitle + ". " + script).stream()
                .filter(world -> Senses.meansNoPlanet(world, articleTitle + ". " + script))
                .collect(Collectors.toSet());
        this.offEarth = !namesakes.containsAll(setting) && !setting.contains(Worlds.EARTH);
        this.candidates = pictures.stream()
                .map(picture -> new Candidate(picture, picture.nameTerms(), picture.titleTerms()))
                .filter(candidate -> candidate.name().isEmpty() || !namesakes.containsAll(candidate.name()))
                // A canyon on Earth must not pass for one on Mars.
                .filter(candidate -> !offEarth || showsAnyOf(candidate, setting))
                .toList();
        this.synonyms = new Synonyms(candidates.stream().map(Candidate::picture).toList(), likeness);
    }

    /** The pictures that show what a prompt names, best first. */
    public static List<Picture> find(List<Picture> pictures, String articleTitle, String prompt) {
        return new PictureMatcher(pictures, articleTitle, prompt, Likeness.OF_WORDS).showing(prompt);
    }

    /** Best first. Blocks. */
    List<Picture> showing(String sentence) {
        List<Picture> named =
                ranked(Worlds.termsOf(HOME_AS_A_PLACE.matcher(sentence).replaceAll("")), sentence);
        return withoutOtherEclipses(named.isEmpty() ? synonyms.namedIn(sentence) : named, sentence);
    }

    private static List<Picture> withoutOtherEclipses(List<Picture> pictures, String sentence) {
        Set<String> meant = kindsOfEclipse(sentence);
        return pictures.stream()
                .filter(picture -> meant.isEmpty() || meant.containsAll(kindsOfEclipse(picture.description())))
                .toList();
    }

    private static Set<String> kindsOfEclipse(String text) {
        List<String> terms = Terms.of(text);
        return terms.containsAll(Terms.of("eclipse"))
                ? terms.stream().filter(KINDS_OF_ECLIPSE::contains).collect(Collectors.toSet())
                : Set.of();
    }

    /** Pictures of what the article is about, which suit the sentence though it does not name them. Best first. */
    List<Picture> showingTheSubject(String sentence) {
        return withoutOtherEclipses(
                ranked(subject.stream().filter(spoken::contains).collect(Collectors.toSet()), ""), sentence);
    }

    /** Among pictures that the words suit equally, the sentence's meaning decides. */
    private List<Picture> ranked(Set<String> said, String sentence) {
        List<Match> matches = candidates.stream()
                .map(candidate -> new Match(candidate.picture(), score(candidate, said)))
                .filter(match -> match.score() > 0)
                .sorted(Comparator.comparingInt(Match::score).reversed())
                .toList();
        Stream<Match> leading = matches.stream()
                .limit(MOST_WEIGHED_BY_MEANING)
                .sorted(Comparator.comparingInt(Match::score)
                        .thenComparingDouble(match -> closeness(match.picture(), sentence))
                        .reversed());
        return Stream.concat(leading, matches.stream().skip(MOST_WEIGHED_BY_MEANING))
                .map(Match::picture)
                .toList();
    }

    private double closeness(Picture picture, String sentence) {
        return likeness.meaning(sentence).isPresent() ? likeness.between(sentence, picture.description()) : 0;
    }

    private int score(Candidate candidate, Set<String> said) {
        Set<String> described = new HashSet<>(candidate.name());
        described.addAll(candidate.title());
        int specific = (int) described.stream()
                .filter(term -> said.contains(term) && !Worlds.isWorld(term))
                .count();
        boolean worldNamed = candidate.name().stream().allMatch(Worlds::isWorld)
                && candidate.name().stream().anyMatch(said::contains);
        boolean nameFits =
                context.containsAll(candidate.name()) && (worldNamed || saysSpecificPartOf(candidate.name(), said));
        boolean titleFits = mostlyInContext(candidate.title()) && saysSpecificPartOf(candidate.title(), said);
        boolean fits = nameFits
                || titleFits
                || isAnExampleOfTheSubject(candidate.name(), said)
                || isADetailOfTheWorld(described, said);
        return fits ? 1 + 2 * specific + (subject.containsAll(candidate.name()) ? 1 : 0) : 0;
    }

    /** Among pictures of the article's own world, one shared word will do, unless the line names another mission. */
    private boolean isADetailOfTheWorld(Set<String> described, Set<String> said) {
        boolean otherNumber = described.stream().anyMatch(term -> isNumber(term) && !said.contains(term))
                && said.stream().anyMatch(PictureMatcher::isNumber);
        List<String> words = described.stream()
                .filter(term -> !isNumber(term) && !term.equals("lunar"))
                .toList();
        return offEarth && !otherNumber && saysSpecificPartOf(words, said);
    }

    private static boolean isNumber(String term) {
        return term.matches("\\d+");
    }

    /** A "desert tortoise" may stand for tortoises in an article of that name, but not in one on "Giant tortoises". */
    private boolean isAnExampleOfTheSubject(List<String> name, Set<String> said) {
        return name.size() == 2
                && subject.equals(Set.of(name.getLast()))
                && said.contains(name.getLast())
                && !Worlds.isWorld(name.getLast())
                && !KINDS_OF_ECLIPSE.contains(name.getFirst());
    }

    private static boolean saysSpecificPartOf(Collection<String> terms, Set<String> said) {
        return terms.stream().anyMatch(term -> said.contains(term) && !Worlds.isWorld(term));
    }

    /** Two thirds of a title, and every number in it: Apollo 11 is not Apollo 1. */
    private boolean mostlyInContext(Set<String> title) {
        long found = title.stream().filter(context::contains).count();
        boolean numbersFound = title.stream().filter(PictureMatcher::isNumber).allMatch(context::contains);
        return numbersFound && 3 * found >= 2L * title.size();
    }

    private static boolean showsAnyOf(Candidate candidate, Set<String> worlds) {
        Set<String> shown = new HashSet<>(candidate.name());
        shown.addAll(candidate.title());
        if (shown.contains("lunar")) {
            shown.add(Worlds.MOON);
        }
        return worlds.stream().anyMatch(shown::contains);
    }
}
