package dev.bowerbird.evolution.gate.git;

import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers the lines that a change has added at any point in its history, for the secret scan. */
public final class AddedText {
    private static final int MOST_CHARACTERS = 2 << 20;
    private static final int MOST_TEXTS = 2000;

    private final Set<Proposal.File> texts = new LinkedHashSet<>();
    private final List<String> unread = new ArrayList<>();
    private long characters;

    public List<Proposal.File> texts() {
        return List.copyOf(texts);
    }

    /** The paths that were left out, since there was too much. */
    public List<String> unread() {
        return List.copyOf(unread);
    }

    public void addAll(Map<String, Entry> files) throws IOException {
        for (Map.Entry<String, Entry> file : files.entrySet()) {
            add(file.getKey(), file.getValue(), Set.of());
        }
    }

    /** What none of the earlier snapshots has. */
    void add(Snapshot snapshot, List<Snapshot> earlier) throws IOException {
        for (Map.Entry<String, Entry> file : snapshot.files().entrySet()) {
            String path = file.getKey();
            if (earlier.stream().noneMatch(other -> other.agreesWith(snapshot, path))) {
                Set<String> known = new HashSet<>();
                for (Snapshot other : earlier) {
                    other.text(path).lines().forEach(known::add);
                }
                add(path, file.getValue(), known);
            }
        }
    }

    void add(String path, String text) {
        if (characters + text.length() > MOST_CHARACTERS || texts.size() >= MOST_TEXTS) {
            unread.add(path);
        } else if (texts.add(new Proposal.File(path, text))) {
            characters += text.length();
        }
    }

    private void add(String path, Entry entry, Set<String> known) throws IOException {
        if (entry.size() > Entry.MOST_BYTES_READ) {
            unread.add(path);
        } else {
            add(path, entry.text().lines().filter(line -> !known.contains(line)).collect(Collectors.joining("\n")));
        }
    }
}
