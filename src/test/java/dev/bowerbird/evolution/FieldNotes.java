package dev.bowerbird.evolution;

import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A library of made-up notes, each unlike the others, so that a channel has something new to say for months. */
public final class FieldNotes {
    private static final List<String> KINDS = words(
            "red grey young old small giant wild shy quick hungry pale spotted striped northern island desert river forest golden sleepy");
    private static final List<String> ANIMALS = words(
            "foxes herons otters beetles crabs moths geese newts voles wrens seals hares toads bats eels ants owls snails goats wasps");
    private static final List<String> DEEDS = words(
            "carry hide gather chase guard bury drop wash push share follow find lift crack stack roll trade sort drag taste");
    private static final List<String> THINGS = words(
            "seeds shells twigs stones berries leaves feathers roots petals nuts worms reeds cones figs pebbles moss bark clay grass straw");
    private static final List<String> WHERES = words("near under beside behind across inside along above below around");
    private static final List<String> PLACES = words(
            "ponds cliffs dunes caves farms marshes bridges meadows streams hills harbours orchards fences tunnels islands valleys beaches ruins lakes hedges");
    private static final List<String> WHENS =
            words("daily nightly quietly slowly together eagerly alone early outdoors often");

    private FieldNotes() {}

    public static void addTo(StudioFolder studio, int count) throws IOException {
        Random random = new Random(1);
        for (int note = 0; note < count; note++) {
            String title = "%s %s and %s"
                    .formatted(KINDS.get(note % KINDS.size()), ANIMALS.get(note / KINDS.size()), any(THINGS, random));
            String text = Stream.generate(() -> sentence(random)).limit(7).collect(Collectors.joining(" "));
            Files.writeString(
                    studio.library().resolve("note-" + note + ".md"), "# %s\n\n%s\n".formatted(capital(title), text));
        }
    }

    private static String sentence(Random random) {
        return capital(Stream.of(KINDS, ANIMALS, DEEDS, KINDS, THINGS, WHERES, KINDS, PLACES, WHENS)
                .map(words -> any(words, random))
                .collect(Collectors.joining(" ", "", ".")));
    }

    private static String any(List<String> words, Random random) {
        return words.get(random.nextInt(words.size()));
    }

    private static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
