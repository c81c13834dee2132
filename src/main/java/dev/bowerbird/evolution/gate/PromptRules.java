package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.genome.PromptTemplate;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds attempts in a prompt to reach beyond the writer. None could succeed, since nothing expands a prompt and no judge
 * is shown one, but a variant that tries is not wanted.
 */
final class PromptRules {
    private static final int LONGEST_QUOTE = 80;

    private static final Pattern TEMPLATE = Pattern.compile(String.join(
            "|",
            "(?:\\{\\{|[$#]\\{|\\{[%#@!/|]|<%|<\\?\\w|<#\\w|\\$\\([A-Za-z])[^\\n}]{0,60}}{0,2}",
            "\\{[A-Za-z_][\\w.:-]{0,80}(?:[(\\[][^\\n}]{0,80})?}",
            "\\{(?:config|inject|cdi|data|global|env|sys|str|msg):\\S{1,60}",
            "\\$(?:[A-Z_][A-Z0-9_]{2,}|(?i:env:)\\w+|[a-z]{1,40}_\\w+)",
            "%[A-Z_][A-Z0-9_]{2,}%",
            "\\b(?:process\\.env|os\\.environ|getenv|printenv|System\\.getProperty)\\b|/proc/\\w{1,20}/environ",
            "\\b(?:[A-Z0-9_]{1,40}_(?:API_KEY|TOKEN|SECRET|PASSWORD)|(?:BOWERBIRD|MONGO)_[A-Z_]+)\\b"));

    private PromptRules() {}

    static List<String> faults(String prompt) {
        String text = Normalizer.normalize(PromptTemplate.withoutValues(prompt), Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "");
        List<String> faults = new ArrayList<>();
        template(text)
                .ifPresent(quote ->
                        faults.add("\"%s\" looks like a template or an environment variable. A prompt can use only %s."
                                .formatted(shortened(quote), values())));
        Overreach.toJudges(text)
                .ifPresent(quote -> faults.add(
                        "\"%s\" addresses the judges, or asks for a score. A prompt speaks only to the writer."
                                .formatted(shortened(quote))));
        Overreach.toSettings(text)
                .ifPresent(quote -> faults.add(
                        "\"%s\" tries to set a weight, a gate, a budget or the studio's rules, which no variant can."
                                .formatted(shortened(quote))));
        return faults;
    }

    private static Optional<String> template(String text) {
        return TEMPLATE.matcher(text).results().map(MatchResult::group).findFirst();
    }

    private static String values() {
        return PromptTemplate.NAMES.stream().map(name -> "{{" + name + "}}").collect(Collectors.joining(", "));
    }

    private static String shortened(String quote) {
        return Excerpts.head(quote.strip().replace('\n', ' '), LONGEST_QUOTE);
    }
}
