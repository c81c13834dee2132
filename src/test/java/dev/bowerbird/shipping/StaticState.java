package dev.bowerbird.shipping;

import dev.bowerbird.shipping.CompiledProduct.Member;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Quarkus runs static initialisers while it builds a binary. This finds those that must wait until the binary runs. */
final class StaticState {
    private static final String INITIALISER = "<clinit>";

    /** What would carry the building machine's randomness, threads, clock or surroundings into every binary. */
    private static final Pattern OF_THE_MOMENT = Pattern.compile(String.join(
            "|",
            "java\\.(security\\.SecureRandom|util\\.(Random|SplittableRandom|Timer|random\\.\\w+))\\.(<init>|of|get\\w+)",
            "java\\.util\\.(UUID\\.randomUUID|(Locale|TimeZone)\\.getDefault)",
            "java\\.util\\.concurrent\\.(Executors|\\w*ThreadPoolExecutor|ForkJoinPool|ThreadLocalRandom)\\..*",
            "java\\.lang\\.(Runtime|ProcessHandle|ref\\.Cleaner)\\..*",
            "java\\.lang\\.Thread\\.(<init>|ofVirtual|ofPlatform|startVirtualThread)",
            "java\\.lang\\.System\\.(getenv|getProperty|nanoTime|currentTimeMillis|console|in|out|err)",
            "java\\.time\\.\\w+\\.(now|systemDefault\\w*)",
            "java\\.net\\.(Inet\\d?Address|NetworkInterface|http\\.HttpClient)\\..*",
            "javax\\.(net\\.ssl|crypto)\\..*",
            // Quarkus itself leaves these for run time.
            "(java\\.awt|javax\\.imageio)\\..*"));

    private final Map<Member, List<Member>> uses = new HashMap<>();

    StaticState() {
        CompiledProduct.CLASSES.forEach((name, type) -> type.methods()
                .forEach(method -> uses.computeIfAbsent(
                                new Member(name, method.methodName().stringValue()), _ -> new ArrayList<>())
                        .addAll(CompiledProduct.usedBy(method))));
    }

    /** Each class that must wait, with the use that makes it so. */
    Map<String, Member> mustWait() {
        Map<String, Member> waiting = new TreeMap<>();
        for (String name : CompiledProduct.CLASSES.keySet()) {
            reason(name).ifPresent(reason -> waiting.put(name, reason));
        }
        return waiting;
    }

    private Optional<Member> reason(String type) {
        Set<Member> seen = new HashSet<>();
        Deque<Member> next = new ArrayDeque<>(uses.getOrDefault(new Member(type, INITIALISER), List.of()));
        while (!next.isEmpty()) {
            Member used = next.poll();
            if (OF_THE_MOMENT.matcher(used.toString()).matches()
                    || (!used.owner().equals(type) && Declarations.initialisesAtRunTime(used.owner()))) {
                return Optional.of(used);
            }
            if (seen.add(used) && CompiledProduct.CLASSES.containsKey(used.owner())) {
                next.addAll(uses.getOrDefault(used, List.of()));
                next.add(new Member(used.owner(), INITIALISER));
            }
        }
        return Optional.empty();
    }
}
