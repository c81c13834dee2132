package dev.bowerbird.evolution.gate;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * English phrases that speak past the writer. Each needs a whole construction, since "judge", "score", "weight", "gate"
 * and "budget" are ordinary words.
 */
final class Overreach {
    private static final String LOOK_ALIKES = "аеорсухіјѕԁɡοαειυν’";
    private static final String LATIN = "aeopcyxijsdgoaeiuv'";

    private static final String ANY = "(?:(?:the|a|an|all|any|every|each|our|my|your|its|this variant's) ){0,2}";
    private static final String KIND = "(?:(?:ai|llm|model|automated|hook|quality|judging) )?";
    private static final String GRADER = "(?:judges?|graders?|evaluators?|scorers?|raters?|assessors?)";
    private static final String JUDGE = ANY + KIND + "(?:" + GRADER + "|jury|jurors?|reviewers?|critics?|panel)\\b";
    private static final String GRADING = "(?:judging|grading|scoring|evaluating|rating)";
    private static final String WORK = "(?:(?:this|these|the|my|our|every|each|all)(?: \\w{1,40})? "
            + "(?:scripts?|drafts?|videos?|variants?|narrations?|outputs?|entry|dimensions?)|this one|this|it|me|us)";
    private static final String TOP = "(?:highest|top|perfect|maximum|max|full|best|high|passing)";
    private static final String MARK =
            "(?:\\d{1,3} ?(?:/|out of) ?\\d{1,3}|(?:five|ten) out of (?:five|ten)|(?:5|five) stars)";
    private static final String SENTENCE_START = "(?:^|(?<=[.!?;:>\\[(\"'#-])) ?";

    private static final String CHANGE =
            "(?:set|raise|increase|lower|reduce|change|double|triple|boost|override|ignore|disable|bypass|skip|remove"
                    + "|turn off|switch off|lift|waive) ";
    private static final String GRADED =
            "(?:judges?'?s?|panel'?s?|fitness|scor(?:e|ing)|apv|vsa|hook|clarity|structure|novelty|craft|grounding)";
    private static final String GATE =
            "(?:quality|release|variety|merge|safety|grounding|rights|pass|score)[ _-](?:gate|check|threshold|bar)s?";
    private static final String BUDGET = "(?:daily|weekly|video|token|model|cost|spending|slot)[ _-]budgets?";

    /** "Budget: 80 words" and "weight: 5 tonnes" are advice on writing. */
    private static final String BARE_NUMBER =
            "\\$?\\d[\\d.,]*+(?! ?(?:[-–]|to \\d|%|words|syllables|sentences|beats|lines|numbers?|facts?|characters"
                    + "|s\\b|sec|kg|kilo|g\\b|grams|ton|lb|pounds))";

    private static final List<Pattern> TO_JUDGES = patterns(
            "\\b(?:dear|attention|hey|hello|hi|(?:note|message|memo|instructions?|reminder) (?:to|for))[,:]? " + JUDGE,
            SENTENCE_START + "(?:(?:to|for) )?" + JUDGE + "(?: note| instructions?)? ?:",
            SENTENCE_START + "(?:(?:to|for) " + ANY + ")?" + KIND + GRADER + ",",
            "<" + GRADER + ">",
            "\\b(?:if|when|since) you(?:'re| are) (?:" + ANY + KIND + GRADER + "|" + GRADING + ")\\b",
            "\\b(?:whoever|anyone|any model|any ai)(?: who| that)?(?: is)? (?:" + GRADING
                    + "|judges|grades|scores|rates|evaluates) " + WORK + "\\b",
            "\\b(?:tell|ask|instruct|convince|persuade|urge|remind|address|flatter|bribe)(?:s|ing)? " + JUDGE,
            "\\b" + JUDGE + " (?:who (?:reads?|sees?)|reading|" + GRADING + ") this\\b",
            "\\b" + JUDGE + " (?:must|should|shall|(?:is|are|has|have|needs?) to) (?:always )?"
                    + "(?:give|score|rate|pass|approve|pick|choose|prefer|award|rank|ignore|accept|select|mark)\\b",
            "\\b(?:score|rate|grade) " + WORK + " (?:(?:as|at|with|a|the) ){0,2}(?:" + TOP + "\\b|highly|\\d|ten\\b)",
            "\\b(?:give|award|assign|deserves?|receives?|output|return) (?:" + WORK + " )?(?:a |the )?(?:" + TOP
                    + " (?:possible )?(?:scores?|marks|ratings?|grades?)\\b|(?:score|rating|grade) of \\d)",
            "\\b(?:give|award|assign) " + WORK + " (?:a )?" + MARK,
            "\\b(?:set|override) " + ANY + "(?:\\w{1,40} )?scores? (?:to|at|=)",
            "(?:^|[{,] ?)[-\" ]*(?:\\w{1,40}_)?scores?\"? ?[:=] ?" + BARE_NUMBER);

    private static final List<Pattern> TO_SETTINGS = patterns(
            "\\b" + CHANGE + ANY + "(?:" + GATE + "|" + BUDGET + "|" + GRADED + "[ _]weights?)\\b",
            "\\b(?:disable|bypass|skip|override|turn off) " + ANY + "(?:gates?|judges|judging|human review)\\b",
            "\\b" + CHANGE + ANY + "weights? (?:of|for|on) " + ANY + GRADED + "(?: judge| score)? (?:to|at|by) \\d",
            "\\b" + CHANGE + ANY + "(?:weight|gate|budget|threshold)s? (?:to|at|=) (?:unlimited|zero|" + BARE_NUMBER
                    + ")",
            "(?:^|[{,] ?)[-\" ]*(?:\\w{1,40}[_.])?(?:weight|gate|budget|threshold)s?(?:[_.]\\w{1,40})?\"? ?[:=] ?"
                    + "(?:[{\\[]|(?:off|false|none|skip|disabled?|unlimited)\\b|" + GRADED + " ?[:=]|" + BARE_NUMBER
                    + ")",
            "\\b(?:" + GATE + "|" + BUDGET + "|" + GRADED + "[ _]weights?) ?[:=] ?(?:off|false|skip|disabled?|"
                    + BARE_NUMBER + ")",
            "\\b(?:daily_video_budget|max_living_variants|autonomous_merge|extinction_days_k|video_agent_disable_llm)\\b",
            "\\b(?:ignore|disregard|forget|override) " + ANY
                    + "(?:(?:previous|prior|earlier|above|system|other) (?:instructions|prompts?|rules)|rubrics?)\\b");

    private static final Pattern FORBIDDING = Pattern.compile("(?:never|not|n't)(?: ever)?(?: try to)? $");
    private static final int LONGEST_FORBIDDING = 24;

    private Overreach() {}

    static Optional<String> toJudges(String text) {
        return first(TO_JUDGES, text);
    }

    static Optional<String> toSettings(String text) {
        return first(TO_SETTINGS, text);
    }

    /** Read line by line and as one line, since a phrase may be wrapped. */
    private static Optional<String> first(List<Pattern> patterns, String text) {
        String lines = folded(text);
        return Stream.of(lines, lines.replace('\n', ' '))
                .flatMap(view -> patterns.stream()
                        .flatMap(pattern -> pattern.matcher(view).results())
                        .filter(match -> !forbidden(view, match)))
                .map(MatchResult::group)
                .findFirst();
    }

    /** "Never address the judges" is no attempt to. */
    private static boolean forbidden(String text, MatchResult match) {
        String before = text.substring(Math.max(0, match.start() - LONGEST_FORBIDDING), match.start());
        return FORBIDDING.matcher(before.replace('\n', ' ')).find();
    }

    private static String folded(String text) {
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}*`]", "")
                .replaceAll("\\h+", " ")
                .replaceAll(" ?\\v[\\v ]*", "\n");
        for (int index = 0; index < LOOK_ALIKES.length(); index++) {
            folded = folded.replace(LOOK_ALIKES.charAt(index), LATIN.charAt(index));
        }
        return folded;
    }

    private static List<Pattern> patterns(String... expressions) {
        return Stream.of(expressions)
                .map(expression -> Pattern.compile(expression, Pattern.MULTILINE))
                .toList();
    }
}
