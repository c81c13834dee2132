package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a video was made from, and by what.
 *
 * @param genes each gene's value as the video was made; empty where that was not recorded
 * @param sources the documents that it cites
 * @param generators what wrote, spoke and rendered it
 */
@RegisterForReflection
public record Provenance(
        String variant,
        String genomeHash,
        Map<String, String> genes,
        long seed,
        List<Credit> sources,
        List<Media> media,
        List<Generator> generators) {

    /** A picture, clip or track, by its name in the media store. */
    public record Media(String stored, Credit credit) {}

    public record Generator(Job job, String name) {}

    public enum Job implements Labelled {
        WRITER,
        VOICE,
        RENDERER
    }

    public Provenance {
        genes = genes == null ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(genes));
        sources = List.copyOf(sources);
        media = List.copyOf(media);
        generators = List.copyOf(generators);
    }

    public Provenance with(Generator generator) {
        List<Generator> all =
                Stream.concat(generators.stream(), Stream.of(generator)).toList();
        return new Provenance(variant, genomeHash, genes, seed, sources, media, all);
    }

    public Provenance with(Media added) {
        List<Media> all =
                Stream.concat(media.stream(), Stream.of(added)).distinct().toList();
        return new Provenance(variant, genomeHash, genes, seed, sources, all, generators);
    }

    /** As it stood before it was spoken and rendered, and without these recordings. */
    public Provenance unspoken(List<String> recordings) {
        List<Media> kept = media.stream()
                .filter(each -> !recordings.contains(each.stored()))
                .toList();
        List<Generator> earlier = generators.stream()
                .filter(generator -> generator.job() != Job.VOICE && generator.job() != Job.RENDERER)
                .toList();
        return new Provenance(variant, genomeHash, genes, seed, sources, kept, earlier);
    }

    public List<Credit> credits() {
        return Stream.concat(sources.stream(), media.stream().map(Media::credit))
                .distinct()
                .toList();
    }
}
