package dev.bowerbird.production.scenes.exhibits;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence that tells of one thing at one date.
 *
 * @param from the first year that the date covers, negative before the common era
 * @param deep whether it is counted back from today, as geological time is
 * @param figure the date's number, as it is written
 * @param text what happened, in the sentence's own words
 */
record Dated(double from, double to, boolean deep, String figure, String shown, String text) {
    private static final int LONGEST_TEXT = 80;
    private static final List<String> MONTHS = Arrays.stream(Month.values())
            .map(month -> month.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
            .toList();
    private static final String MONTH = "(?:" + String.join("|", MONTHS) + ")";
    private static final String ERA = "(?:BCE?|B\\.C\\.(?:E\\.)?|CE|AD)(?!\\w)";
    private static final String PART = "(?:(?:early|late|mid)[ -])?";

    private static final Pattern DATE = Pattern.compile(
            "(?:\\b(?<word>(?i:not until|(?:in|on|during|by|until|since|from|before|after)(?: about| around)?|around|about|circa)) "
                    + "(?<date>(?<day>\\d{1,2} " + MONTH + " |" + MONTH + " \\d{1,2}, |" + MONTH + " )?"
                    + "(?<year>(?:AD )\\d{1,4}|(?:\\d{1,2},)?\\d{1,4} " + ERA
                    + "|1\\d{3}|20\\d\\d)(?:[-–](?<until>\\d\\d|\\d{4}))?"
                    + "|the " + PART
                    + "(?:(?<decade>(?:1\\d|20)\\d0)s|(?<century>\\d{1,2})(?:st|nd|rd|th) century(?<era> " + ERA
                    + ")?))"
                    + "|(?<ago>(?:\\b" + Wording.HEDGE + " |(?<![\\w.,–-]))(?<count>" + Quantity.NUMBER
                    + ")(?: (?<scale>" + Quantity.SCALE + "))? years ago))"
                    + "(?![\\w%°–-]|[.,]\\d)");
    private static final Pattern ANY_DATE = Pattern.compile(
            "\\b(?:1\\d|20)\\d\\ds?\\b|\\d " + ERA + "|centur(?:y|ies)|years (?:ago|later|earlier|before|after)");

    /** After "in 1500", one of these shows that a year was meant, and not 1500 of something. */
    private static final Pattern AFTER_A_YEAR = Pattern.compile(
            "[,.;:!—)].*|| (?:\\p{Lu}.*|(?:the|an?|and|but|when|while|after|as|at|by|for|from|in|of|on|to|with|under|it|its|he|his|she|her|they|their|there|onwards?|was|were|had|\\w+ed)\\b.*)");

    private static final Pattern CLAUSE = Pattern.compile(
            ", (?=when|where|which|who|the first|after|as|while|and|but|\\w+ing )|; |—| (?=when |after |and (?:\\w+ed|many|then) )");
    private static final Pattern ANOTHER_CLAUSE =
            Pattern.compile("[,;:(\"“]| (?:and|but|when|after|before|because|while|which|who|that) ");
    private static final Pattern PREAMBLE = Pattern.compile(
            "(?i)(?:\\w+ing|after|before|as|when|while|despite|although|with|in|at|on|under|for|to|because)\\b.*");

    /** "In 2018 the median age was 38" tells of no event. */
    private static final Pattern STATISTIC =
            Pattern.compile("\\b(?:is|are|was|were|at) (?:" + Wording.HEDGE + " )?[$€£]?\\d");

    private static final Pattern SOFTENS = Pattern.compile(
            "(?i)\\b(?:probably|perhaps|possibly|likely|apparently|seems?|although|though|but|unless|except|only|until)\\b");

    static Optional<Dated> in(String text) {
        String sentence = Wording.bare(text);
        Matcher date = DATE.matcher(sentence);
        if (!date.find()
                || sentence.startsWith("(")
                || STATISTIC.matcher(sentence).find()
                || Wording.inDoubt(sentence.replace("did not", "did"))) {
            return Optional.empty();
        }
        String before = sentence.substring(0, date.start());
        String after = sentence.substring(date.end());
        boolean bareYear = date.group("year") != null && date.group("date").matches("\\d+");
        boolean alone = !ANY_DATE.matcher(before + after).find() && !before.matches(".*\\d(?: \\w+)? (?:and|to|or) ");
        if (!alone || (bareYear && !AFTER_A_YEAR.matcher(after).matches()) || after.matches(" (?:to|and|or) \\d.*")) {
            return Optional.empty();
        }
        return Optional.of(of(date, telling(before, date.group(), after)));
    }

    private static Dated of(MatchResult date, String text) {
        if (date.group("ago") != null) {
            double years = Double.parseDouble(date.group("count").replace(",", ""))
                    * Quantity.scale(Objects.requireNonNullElse(date.group("scale"), ""));
            return new Dated(-years, -years, true, date.group("count"), Wording.capitalised(date.group("ago")), text);
        }
        String word = date.group("word").toLowerCase(Locale.ROOT).replaceFirst("^(?:in|on|during)\\b ?", "");
        String shown = word.isEmpty()
                ? Wording.name(date.group("date"))
                : Wording.capitalised(word + " " + date.group("date"));
        if (date.group("decade") != null) {
            int first = Integer.parseInt(date.group("decade"));
            return new Dated(
                    first, first + (first % 100 == 0 && first < 2000 ? 100 : 10), false, first + "s", shown, text);
        }
        if (date.group("century") != null) {
            int century = Integer.parseInt(date.group("century"));
            int first = date.group("date").contains(" B") ? -100 * century : 100 * (century - 1);
            return new Dated(
                    first, first + 100, false, date.group("date").replaceAll(".*?(\\d+\\w\\w) .*", "$1"), shown, text);
        }
        String figure = date.group("year").replaceAll("[^\\d,]", "");
        int number = Integer.parseInt(figure.replace(",", ""));
        // There was no year 0, so 1 BCE runs from 0 to 1.
        int year = date.group("year").contains(" B") ? 1 - number : number;
        if (date.group("day") != null) {
            String day = date.group("day").replaceAll("\\D", "");
            double start = year + MONTHS.indexOf(date.group("day").replaceAll("[^A-Za-z]", "")) / 12.0;
            start += day.isEmpty() ? 0 : (Integer.parseInt(day) - 1) / 372.0;
            return new Dated(start, start + (day.isEmpty() ? 1 / 12.0 : 1 / 372.0), false, figure, shown, text);
        }
        String until = date.group("until");
        int last = until == null ? year : Integer.parseInt(until) + (until.length() == 2 ? year / 100 * 100 : 0);
        return new Dated(year, Math.max(year, last) + 1, false, figure, shown, text);
    }

    /** The date is taken out only where it plainly belongs to what is left. */
    private static String telling(String before, String date, String after) {
        String rest = after.replaceFirst("[.!]$", "");
        String whole = before + date + rest;
        if (before.isEmpty()) {
            return shortened(rest.replaceFirst("^,? ", ""));
        }
        boolean oneClause = !ANOTHER_CLAUSE.matcher(before).find()
                && !PREAMBLE.matcher(before).matches();
        boolean endsIt = rest.isEmpty() || CLAUSE.matcher(rest).lookingAt();
        if (oneClause
                && endsIt
                && !before.matches(".*\\b(?:was|were|is) ")
                && !SOFTENS.matcher(rest).find()) {
            return shortened(before.replaceFirst("[ —]+$", ""));
        }
        return whole.length() <= LONGEST_TEXT + 20 ? Wording.capitalised(whole) : "";
    }

    /** Nothing, if what would be cut off is the main thing or qualifies the rest. */
    private static String shortened(String clauses) {
        String whole = Wording.capitalised(clauses);
        if (whole.length() <= LONGEST_TEXT) {
            return whole;
        }
        int clause = CLAUSE.matcher(whole)
                .results()
                .mapToInt(MatchResult::start)
                .filter(at -> at >= 24)
                .findFirst()
                .orElse(whole.length());
        if (PREAMBLE.matcher(whole).matches()
                || SOFTENS.matcher(whole.substring(Math.min(clause, LONGEST_TEXT - 10)))
                        .find()) {
            return "";
        }
        String kept = clause <= LONGEST_TEXT + 20
                ? whole.substring(0, clause)
                : whole.substring(0, LONGEST_TEXT)
                                .replaceFirst("(?:,? (?:an?|the|of|to|and|in|on|for|with|as))*,? \\S*$", "")
                        + "…";
        return kept.matches(".*\\([^)]*") ? "" : kept;
    }

    Dated telling(String other) {
        return new Dated(
                from,
                to,
                deep,
                figure,
                shown,
                Wording.inDoubt(other) ? "" : shortened(Wording.bare(other).replaceFirst("[.!]$", "")));
    }

    double middle() {
        return (from + to) / 2;
    }

    /** Whether it is certain which of the two came first. */
    boolean isApartFrom(Dated other) {
        return deep == other.deep && middle() != other.middle() && (to <= other.from + 1e-9 || other.to <= from + 1e-9);
    }
}
