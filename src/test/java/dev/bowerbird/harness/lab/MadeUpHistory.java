package dev.bowerbird.harness.lab;

import static com.mongodb.client.model.Filters.eq;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.ObservationEntity;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Member;
import dev.bowerbird.harness.dispatch.Roster;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Fills the shared studio with made-up variants and results, five a day up to today, and empties it again. */
public final class MadeUpHistory implements AutoCloseable {
    public static final String LOOPING_TITLE = "<b>Left looping</b>";

    private static final Map<String, Double> PLANTED = Map.of(
            "hook_style=question", 0.09, "hook_style=number", 0.02, "ending=loop", 0.06, "caption_style=phrase", -0.07);
    private static final List<String> TITLES = List.of(
            "Why are there two tides a day?",
            "An octopus tastes with its arms",
            "How a glacier carves a valley",
            "The Geminids peak tonight",
            "What makes a harvest moon",
            "Why the sky is not violet",
            "Where comets get their tails");

    private final Random random = new Random(11);
    private final Map<String, Variant> variants = new LinkedHashMap<>();
    private final Map<String, Member> members = new LinkedHashMap<>();
    private final List<Observation> videos = new ArrayList<>();
    private final CensusStore store = new CensusStore();
    private final Census before = done(store.read()).census();
    private final StudioFolder studio;
    private final String channel;

    public MadeUpHistory(StudioFolder studio, String channel, LocalDate today, int days, int births)
            throws IOException {
        this.studio = studio;
        this.channel = channel;
        VariantsFolder folder = new VariantsFolder(studio.variants());
        folder.seed();
        LocalDate first = today.minusDays(days);
        live(folder.read().variants().getFirst(), first);
        for (int day = 0; day < days; day++) {
            while (variants.size() - 1 < day * births / (days - 1)) {
                breed(first.plusDays(day));
            }
            for (int slot = 0; slot < 5; slot++) {
                air(first.plusDays(day), days - day);
            }
        }
        done(store.replace(done(store.read()), new Census(new Roster(List.copyOf(members.values())), today)));
        done(ObservationEntity.persist(
                videos.stream().map(MadeUpHistory::entity).toList()));
    }

    private void breed(LocalDate day) throws IOException {
        List<Variant> ranked = living().stream()
                .map(variant -> Map.entry(variant, merit(variant) + 0.03 * random.nextGaussian()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        Variant parent = ranked.getLast();
        if (ranked.size() == 4) {
            Member weakest = members.get(ranked.getFirst().id());
            Fate why = random.nextInt(8) == 0 ? Fate.EXTINCT : Fate.DISPLACED;
            members.put(weakest.id(), new Member(weakest.id(), why, weakest.born(), day, 0, 0, 0));
        }
        Genome genome = parent.genome();
        for (int change = 0; change < 3; change++) {
            Gene<?> gene = pick(GeneSpace.genes());
            genome = genome.with(gene, pick(gene.labels()));
        }
        Instant born = parent.createdAt().plusSeconds(variants.size());
        Variant child = new Variant("variant_" + (variants.size() + 1), parent.id(), born, genome, parent.prompts());
        write(child);
        live(child, day);
    }

    private void air(LocalDate day, int age) {
        Variant maker = pick(living());
        String id = "video" + videos.size();
        boolean looping = videos.size() == 12;
        Origin origin = new Origin(
                id,
                maker.id(),
                maker.genomeHash(),
                null,
                maker.traits(),
                Category.EXPLAINER,
                Angle.QUICK_TAKE,
                random.nextInt(30) == 0);
        Observation video = Observation.blank(channel, id)
                .described(looping ? LOOPING_TITLE : pick(TITLES), day, 30.0)
                .madeBy(origin);
        double fitness = Math.max(0.2, 0.56 + merit(maker) + 0.08 * random.nextGaussian());
        long views = looping ? 41 : Math.round(500 * Math.exp(1.1 * random.nextGaussian()));
        Measure.Source source = videos.size() < 130 ? Measure.Source.EXPORT : Measure.Source.API;
        Instant read = day.plusDays(4).atStartOfDay(ZoneOffset.UTC).toInstant();
        videos.add(
                age < Fitness.LEASH_DAYS
                        ? video
                        : video.with(new Measure(
                                        Measure.Kind.APV, source, looping ? 7.4 : 1.15 * fitness, views, 3, read))
                                .with(new Measure(Measure.Kind.VSA, source, 0.85 * fitness, views, 3, read)));
    }

    private static double merit(Variant variant) {
        return variant.traits().entrySet().stream()
                .mapToDouble(trait -> PLANTED.getOrDefault(trait.getKey() + "=" + trait.getValue(), 0.0))
                .sum();
    }

    private void live(Variant variant, LocalDate day) {
        variants.put(variant.id(), variant);
        members.put(variant.id(), new Member(variant.id(), Fate.LIVING, day, null, 0, 0, 0));
    }

    private List<Variant> living() {
        return members.values().stream()
                .filter(Member::lives)
                .map(member -> variants.get(member.id()))
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void write(Variant variant) throws IOException {
        Path folder = studio.variants().resolve(variant.id());
        String genome = Genes.ALL.stream()
                .map(gene -> (gene instanceof Gene.Choice<?> ? "\"%s\": \"%s\"" : "\"%s\": %s")
                        .formatted(gene.name(), variant.genome().label(gene)))
                .collect(Collectors.joining(", "));
        WholeFiles.write(folder.resolve("manifest.json"), """
                {"format": 1, "id": "%s", "parent": "%s", "created_at": "%s", "genome": {%s}}
                """.formatted(
                        variant.id(), variant.parent(), variant.createdAt(), genome));
        for (Variant.Prompt prompt : variant.prompts()) {
            WholeFiles.write(folder.resolve("prompts").resolve(prompt.name()), prompt.text());
        }
    }

    private static ObservationEntity entity(Observation video) {
        ObservationEntity entity = new ObservationEntity();
        entity.id = video.channel() + "/" + video.videoId();
        entity.channel = video.channel();
        entity.body = Bodies.of(video);
        return entity;
    }

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }

    @Override
    public void close() throws IOException {
        done(ObservationEntity.mongoCollection().deleteMany(eq("channel", channel)));
        done(store.replace(done(store.read()), before));
        for (String id : variants.keySet().stream().skip(1).toList()) {
            Scratch.at(studio.variants().resolve(id)).close();
        }
    }
}
