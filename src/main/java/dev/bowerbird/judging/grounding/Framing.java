package dev.bowerbird.judging.grounding;

import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a speaker's talk about the talk ("Here's another:", "Brace yourself.") from what is said of the subject. */
final class Framing {
    /** No negation is among them, since "Not true:" changes what follows it. */
    private static final Set<String> WORDS = Lexicon.words("""
            a about actually again all also amazing an and another answer anyway are ask at away back before believe best better
            big bit bonus brace but catch consider cool crazy curious drumroll easy else even example fact facts fascinating
            file finally finish first for friend fun funny get gets go good got guess hard heard here here's honestly how however
            i if imagine in incredibly indeed instance interestingly is it it's kicker know knowing last lastly let's listen look me
            mind miss more moving news next now of oh ok okay on one part picture please plus point puzzle question quick quiz
            ready really reason record remarkably remember right secret see short simple so sound sounds start stay still stop
            story strange stranger strangest surprise surprising surprisingly take that that's the then there there's thing things
            think this time tip to true truth try twist up wait way weird weirder well what what's where why wild with
            works worth wow yes yet you you've your yourself familiar happens means matters""");

    private static final Pattern IDIOM = Lexicon.anyOf("""
            believe it or not|you might not think so|it isn't obvious|it sounds wrong|no kidding|that's not all|\
            (?:first of )?(?:[2-9]|10|two|three|four|five|six|seven|eight|nine|ten) (?:\\p{L}+ )?(?:facts|things)""");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}']+");
    private static final Pattern PAUSE = Pattern.compile("[:,…] | ?— ?");
    private static final Pattern JOINING =
            Pattern.compile("(?i)(?:and|but|so|yet|(?:remember|note|it turns out|the truth is) that),? (?=\\S+ \\S)");

    private Framing() {}

    static boolean isAll(String text) {
        return WORD.matcher(withoutIdioms(text))
                .results()
                .allMatch(word -> WORDS.contains(word.group().toLowerCase(Locale.ROOT)));
    }

    static String withoutIdioms(String text) {
        return IDIOM.matcher(text).replaceAll("");
    }

    static String withoutLeads(String sentence) {
        Matcher pause = PAUSE.matcher(sentence);
        if (pause.find() && pause.end() < sentence.length() && isAll(sentence.substring(0, pause.start()))) {
            return withoutLeads(sentence.substring(pause.end()).replaceFirst("^because (?!of |.*,)", ""));
        }
        Matcher joining = JOINING.matcher(sentence);
        return joining.lookingAt() ? withoutLeads(sentence.substring(joining.end())) : sentence;
    }
}
