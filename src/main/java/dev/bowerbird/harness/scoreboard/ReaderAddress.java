package dev.bowerbird.harness.scoreboard;

import dev.bowerbird.core.BadInputException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The studio's database address, rewritten for another user. */
final class ReaderAddress {
    private static final Pattern PARTS = Pattern.compile("(mongodb(?:\\+srv)?://)(?:[^/?]*@)?([^/?]+)[^?]*\\??(.*)");

    /** Only what it takes to reach the server. Other options may hold the studio's own secrets. */
    private static final Pattern KEPT_OPTION =
            Pattern.compile("(?i)(tls|ssl|replicaSet|directConnection|loadBalanced|srvServiceName)=.*");

    private ReaderAddress() {}

    static String of(String studioUrl, String database, String user, String password) {
        Matcher parts = PARTS.matcher(studioUrl.strip());
        if (!parts.matches()) {
            throw new BadInputException("MONGO_URL is not a MongoDB address.");
        }
        String name = URLEncoder.encode(database, StandardCharsets.UTF_8);
        String options = Stream.concat(
                        Stream.of("authSource=" + name),
                        Stream.of(parts.group(3).split("[&;]", -1)).filter(KEPT_OPTION.asMatchPredicate()))
                .collect(Collectors.joining("&"));
        return "%s%s:%s@%s/%s?%s".formatted(parts.group(1), user, password, parts.group(2), name, options);
    }
}
