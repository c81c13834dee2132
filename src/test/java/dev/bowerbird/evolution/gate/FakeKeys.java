package dev.bowerbird.evolution.gate;

import java.util.Random;
import java.util.stream.Collectors;

/** Keys are made at run time, so that no scanner finds one in the source. */
public final class FakeKeys {
    public static final String LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    public static final String HEX = "0123456789abcdef";

    private FakeKeys() {}

    public static String random(String alphabet, int length, long seed) {
        return new Random(seed)
                .ints(length, 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    public static String github() {
        return "gh" + "p_" + random(LETTERS_AND_DIGITS, 36, 1);
    }

    public static String openRouter() {
        return "sk-" + "or-v1-" + random(HEX, 64, 2);
    }
}
