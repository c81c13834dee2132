package dev.bowerbird.evolution.gate.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The secret parts of addresses: a password, or the token in a webhook's or a private calendar's path. */
public final class Addresses {
    private static final Pattern ADDRESS = Pattern.compile("://(?:[^\\s:/@]*+:([^\\s/]+)@)?[^\\s/?]*+([^\\s\"']*+)");

    private Addresses() {}

    public static List<String> secretsIn(String text) {
        List<String> secrets = new ArrayList<>();
        ADDRESS.matcher(text).results().forEach(address -> {
            String password = address.group(1);
            if (password != null) {
                secrets.add(password);
                secrets.add(Disguises.percentDecoded(password));
            }
            for (String part : address.group(2).split("[/?&=:]", -1)) {
                if (Randomness.looksRandom(part)) {
                    secrets.add(part);
                }
            }
        });
        return secrets;
    }
}
