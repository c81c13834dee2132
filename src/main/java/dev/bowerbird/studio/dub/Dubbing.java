package dev.bowerbird.studio.dub;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Translation;
import dev.bowerbird.item.Work;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.judging.dub.DubJudge;
import dev.bowerbird.production.dub.Translator;
import dev.bowerbird.production.dub.Verbatim;
import dev.bowerbird.production.dub.Wordings;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.release.Description;
import dev.bowerbird.render.access.Transcript;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes one dub to a script: a first translation, a new one for a tweak, or the owner's edit. It stores nothing. */
public final class Dubbing {
    private static final int ATTEMPTS = 2;

    private final Item original;
    private final Dub dub;
    private final String from;
    private final Models models;
    private final Clock clock;

    public Dubbing(Item original, Dub dub, Channel channel, Models models, Clock clock) {
        this.original = original;
        this.dub = dub;
        this.from = original.language(channel);
        this.models = models;
        this.clock = clock;
    }

    /** Gives the item ready to render, or with the reason why it is not. A repeat pays for no question twice. */
    public Uni<Item> write(Item item) {
        Optional<Edit> edit = item.pending().stream().findFirst().map(Decision::edit);
        if (edit.isPresent()) {
            return edit(item, edit.get());
        }
        if (Dubs.possible(original)) {
            return attempt(item, List.of());
        }
        String why = "Its original, %s, is %s."
                .formatted(original.id(), original.disposition().label());
        // A changed original will be back, and one that is gone will not.
        boolean changing = Lifecycle.after(original.disposition()).contains(Disposition.IN_REVIEW);
        return Uni.createFrom()
                .item(
                        changing
                                ? moved(item, Disposition.PRODUCTION_FAILED, List.of(why))
                                : moved(item.honouring(), Disposition.PARKED, List.of(why)));
    }

    private Uni<Item> attempt(Item item, List<String> faults) {
        List<String> wishes = item.decisions().stream()
                .filter(decision -> decision.kind() == Decision.Kind.TWEAK)
                .map(Decision::note)
                .toList();
        var order = new Translator.Order(from, dub.language(), texts(), wishes, faults);
        return Translator.translate(order, models, step(item) + "/translate").chain(answer -> switch (answer) {
            case Answer.Failed<List<Translation.Phrase>> failed ->
                Uni.createFrom().item(moved(item, Disposition.PRODUCTION_FAILED, List.of(failed.sentence())));
            case Answer.Given<List<Translation.Phrase>>(var phrases, String model) ->
                settle(item, translation(phrases), model);
        });
    }

    /** A drawing is described from its labels, so the dub's sentence on it differs from the one that was translated. */
    private Translation translation(List<Translation.Phrase> phrases) {
        Translation texts = new Translation(original.draft(), phrases, List.of());
        List<String> before = Transcript.drawings(original.storyboard());
        List<String> after = Transcript.drawings(Wordings.dubbed(original.storyboard(), texts::of, dub.language()));
        List<Translation.Phrase> drawings = IntStream.range(0, before.size())
                .mapToObj(index -> new Translation.Phrase(after.get(index), texts.of(before.get(index))))
                .toList();
        return new Translation(original.draft(), phrases, drawings);
    }

    private Uni<Item> settle(Item item, Translation translation, String model) {
        Draft draft = translated(translation);
        return judged(item, translation, draft, model).chain(judged -> {
            List<Attempt> tried = judged.work().attemptsAt(item.revisionInHand());
            List<String> faults = Work.lastTried(tried).orElseThrow().faults();
            if (faults.isEmpty()) {
                Item staged = judged.with(judged.work().translated(translation))
                        .with(production(draft, translation, model), List.of(note()));
                return Uni.createFrom().item(staged.honouring());
            }
            return tried.size() < ATTEMPTS
                    ? attempt(judged, faults)
                    : Uni.createFrom().item(moved(judged.honouring(), Disposition.PARKED, faults));
        });
    }

    private Uni<Item> edit(Item item, Edit edit) {
        Draft draft = edit.applyTo(item.draft());
        Map<String, String> changes = new HashMap<>();
        for (int index = 0; index < draft.lines().size(); index++) {
            changes.put(
                    item.draft().lines().get(index).text(),
                    draft.lines().get(index).text());
        }
        Storyboard storyboard =
                Wordings.dubbed(item.storyboard(), text -> changes.getOrDefault(text, text), dub.language());
        Provenance provenance = provenance(item, storyboard, "edited by the owner");
        Production edited = finished(draft, storyboard, provenance, item.produced());
        return judged(item, Objects.requireNonNull(item.work().translation()), draft, Decision.OWNER)
                .map(judged -> {
                    List<String> faults = Work.lastTried(judged.work().attempts())
                            .orElseThrow()
                            .faults();
                    Item staged = judged.with(edited, item.notes()).honouring();
                    return faults.isEmpty() || !staged.pending().isEmpty()
                            ? staged
                            : moved(staged, Disposition.BLOCKED, faults);
                });
    }

    /** The item with one more attempt. */
    private Uni<Item> judged(Item item, Translation translation, Draft draft, String writer) {
        Draft source = translation.source();
        List<Translation.Phrase> labels = translation.phrases().stream()
                .filter(phrase -> scriptOf(source).noneMatch(text -> text.text().equals(phrase.original())))
                .toList();
        Grounding before = original.grounding()
                .filter(_ -> source.equals(original.draft()))
                .orElse(null);
        var matter = new DubJudge.Matter(from, dub.language(), source, draft, labels, before);
        return new DubJudge(matter, models).check(step(item)).map(result -> {
            var entry = new Attempt.Entry(1, draft, writer, List.of(), null, result.faults(), result.grounding());
            return item.with(
                    item.work().with(new Attempt(item.revisionInHand(), List.of(entry), List.of(), List.of())));
        });
    }

    private List<Translator.Text> texts() {
        Map<String, Translator.Text> texts = new LinkedHashMap<>();
        Stream.of(
                        scriptOf(original.draft()),
                        original.storyboard().scenes().stream()
                                .filter(scene -> !scene.say().isBlank())
                                .map(scene -> new Translator.Text(Translator.Use.SPOKEN, scene.say())),
                        Wordings.of(original.storyboard()).stream()
                                .map(text -> new Translator.Text(Translator.Use.SHOWN, text)),
                        Stream.concat(Description.wordings(original).stream(), Transcript.wordings(original).stream())
                                .filter(Verbatim::leavesWords)
                                .map(text -> new Translator.Text(Translator.Use.DESCRIPTION, text)))
                .flatMap(some -> some)
                .forEach(text -> texts.putIfAbsent(text.text(), text));
        return List.copyOf(texts.values());
    }

    private static Stream<Translator.Text> scriptOf(Draft draft) {
        return Stream.concat(
                Stream.of(new Translator.Text(Translator.Use.TITLE, draft.title())),
                draft.lines().stream().map(line -> new Translator.Text(Translator.Use.SPOKEN, line.text())));
    }

    private static Draft translated(Translation translation) {
        Draft source = translation.source();
        List<Line> lines = source.lines().stream()
                .map(line -> new Line(line.role(), translation.of(line.text()), line.citations(), null))
                .toList();
        return new Draft(translation.of(source.title()), source.shape(), lines);
    }

    private Production production(Draft draft, Translation translation, String model) {
        Storyboard storyboard = Wordings.dubbed(original.storyboard(), translation::of, dub.language());
        String credit = "translated from %s into %s by %s".formatted(original.id(), dub.languageName(), model);
        return finished(draft, storyboard, provenance(original, storyboard, credit), original.produced());
    }

    /** It has all the media that it should have, but for a voice and a timing of its own. */
    private static Production finished(Draft draft, Storyboard storyboard, Provenance provenance, Production before) {
        List<MediaStage> done = Stream.of(MediaStage.values())
                .filter(stage -> stage != MediaStage.NARRATION && stage != MediaStage.LENGTH)
                .toList();
        return new Production(draft, storyboard, provenance, before.wordedFor(), List.of(), done);
    }

    private static Provenance provenance(Item before, Storyboard storyboard, String writer) {
        List<String> dropped = before.storyboard().media().stream()
                .filter(file -> !storyboard.media().contains(file))
                .toList();
        Provenance kept = before.provenance().unspoken(dropped);
        var added = new Provenance.Generator(Provenance.Job.WRITER, writer);
        return kept.generators().contains(added) ? kept : kept.with(added);
    }

    private String note() {
        return "This is %s in %s. Approve it only if you, or someone you trust, can follow it."
                .formatted(original.id(), dub.languageName());
    }

    private static String step(Item item) {
        return "dub-" + (item.work().attempts().size() + 1);
    }

    private Item moved(Item item, Disposition to, List<String> why) {
        return item.moved(to, why, clock.instant());
    }
}
