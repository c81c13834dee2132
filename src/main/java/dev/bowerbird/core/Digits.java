package dev.bowerbird.core;

import java.text.Normalizer;

/** Writes the digits and number marks of any script in ASCII. */
public final class Digits {
    private Digits() {}

    public static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFKC)
                .codePoints()
                .map(letter -> Character.isDigit(letter) ? '0' + Character.digit(letter, 10) : letter)
                .forEach(plain::appendCodePoint);
        return plain.toString().replace('٫', '.').replace('٬', ',').replace('٪', '%');
    }
}
