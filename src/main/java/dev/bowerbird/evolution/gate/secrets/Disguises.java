package dev.bowerbird.evolution.gate.secrets;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes the ways in which text is commonly encoded. */
final class Disguises {
    private static final Pattern PERCENT = Pattern.compile("(?:%\\p{XDigit}{2}){1,200}");
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\u(\\p{XDigit}{4})|\\\\x(\\p{XDigit}{2})|&#x(\\p{XDigit}{2,4});|&#(\\d{2,4});");
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/_-]{12,}");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{16,}");
    private static final Pattern READABLE = Pattern.compile("[\\x20-\\x7E]{8,}");

    private Disguises() {}

    /** The text as it is, and each reading of it that might show a secret. */
    static List<String> readings(String text) {
        String plain = unescaped(
                percentDecoded(Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("[\\p{Cf}\\x00]", "")));
        String decoded = decoded(plain);
        return List.of(text, plain, reversed(plain), decoded, decoded(decoded)).stream()
                .distinct()
                .toList();
    }

    static String percentDecoded(String text) {
        return PERCENT.matcher(text)
                .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8)));
    }

    static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    static String withoutSpaces(String text) {
        return text.replaceAll("[\\s\\h\\v]+", "");
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String digits = escape.group().replaceAll("^\\\\[ux]|&#x?|;", "");
            return Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(digits, escape.group(4) == null ? 16 : 10)));
        });
    }

    /** What is readable in its base64 and hex, from every starting point, since prose may run into them. */
    private static String decoded(String text) {
        String joined = withoutSpaces(text);
        List<byte[]> decoded = new ArrayList<>();
        for (String run : matches(BASE64, joined)) {
            String standard = run.replace('-', '+').replace('_', '/');
            for (int start = 0; start < 4; start++) {
                String rest = standard.substring(start);
                decoded.add(Base64.getDecoder().decode(rest.length() % 4 == 1 ? rest + "A" : rest));
            }
        }
        for (String run : matches(HEX, joined.replaceAll("0x|[:,]", ""))) {
            for (int start = 0; start < 2; start++) {
                decoded.add(HexFormat.of().parseHex(run, start, run.length() - (run.length() - start) % 2));
            }
        }
        return String.join(
                "\n",
                decoded.stream()
                        .flatMap(bytes -> matches(READABLE, new String(bytes, StandardCharsets.ISO_8859_1)).stream())
                        .toList());
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }
}
