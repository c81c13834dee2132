package dev.bowerbird.production.explainer;

import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.statements.Screening;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.explainer.statements.Statement.Kind;
import dev.bowerbird.production.readers.Readers;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names a script: a topic for the studio, and a title for viewers. */
final class Titles {
    private static final int COMFORTABLE_LENGTH = 70;
    /** YouTube's limit. */
    static final int MAX_LENGTH = 100;

    private static final double APPEAL_OF_PULL = 0.25;
    private static final int MIN_TRAILING_OFF_LENGTH = 32;
    private static final Pattern MUST_NOT_TRAIL_OFF =
            Lexicon.anyOf("(?<!even )if|unless|only|except|may|might|probably|perhaps|possibly");
    private static final Pattern WHAT_IS_BELIEVED =
            Pattern.compile("(?:believed?|think|thought|heard?|assumed?|has it) that ([^,—]+)$");
    private static final Pattern HAS_A_NAME = Pattern.compile(" (?!Earth|Sun)\\p{Lu}");

    private Titles() {}

    /** One line that names the subject and what this video says about it. */
    static String topic(Material material, Hook hook) {
        String line = lineOf(material, hook);
        return hook.setting().isEmpty()
                ? withSubject(material, line)
                : Lexicon.capitalised(hook.setting()) + ": " + line;
    }

    /** The best hook that this script makes good on: whole if one fits, else trailing off. */
    static String title(Material material, Script script, Readers readers) {
        List<Hook> hooks = Stream.concat(Hooks.all(material).stream(), Stream.of(script.hook()))
                .filter(hook -> canStandAlone(hook) && script.has(hook.source().index()))
                .filter(hook ->
                        hook.equals(script.hook()) || (hook.appeal() > -0.3 && isCentral(hook, material, script)))
                .sorted(Comparator.comparingDouble(hook -> -hook.appeal()
                        - (hook.equals(script.hook()) ? 0.3 : 0)
                        - APPEAL_OF_PULL * readers.pull(topic(material, hook))))
                .toList();
        return Stream.of(
                        hooks.stream()
                                .map(hook -> topic(material, hook))
                                .filter(title -> title.length() <= COMFORTABLE_LENGTH),
                        hooks.stream().map(hook -> topic(material, hook)),
                        hooks.stream().filter(hook -> hook.setting().isEmpty()).map(hook -> lineOf(material, hook)),
                        asksAboutABelief(script),
                        hooks.stream()
                                .flatMap(hook -> trailingOff(material, hook))
                                .filter(title -> title.length() <= COMFORTABLE_LENGTH),
                        bestLines(material, script),
                        hooks.stream().flatMap(hook -> trailingOff(material, hook)),
                        fromHeading(material))
                .flatMap(titles -> titles)
                .filter(title -> title.length() <= MAX_LENGTH)
                .findFirst()
                .orElseGet(() -> cut(material.subject().title()));
    }

    /** Any line that makes sense alone, the most appealing first. */
    private static Stream<String> bestLines(Material material, Script script) {
        return script.lines().stream()
                .map(line -> line.statement().core())
                .filter(line -> line.kind() == Kind.FACT && !line.leansOn() && material.opens(line))
                .sorted(Comparator.comparingDouble(line -> -Appeal.ofHook(line.phrase())))
                .map(line -> withSubject(material, line.text()));
    }

    private static Stream<String> asksAboutABelief(Script script) {
        return script.lines().stream()
                .map(Script.Placed::statement)
                .filter(line -> line.kind() == Kind.BELIEF)
                .flatMap(belief -> belief.phrase().matches(WHAT_IS_BELIEVED).stream())
                .map(believed -> "Is it true that " + believed.group(1) + "?");
    }

    /** A belief, or the first half of a contrast, would mislead as a title. */
    private static boolean canStandAlone(Hook hook) {
        Statement source = hook.source().statement();
        return hook.asks() || (hook.form() == Hook.Form.CLAIM && source.kind() != Kind.BELIEF && !source.leansOn());
    }

    private static boolean isCentral(Hook hook, Material material, Script script) {
        return script.lines().stream()
                        .filter(line -> material.ties(hook.stems(), line.statement()) >= 0.5)
                        .count()
                >= 3;
    }

    private static String lineOf(Material material, Hook hook) {
        return material.subject().names().introduced(List.of(hook.text())).getFirst() + (hook.asks() ? "?" : "");
    }

    private static String withSubject(Material material, String line) {
        boolean namesIt = material.isAnchored(Set.copyOf(Lexicon.stems(line)))
                || (HAS_A_NAME.matcher(line).find() && !material.subject().isNamed());
        return namesIt ? line : material.subject().shortTitle() + ": " + line;
    }

    private static Stream<String> trailingOff(Material material, Hook hook) {
        if (hook.asks()) {
            return Stream.empty();
        }
        return trailingOff(hook.source().statement().phrase())
                .flatMap(title -> hook.setting().isEmpty()
                        ? Stream.of(withSubject(material, title), title)
                        : Stream.of(Lexicon.capitalised(hook.setting()) + ": " + title));
    }

    /** The claim up to the edge of a phrase, longest first. */
    static Stream<String> trailingOff(Phrase claim) {
        int verb = Grammar.mainVerb(claim);
        return IntStream.iterate(claim.size() - 1, end -> end > verb + 1, end -> end - 1)
                .filter(end -> claim.at(end).tagged("ADP", "SCONJ", "CCONJ")
                        || claim.at(end).lower().matches("[,—]|that|which"))
                .filter(end -> claim.at(end - 1).isNoun() && !claim.from(end).has(MUST_NOT_TRAIL_OFF))
                .mapToObj(end -> Lexicon.capitalised(claim.part(0, end).text()) + "…")
                .filter(title -> title.length() >= MIN_TRAILING_OFF_LENGTH);
    }

    private static Stream<String> fromHeading(Material material) {
        String heading = material.passages().getFirst().heading();
        String subject = material.subject().shortTitle();
        return heading.isEmpty() || Screening.namesNoTopic(heading)
                ? Stream.of(subject)
                : Stream.of(withSubject(material, heading), heading, subject);
    }

    static String cut(String title) {
        if (title.length() <= MAX_LENGTH) {
            return title;
        }
        int space = title.lastIndexOf(' ', MAX_LENGTH - 1);
        return title.substring(0, space > 0 ? space : MAX_LENGTH - 1) + "…";
    }
}
