package dev.bowerbird.production.stock;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a whole video is about, which settles what the words of each line mean.
 *
 * @param subject the thing in its title that the script says most
 * @param script all of its lines
 * @param terms those of the title and the script
 */
record Theme(Nouns.Thing subject, String title, String script, Set<String> terms) {
    private static final Pattern PRONOUN = Pattern.compile("(?i)\\b(?:it|its|they|them|their|he|his|him|she|her)\\b");

    /** The "it" of "It is hard to say" stands for nothing. */
    private static final Pattern EMPTY_IT = Pattern.compile(
            "(?i)\\bit(?:['’]s| is| was| \\w+ be)? (?:\\w+ ){0,2}(?:hard|easy|difficult|(?:im)?possible|(?:un)?likely|true|clear|takes|took|turns out|seems)\\b");

    /** Blocks. */
    static Theme of(String title, List<String> lines) {
        String script = String.join(" ", lines);
        List<String> said = Vocabulary.terms(script);
        List<Nouns.Thing> titled = Nouns.in(title);
        Nouns.Thing subject = mostSaid(titled, said)
                .or(() -> mostSaid(
                                lines.stream()
                                        .flatMap(line -> Nouns.in(line).stream())
                                        .toList(),
                                said)
                        .filter(thing -> mentions(thing, said) > 1))
                .or(() -> titled.stream().findFirst())
                .orElse(new Nouns.Thing(title, false, false, false));
        return new Theme(subject, title, script, Set.copyOf(Vocabulary.terms(title + " " + script)));
    }

    String text() {
        return title + ". " + script;
    }

    private static Optional<Nouns.Thing> mostSaid(List<Nouns.Thing> things, List<String> said) {
        return things.stream()
                .filter(thing -> mentions(thing, said) > 0)
                .max(Comparator.comparingInt(thing -> mentions(thing, said)));
    }

    private static int mentions(Nouns.Thing thing, List<String> said) {
        return thing.terms().stream()
                .mapToInt(term -> Collections.frequency(said, term))
                .max()
                .orElse(0);
    }

    private static boolean agrees(String pronoun, Nouns.Thing thing) {
        return switch (pronoun.toLowerCase(Locale.ROOT)) {
            case "they", "them", "their" -> thing.plural();
            case "it", "its" -> !thing.plural();
            default -> thing.named();
        };
    }

    /** The least of the subject that keeps a search to it: the "Apollo" of "Apollo program". */
    String anchor() {
        String name = Stream.of(subject.words().split(" "))
                .filter(word -> word.matches("\\p{Lu}.*"))
                .filter(word -> Pattern.compile("\\p{L},? " + Pattern.quote(word) + "\\b")
                        .matcher(script)
                        .find())
                .collect(Collectors.joining(" "));
        return name.isEmpty() ? subject.words() : name;
    }

    /** The world on which it is set, unless that is Earth. */
    Optional<String> otherWorld() {
        return subject.terms().stream()
                .filter(Vocabulary.OTHER_WORLDS::contains)
                .filter(world ->
                        Senses.searchWord(world, terms).orElse("planet").equals("planet"))
                .findFirst();
    }

    /** What each line asks to have shown, with its pronouns read from the lines before. Blocks. */
    List<Need> needs(List<String> lines) {
        List<Need> needs = new ArrayList<>();
        Nouns.Thing spokenOf = subject;
        for (String line : lines) {
            List<Nouns.Thing> things = new ArrayList<>(Nouns.in(line));
            Matcher pronoun = PRONOUN.matcher(EMPTY_IT.matcher(line)
                    .replaceAll(found -> " ".repeat(found.group().length())));
            if (pronoun.find()) {
                if (things.isEmpty()
                        || pronoun.start() < line.indexOf(things.getFirst().words())) {
                    things.addFirst(agrees(pronoun.group(), spokenOf) ? spokenOf : subject);
                } else if (!pronoun.group().matches("(?i)its|their|his|her")) {
                    things.add(subject);
                }
            }
            spokenOf = things.isEmpty() ? spokenOf : things.getFirst();
            needs.add(new Need(line, things.stream().distinct().toList(), this));
        }
        return needs;
    }
}
