package dev.bowerbird.core;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The months' names and their abbreviations, in the languages that do not just number them. */
final class MonthNames {
    private static final List<String> LANGUAGES = List.of(
            "en", "en-GB", "de", "fr", "es", "es-MX", "pt", "it", "nl", "pl", "ru", "uk", "tr", "id", "hi", "ar", "th");
    private static final Map<String, Set<Integer>> MONTHS = load();

    private MonthNames() {}

    /** The months, from 1, that a word can mean. */
    static Set<Integer> meaning(String word) {
        return MONTHS.getOrDefault(key(word), Set.of());
    }

    private static Map<String, Set<Integer>> load() {
        Map<String, Set<Integer>> months = new HashMap<>();
        // Excel's German for March.
        months.put("mrz", Set.of(3));
        for (String language : LANGUAGES) {
            var symbols = new DateFormatSymbols(GregorianCalendar.class, ULocale.forLanguageTag(language));
            for (int context : List.of(DateFormatSymbols.FORMAT, DateFormatSymbols.STANDALONE)) {
                for (int width : List.of(DateFormatSymbols.WIDE, DateFormatSymbols.ABBREVIATED)) {
                    String[] names = symbols.getMonths(context, width);
                    for (int index = 0; index < names.length; index++) {
                        months.computeIfAbsent(key(names[index]), _ -> new HashSet<>())
                                .add(index + 1);
                    }
                }
            }
        }
        return months;
    }

    private static String key(String name) {
        return String.join("", Similarity.words(name));
    }
}
