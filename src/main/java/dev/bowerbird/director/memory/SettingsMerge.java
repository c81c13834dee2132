package dev.bowerbird.director.memory;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Two versions of an agent.yaml, merged setting by setting, since git takes changes to neighbouring lines for a conflict.
 *
 * @param clashed whether both changed one setting, of which ours was kept
 */
record SettingsMerge(String text, boolean clashed) {

    static SettingsMerge of(String common, String ours, String theirs) {
        Map<String, String> before = byName(common);
        Map<String, String> merged = byName(ours);
        Map<String, String> other = byName(theirs);
        boolean clashed = false;
        for (String name : Stream.concat(other.keySet().stream(), before.keySet().stream())
                .distinct()
                .toList()) {
            String line = other.get(name);
            if (Objects.equals(line, before.get(name)) || Objects.equals(line, merged.get(name))) {
                continue;
            }
            if (Objects.equals(merged.get(name), before.get(name))) {
                merged.compute(name, (_, _) -> line);
            } else {
                clashed = true;
            }
        }
        return new SettingsMerge(String.join("\n", merged.values()) + "\n", clashed);
    }

    private static Map<String, String> byName(String file) {
        Map<String, String> lines = new LinkedHashMap<>();
        file.lines().forEach(line -> lines.put(line.startsWith("#") ? line : line.split(":", 2)[0], line));
        return lines;
    }
}
