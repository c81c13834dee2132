package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Plan;
import dev.bowerbird.item.Work;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Case;
import dev.bowerbird.judging.HookVeto;
import dev.bowerbird.judging.JudgingSettings;
import dev.bowerbird.judging.Jury;
import dev.bowerbird.judging.Ranking;
import dev.bowerbird.judging.grounding.Archive;
import dev.bowerbird.judging.grounding.ClaimJudge;
import dev.bowerbird.judging.grounding.Sources;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.production.plan.PlanRunner;
import dev.bowerbird.production.plan.Planner;
import dev.bowerbird.production.plan.Preparations;
import dev.bowerbird.production.plan.Retrieval;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.production.scenes.Styling;
import dev.bowerbird.production.story.Episode;
import dev.bowerbird.production.writing.BuiltInWriter;
import dev.bowerbird.production.writing.ModelWriter;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.production.writing.WritingSettings;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One item's way to a winning draft: its plan, then drafts and their judging, once for each attempt. */
final class Contest {
    private static final int MOST_NOTES = 8;
    private static final String NEW_DAY =
            "The script was for another day. Say when the event is only as the passages now say it.";

    private final Assignment assignment;
    private final Terms terms;
    private final Models models;
    private final Writer writer;
    private final boolean ofAFormat;
    private final List<Archive> archives;

    /** How much is written, how it is judged, and what fails while the kill switch stops creation. */
    record Terms(WritingSettings writing, JudgingSettings judging, Supplier<Uni<?>> mayCreate, int closingWords) {
        Terms(WritingSettings writing, JudgingSettings judging, Supplier<Uni<?>> mayCreate) {
            this(writing, judging, mayCreate, 0);
        }
    }

    /** An attempt, and whether the writer answered it at all. */
    record Round(Attempt attempt, boolean answered) {}

    Contest(Assignment assignment, Terms terms, Models models, ExplainerWriter explainers, List<Archive> archives) {
        this(
                assignment,
                terms,
                models,
                models.bound(Role.WRITER)
                        ? new ModelWriter(models, new HookVeto(models.local()))
                        : new BuiltInWriter(explainers, Readers.of(models.local())),
                archives);
    }

    Contest(Assignment assignment, Terms terms, Models models, Writer writer, List<Archive> archives) {
        this.archives = archives;
        this.assignment = assignment;
        this.terms = terms;
        this.models = models;
        this.writer = writer;
        this.ofAFormat = !Formats.USUAL.contains(assignment.idea().category());
    }

    Assignment assignment() {
        return assignment;
    }

    /** Plans the item and runs what comes before its script. A retake keeps the first attempt's preparation. */
    Uni<Work> prepare(Work work) {
        if (!work.attempts().isEmpty()) {
            return Uni.createFrom().item(work);
        }
        Uni<Planner.Planned> plan =
                ofAFormat ? Uni.createFrom().item(Planner.scriptAlone(assignment)) : Planner.plan(assignment, models);
        return plan.chain(planned -> runner(planned.plan())
                .beforeTheScript()
                .map(artifacts -> new Work(planned.plan(), artifacts, List.of(), planned.notes(), work.spend())
                        .shapedBy(work.lessons())));
    }

    /** The drafts, best first, with the quality gate's verdict on each. */
    Uni<Round> attempt(Item item, RecentScripts recent) {
        Writer.Order order = order(item, recent);
        int revision = item.revisionInHand();
        return writer.write(order, terms.writing()).call(terms.mayCreate()).chain(drafts -> {
            if (drafts.manuscripts().isEmpty()) {
                return Uni.createFrom()
                        .item(new Round(
                                new Attempt(revision, List.of(), List.of(), drafts.failures()), drafts.answered()));
            }
            List<Draft> scripts =
                    drafts.manuscripts().stream().map(Writer.Manuscript::draft).toList();
            return jury(null)
                    .rank(theCase(item, order, recent, scripts), scripts, order.step())
                    .map(ranking -> new Round(
                            new Attempt(revision, entries(drafts, ranking, item), ranking.bouts(), drafts.failures()),
                            true));
        });
    }

    /** With the lessons on record, if a model wrote any of the attempt's drafts. */
    Work credited(Work work, Attempt attempt) {
        boolean byAModel = attempt.entries().stream()
                .map(Attempt.Entry::writer)
                .anyMatch(name -> !name.equals(BuiltInWriter.NAME) && !name.equals(Decision.OWNER));
        return byAModel ? work.shapedBy(work.lessons().andTheScript(assignment.lessons())) : work;
    }

    /** The panel's view of the owner's own script. */
    Uni<Ranking.Place> judge(Item item, Draft edited, RecentScripts recent) {
        Writer.Order order = order(item, recent);
        return jury(item.produced().wordedFor())
                .rank(theCase(item, order, recent, List.of(edited)), List.of(edited), order.step())
                .map(ranking -> ranking.places().getFirst());
    }

    /** What the owner should know of how their tweak was read. */
    List<String> caveats(Item item) {
        if (!(writer instanceof BuiltInWriter)) {
            return List.of();
        }
        Optional<String> undone = item.decision(Decision.Kind.EDIT)
                .map(
                        _ ->
                                "The built-in writer starts again from the source, so a tweak does not keep your earlier edits.");
        return tweak(item).stream()
                .flatMap(tweak -> Stream.concat(BuiltInWriter.caveat(tweak).stream(), undone.stream()))
                .toList();
    }

    /** Runs the nodes that wait for the script. */
    Uni<Work> conclude(Work work, Draft winner) {
        return runner(planOf(work)).afterTheScript(work.artifacts(), winner).map(work::withArtifacts);
    }

    private Optional<Writer.Tweak> tweak(Item item) {
        List<String> wishes = item.pending().stream()
                .filter(change -> change.kind() == Decision.Kind.TWEAK)
                .map(Decision::note)
                .toList();
        Optional<Draft> script =
                item.written() ? Optional.of(item.draft()) : item.work().best().map(Attempt.Entry::draft);
        return script.filter(_ -> !wishes.isEmpty())
                .map(before -> new Writer.Tweak(before, withTheNewDay(wishes, item)));
    }

    /** A model keeps what it is not told to change, and yesterday's "tomorrow" is false today. */
    private List<String> withTheNewDay(List<String> wishes, Item item) {
        boolean moved = item.written()
                && assignment.dossier() instanceof Dossier.Sky sky
                && !sky.date().equals(item.produced().wordedFor());
        return moved && writer instanceof ModelWriter
                ? Stream.concat(wishes.stream(), Stream.of(NEW_DAY)).toList()
                : wishes;
    }

    private Writer.Order order(Item item, RecentScripts recent) {
        Work work = item.work();
        List<Attempt> tried = work.attemptsAt(item.revisionInHand());
        Plan.Node script = runner(planOf(work)).script();
        Genome genome = assignment.variant().genome();
        Set<String> taken = new HashSet<>(recent.openingsOfTheDay());
        tried.forEach(failed ->
                failed.entries().forEach(entry -> taken.add(entry.draft().opening())));
        Integer seconds = item.commission().spec().seconds();
        WritingBrief brief = new WritingBrief(
                genome.get(Genes.HOOK_STYLE),
                genome.get(Genes.TONE),
                genome.get(Genes.ENDING),
                seconds == null ? Styling.targetWords(genome) : Styling.wordsFor(seconds) - terms.closingWords(),
                assignment.seed() + work.attempts().size(),
                taken,
                recent.openings(),
                seconds != null);
        return new Writer.Order(
                assignment,
                "attempt-" + (work.attempts().size() + 1),
                brief,
                script.prompt(),
                Retrieval.toRead(assignment, work.artifacts()),
                work.artifacts().stream()
                        .filter(artifact -> script.needs().contains(artifact.node()))
                        .toList(),
                tweak(item).orElse(null),
                Work.lastTried(tried).map(Contest::retake).orElse(null));
    }

    /** The notes on the weakest dimensions come first. */
    private static Writer.Retake retake(Attempt.Entry failed) {
        List<String> notes = Stream.ofNullable(failed.scorecard())
                .flatMap(Scorecard::notesWeakestFirst)
                .map(note -> note.dimension().label() + ": " + note.text())
                .distinct()
                .limit(MOST_NOTES)
                .toList();
        return new Writer.Retake(failed.draft().text(), failed.faults(), notes);
    }

    /** @param wordedFor the day that an existing sky brief speaks from, or null for the assignment's */
    private Jury jury(@Nullable LocalDate wordedFor) {
        Channel channel = assignment.channel();
        Sources sources = switch (assignment.dossier()) {
            case Dossier.Text text -> new Sources.Text(text.article(), archives);
            case Episode episode -> new Sources.Story(episode);
            case Dossier.Original original ->
                new Sources.Text(new Article(assignment.idea().source(), original.subject(), List.of()), archives);
            case Dossier.Sky sky ->
                new Sources.Sky(
                        sky.event(),
                        Objects.requireNonNullElse(wordedFor, sky.date()),
                        channel.zone(),
                        channel.place());
        };
        return new Jury(terms.judging(), new ClaimJudge(sources, language(), models), models);
    }

    private String language() {
        if (assignment.dossier() instanceof Dossier.Original original) {
            return original.language(assignment.channel());
        }
        return models.bound(Role.WRITER) ? assignment.channel().language() : "en";
    }

    private Case theCase(Item item, Writer.Order order, RecentScripts recent, List<Draft> drafts) {
        Idea idea = assignment.idea();
        return new Case(
                idea.topic(),
                idea.category(),
                idea.angle(),
                language(),
                assignment.channel().niche(),
                assignment.steering(),
                sources(order, drafts),
                recent.drafts(),
                item.commission().spec().seconds());
    }

    private Map<String, String> sources(Writer.Order order, List<Draft> drafts) {
        if (!(assignment.dossier() instanceof Dossier.Text text)) {
            return Map.of();
        }
        Set<String> shown = new HashSet<>(assignment.idea().passages());
        order.passages().forEach(extract -> shown.add(extract.citation().passage()));
        if (order.brief().lengthAsked()) {
            // The built-in writer may have gone on to other passages to fill it.
            drafts.forEach(draft -> draft.citations().forEach(citation -> shown.add(citation.passage())));
        }
        return text.article().passages().stream()
                .filter(passage -> shown.contains(passage.id()))
                .collect(Collectors.toMap(Passage::id, Passage::text, (first, _) -> first));
    }

    private static List<Attempt.Entry> entries(Writer.Drafts drafts, Ranking ranking, Item item) {
        return ranking.places().stream()
                .map(place -> {
                    Writer.Manuscript script = drafts.manuscripts().get(place.draft() - 1);
                    return new Attempt.Entry(
                                    place.draft(),
                                    script.draft(),
                                    script.writer(),
                                    script.revisedFor(),
                                    place.scorecard(),
                                    place.faults(),
                                    place.grounding())
                            .withFaults(script.faults())
                            .withFaults(unchanged(script.draft(), item));
                })
                .toList();
    }

    private static List<String> unchanged(Draft draft, Item item) {
        return item.written()
                        && draft.text().equals(item.draft().text())
                        && draft.title().equals(item.draft().title())
                ? List.of("It is the same script as before. Change it as the owner asks.")
                : List.of();
    }

    private PlanRunner runner(Plan plan) {
        return new PlanRunner(plan, new Preparations(assignment, models));
    }

    private static Plan planOf(Work work) {
        return Objects.requireNonNull(work.plan());
    }
}
