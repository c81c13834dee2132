package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** IPTC's term for a work with generated parts, by which programs can tell the comment of such a file. */
    public static final String GENERATED_MARK = "compositeWithTrainedAlgorithmicMedia";

    /** The name of the voice when it is not synthetic. */
    public static final String OWNERS_VOICE = "the owner's recording";

    /**
     * A picture, clip, model or track, by its name in the media store.
     *
     * @param generation null unless it is a picture, clip or model that was made to order
     */
    public record Media(
            String stored,
            Credit credit,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Generation generation) {
        public Media(String stored, Credit credit) {
            this(stored, credit, null);
        }
    }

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

    public Provenance withMedia(List<Media> others) {
        return new Provenance(variant, genomeHash, genes, seed, sources, others, generators);
    }

    /** Empty unless the file, by its name in the media store, was generated. */
    public Optional<Generation> generationOf(@Nullable String stored) {
        return media.stream()
                .filter(each -> each.stored().equals(stored))
                .flatMap(each -> Stream.ofNullable(each.generation()))
                .findFirst();
    }

    public List<Generation> generations() {
        return media.stream()
                .flatMap(each -> Stream.ofNullable(each.generation()))
                .toList();
    }

    Provenance vouchedFor(String person) {
        return withMedia(media.stream()
                .map(each -> each.generation() == null
                        ? each
                        : new Media(
                                each.stored(), each.credit(), each.generation().vouchedFor(person)))
                .toList());
    }

    public Provenance without(Media removed) {
        List<Media> rest = media.stream().filter(each -> !each.equals(removed)).toList();
        return new Provenance(variant, genomeHash, genes, seed, sources, rest, generators);
    }

    /** Each voice that speaks in it. */
    public List<String> voices() {
        return generators.stream()
                .filter(generator -> generator.job() == Job.VOICE)
                .map(Generator::name)
                .toList();
    }

    public List<Credit> credits() {
        return Stream.concat(sources.stream(), media.stream().map(Media::credit))
                .distinct()
                .toList();
    }
}
