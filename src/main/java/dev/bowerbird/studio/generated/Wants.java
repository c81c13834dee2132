package dev.bowerbird.studio.generated;

import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Generation.Medium;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.providers.generators.GeneratorSettings;
import dev.bowerbird.providers.generators.MediaGenerator;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Chooses the scenes of one item that get something generated, and words the prompts. */
final class Wants {
    /** Not a sky brief, whose sky must be the true one, nor the formats that have a look of their own. */
    private static final Set<Category> ILLUSTRATED = Set.of(Category.EXPLAINER, Category.OWN_SCRIPT);

    private final Item item;
    private final GeneratorSettings settings;
    private final Set<String> ordered;
    private final Set<Integer> wished = new HashSet<>();
    private final SortedMap<Integer, Want> wants = new TreeMap<>();

    /** @param ordered the ids of the item's earlier jobs, whose scenes come first so that an edit buys nothing anew */
    private Wants(Item item, GeneratorSettings settings, Set<String> ordered) {
        this.item = item;
        this.settings = settings;
        this.ordered = ordered;
    }

    /** In the order of the scenes: what the owner asked for, and then up to each generator's limit. */
    static List<Want> of(Item item, GeneratorSettings settings, Set<String> ordered) {
        Wants chosen = new Wants(item, settings, ordered);
        item.produced().chosen().forEach(chosen::grant);
        if (ILLUSTRATED.contains(item.idea().category())) {
            // A model suits any scene, so it must not take one for which a picture has been paid.
            settings.generators().stream()
                    .sorted(Comparator.comparing(generator -> generator.medium() == Medium.MODEL))
                    .forEach(generator -> chosen.fill(generator, true));
            settings.generators().forEach(generator -> chosen.fill(generator, false));
        }
        return List.copyOf(chosen.wants.values());
    }

    private void grant(Edit.Picture choice) {
        Edit.Wish wish = choice.generate();
        if (wish == null) {
            return;
        }
        String line = item.draft().lines().get(choice.line() - 1).text();
        List<Scene> scenes = item.storyboard().scenes();
        // A format may have more scenes than lines, and two lines may be alike.
        int scene = IntStream.range(0, scenes.size())
                .filter(index -> scenes.get(index).say().equals(line))
                .boxed()
                .min(Comparator.comparingInt(index -> Math.abs(index + 1 - choice.line())))
                .orElse(Math.min(choice.line(), scenes.size()) - 1);
        wished.add(scene);
        settings.of(wish.medium())
                .map(generator -> wish.prompt().isEmpty()
                        ? want(scene, generator)
                        : want(scene, generator, wish.prompt(), wish.prompt()))
                .ifPresent(want -> wants.put(scene, want));
    }

    private void fill(MediaGenerator generator, boolean onlyOrdered) {
        List<Integer> bare = bareScenes();
        // Every other scene first, so that they are spread over the video.
        List<Integer> spread = bare.stream()
                .sorted(Comparator.comparingInt(scene -> bare.indexOf(scene) % 2))
                .toList();
        for (int scene : spread) {
            Want want = want(scene, generator);
            long made = wants.values().stream()
                    .filter(other -> other.generator().equals(generator) && !wished.contains(other.scene()))
                    .count();
            boolean repeated =
                    wants.values().stream().anyMatch(other -> other.commission().equals(want.commission()));
            if (made < generator.perVideo()
                    && !repeated
                    && (!onlyOrdered || ordered.contains(want.order(item).id()))) {
                wants.putIfAbsent(scene, want);
            }
        }
    }

    /** Those with no picture, and no drawing but their own words. */
    private List<Integer> bareScenes() {
        List<Scene> scenes = item.storyboard().scenes();
        return IntStream.range(0, scenes.size())
                .filter(index -> {
                    Scene scene = scenes.get(index);
                    return scene.picture() == null
                            && !scene.say().isBlank()
                            && (scene.drawing() == null || scene.drawing() instanceof Drawing.Kinetic)
                            && scene.overlays().stream().noneMatch(Overlay.Warning.class::isInstance);
                })
                .boxed()
                .toList();
    }

    /** A prompt depends on no other line, so an edit of one leaves the others' jobs as they are. */
    private Want want(int scene, MediaGenerator generator) {
        String topic = item.idea().topic();
        if (generator.medium() == Medium.MODEL) {
            return want(scene, generator, topic + ", as a single whole object, with no base and no text.", topic);
        }
        String line = item.storyboard().scenes().get(scene).say();
        String prompt = "%s for a video about %s. It goes with these words: \"%s\" %s. No text, logos or real people."
                .formatted(
                        generator.medium() == Medium.CLIP ? "One slow, steady shot" : "A picture",
                        topic,
                        line,
                        settings.style());
        return want(scene, generator, prompt, line);
    }

    private Want want(int scene, MediaGenerator generator, String prompt, String subject) {
        return new Want(scene, generator, generator.commission(prompt, Aspect.of(item.storyboard())), subject);
    }
}
