package dev.bowerbird.evolution.gate.secrets;

import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for the studio's own secrets, for known shapes of keys and for random strings, and then asks gitleaks. */
public final class SecretScan {
    private final OwnSecrets own;
    private final @Nullable Path gitleaks;

    public SecretScan(List<String> ownValues, @Nullable Path gitleaks) {
        this.own = new OwnSecrets(ownValues);
        this.gitleaks = gitleaks;
    }

    /** At most one for each name and each text. Blocks. */
    public List<Leak> leaks(List<String> names, List<Proposal.File> files) throws IOException {
        List<Proposal.File> texts = Stream.concat(
                        files.stream(), names.stream().map(name -> new Proposal.File(name, name)))
                .toList();
        List<Leak> leaks = new ArrayList<>();
        List<Integer> clean = new ArrayList<>();
        for (int index = 0; index < texts.size(); index++) {
            Optional<String> what = find(texts.get(index).text());
            if (what.isPresent()) {
                leaks.add(new Leak(texts.get(index).path(), what.get(), index >= files.size()));
            } else {
                clean.add(index);
            }
        }
        if (gitleaks != null && !clean.isEmpty()) {
            List<String> rest =
                    clean.stream().map(index -> texts.get(index).text()).toList();
            Gitleaks.scan(gitleaks, rest).forEach((place, rule) -> {
                int index = clean.get(place);
                String what = "a secret, by the gitleaks rule " + rule;
                leaks.add(new Leak(texts.get(index).path(), what, index >= files.size()));
            });
        }
        return leaks;
    }

    /** What the built-in rules see in the text, in words that quote none of it. */
    public Optional<String> find(String text) {
        return findKnown(text)
                .or(() -> Optional.of("a long random string, which may be a secret")
                        .filter(_ -> Randomness.occursIn(text)));
    }

    /** The same, for a text in which a random string may be an id: only own secrets and the shapes of keys count. */
    public Optional<String> findKnown(String text) {
        List<String> readings = Disguises.readings(text);
        if (readings.stream().anyMatch(own::occurIn)) {
            return Optional.of("one of this studio's own secrets, plain or disguised");
        }
        return readings.stream()
                .flatMap(reading ->
                        KeyShapes.find(reading)
                                .or(() -> KeyShapes.findRandom(Disguises.withoutSpaces(reading)))
                                .stream())
                .findFirst()
                .map(shape -> "what looks like a secret: " + shape);
    }
}
