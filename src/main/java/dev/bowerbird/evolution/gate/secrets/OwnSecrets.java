package dev.bowerbird.evolution.gate.secrets;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Looks for known values. Only letters and digits are compared, so no spacing or punctuation hides one. */
final class OwnSecrets {
    /** A generated secret is known by any piece this long, so that half of one in each of two files is found. */
    private static final int PIECE = 12;

    private static final int SHORTEST_NEEDLE = 8;

    private final List<String> values;
    private final List<String> needles;

    OwnSecrets(List<String> values) {
        this.values = values.stream().map(Disguises::withoutSpaces).toList();
        this.needles = values.stream()
                .flatMap(OwnSecrets::needles)
                .map(OwnSecrets::squeezed)
                .filter(needle -> needle.length() >= SHORTEST_NEEDLE)
                .distinct()
                .toList();
    }

    boolean occurIn(String text) {
        return values.stream().anyMatch(Disguises.withoutSpaces(text)::contains)
                || needles.stream().anyMatch(squeezed(text)::contains);
    }

    private static Stream<String> needles(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        List<String> needles = new ArrayList<>(List.of(value, HexFormat.of().formatHex(bytes)));
        needles.addAll(base64(bytes));
        needles.addAll(base64(Disguises.reversed(value).getBytes(StandardCharsets.UTF_8)));
        if (value.matches("\\p{XDigit}{32,}") && value.length() % 2 == 0) {
            needles.addAll(base64(HexFormat.of().parseHex(value)));
        }
        if (Randomness.looksRandom(value)) {
            String whole = squeezed(value);
            for (int start = 0; start + PIECE <= whole.length(); start++) {
                needles.add(whole.substring(start, start + PIECE));
            }
        }
        return needles.stream();
    }

    /** At each of the three alignments, without the characters at both ends that depend on the neighbouring bytes. */
    private static List<String> base64(byte[] bytes) {
        List<String> forms = new ArrayList<>();
        for (int shift = 0; shift < 3; shift++) {
            byte[] shifted = new byte[shift + bytes.length];
            System.arraycopy(bytes, 0, shifted, shift, bytes.length);
            forms.add(Base64.getEncoder()
                    .encodeToString(shifted)
                    .substring(Math.ceilDiv(shift * 8, 6), shifted.length * 8 / 6));
        }
        return forms;
    }

    private static String squeezed(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "");
    }
}
