package dev.bowerbird.studio.bench;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.Verifier;
import dev.bowerbird.judging.grounding.ClaimJudge;
import dev.bowerbird.judging.grounding.LibraryArchive;
import dev.bowerbird.judging.grounding.Sources;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.scenes.Storyboarder;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Renderer;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks built-in scripts from a library as they are written, and with one thing changed. No language model takes part. */
public final class ClaimBench {
    public static final int LEAST_PERCENT = 90;

    /** A script, its source, and the same script made false. */
    public record Script(Article article, Draft draft, Falsehood falsehood) {}

    /**
     * What came of one script.
     *
     * @param doubts the claims of the unchanged script that were not found supported
     * @param seconds to check the unchanged script
     * @param verdict the worst that the change brought in; supported if it went unnoticed
     */
    @RegisterForReflection
    public record Trial(
            String title, List<Claim> doubts, double seconds, Falsehood.Kind change, String changed, Verdict verdict) {
        public boolean stopped() {
            return verdict != Verdict.SUPPORTED;
        }
    }

    private record Offer(Article article, Prospect prospect) {}

    private record OnlyLocal(LocalModels local) implements Models {
        @Override
        public boolean bound(Role role) {
            return false;
        }

        @Override
        public boolean thrifty() {
            return false;
        }

        @Override
        public <T> Uni<Answer<T>> ask(Question<T> question) {
            return Uni.createFrom().item(new Answer.Failed<>(Answer.Reason.NO_MODEL, "The benchmark binds no model."));
        }
    }

    private final ExplainerWriter writer = new ExplainerWriter();
    private final Library library;
    private final LocalModels models;

    public ClaimBench(Library library, LocalModels models) {
        this.library = library;
        this.models = models;
    }

    /** As many as are wanted, or as the library yields, in random genes and with the kinds of change in turn. */
    public List<Script> scripts(int wanted, long seed) throws IOException {
        Random random = new Random(seed);
        List<Offer> offers = library.consult(shelf -> shelf.documents().stream()
                .map(shelf::article)
                .flatMap(article -> writer.prospects(article).stream().map(prospect -> new Offer(article, prospect)))
                .collect(Collectors.toCollection(ArrayList::new)));
        Collections.shuffle(offers, random);
        List<Script> scripts = new ArrayList<>();
        for (Offer offer : offers) {
            if (scripts.size() < wanted
                    && writer.write(offer.article(), offer.prospect(), brief(random))
                            instanceof Writing.Written(Draft draft)) {
                Stream.of(Falsehood.Kind.values())
                        .sorted(Comparator.comparingLong(kind -> scripts.stream()
                                .filter(script -> script.falsehood().kind() == kind)
                                .count()))
                        .flatMap(kind -> Falsehood.of(draft, offer.article(), kind, random).stream())
                        .findFirst()
                        .ifPresent(falsehood -> scripts.add(new Script(offer.article(), draft, falsehood)));
            }
        }
        return scripts;
    }

    /** The seconds that it takes to load the models. */
    public double load() {
        long start = System.nanoTime();
        if (Verifier.of(models).isEmpty()) {
            throw models.missing(LocalModel.ENTAILMENT).get();
        }
        return secondsSince(start);
    }

    public Trial trial(Script script) {
        long start = System.nanoTime();
        List<Claim> doubts = doubts(script.draft(), script.article());
        double seconds = secondsSince(start);
        Falsehood falsehood = script.falsehood();
        Verdict worst = doubts(falsehood.draft(), script.article()).stream()
                .filter(doubt -> !doubts.contains(doubt))
                .map(Claim::verdict)
                .min(Comparator.comparing(verdict -> verdict != Verdict.CONTRADICTED))
                .orElse(Verdict.SUPPORTED);
        return new Trial(script.draft().title(), doubts, seconds, falsehood.kind(), falsehood.line(), worst);
    }

    /** The seconds that it takes to render the script, with the default genes and without photos. */
    public static double render(Script script, Tools tools) throws IOException {
        String subject = script.article().title();
        var material =
                new Storyboarder.Material(script.draft(), "en", subject, subject, null, null, List.of(), List.of());
        Genome defaults = new Genome(Json.mapper().createObjectNode());
        Storyboard storyboard = new Storyboarder(List.of(), Likeness.OF_WORDS)
                .storyboard(material, defaults, new Slot("bench", LocalDate.EPOCH, 1), 0);
        try (Scratch scratch = Scratch.create()) {
            long start = System.nanoTime();
            new Renderer(tools)
                    .render(storyboard, scratch.folder(), scratch.resolve("video.mp4"), RenderOptions.DEFAULT, _ -> {});
            return secondsSince(start);
        }
    }

    private List<Claim> doubts(Draft draft, Article article) {
        Sources sources = new Sources.Text(
                article, List.of(new LibraryArchive(library, Uni.createFrom().item(Set.of()))));
        Grounding grounding = new ClaimJudge(sources, "en", new OnlyLocal(models))
                .read(draft)
                .await()
                .indefinitely()
                .alone();
        if (grounding.judge() != Grounding.Judge.CLAIMS) {
            throw new WorkFailedException("%s: %s".formatted(article.file(), grounding.summary()));
        }
        return grounding.doubts();
    }

    private static WritingBrief brief(Random random) {
        return new WritingBrief(
                any(HookStyle.values(), random),
                any(Tone.values(), random),
                any(Ending.values(), random),
                WritingBrief.PLAIN.targetWords(),
                random.nextLong(),
                Set.of(),
                Set.of());
    }

    private static <T> T any(T[] values, Random random) {
        return values[random.nextInt(values.length)];
    }

    private static double secondsSince(long start) {
        return Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
    }
}
