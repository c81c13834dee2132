package dev.bowerbird.studio.narration;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Words;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Pronunciation;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.render.SpokenScript;
import dev.bowerbird.render.script.Pronouncer;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.render.speech.Delivery;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives a written item its channel's pronunciations, and a voiceover for each line that the owner has recorded or that a
 * service speaks. The renderer speaks the rest.
 */
@Singleton
class NarrationStep implements MediaStep {
    private static final Credit CREDIT = Credit.own("narration");

    private final Settings settings;
    private final StudioFolder studio;
    private final MediaStore media;
    private final Jobs jobs;
    private final Tools tools;

    NarrationStep(Settings settings, StudioFolder studio, MediaStore media, Jobs jobs, Tools tools) {
        this.settings = settings;
        this.studio = studio;
        this.media = media;
        this.jobs = jobs;
        this.tools = tools;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.NARRATION;
    }

    @Override
    public Uni<Result> apply(Order order) {
        return Workers.blocking(() -> begin(order)).chain(started -> started);
    }

    private Uni<Result> begin(Order order) {
        NarrationSettings wanted = NarrationSettings.of(settings, order.channel());
        boolean dub = order.item().commission().dub() != null;
        Result local =
                withRecording(order.item(), dub ? order.production() : withLocalSettings(order.production(), wanted));
        if ((dub && wanted.dubVoice() == null) || silent(local.production().storyboard())) {
            return Uni.createFrom().item(local);
        }
        return wanted.speaker(settings, dub ? wanted.dubVoice() : wanted.voice())
                .map(speaker -> spokenBy(speaker, order.item(), local)
                        .onFailure(failure -> Objects.equals(wanted.fallback(), true) && ofTheService(failure))
                        .recoverWithItem(failure -> noting(
                                local.production(),
                                local,
                                Stream.of("The local voice spoke instead. " + failure.getMessage()))))
                .orElseGet(() -> Uni.createFrom().item(local));
    }

    private static boolean ofTheService(Throwable failure) {
        return failure instanceof WorkFailedException && !(failure instanceof HaltedException);
    }

    /** They are for the channel's own language. */
    private Production withLocalSettings(Production production, NarrationSettings wanted) {
        Storyboard storyboard = production.storyboard();
        List<Pronunciation> needed = new Pronouncer(wanted.pronunciationList(studio))
                .usedIn(storyboard.scenes().stream().map(Scene::say).toList());
        Storyboard pronounced = needed.isEmpty() ? storyboard : storyboard.withPronunciations(needed);
        return production.with(
                wanted.local() && wanted.voice() != null && !silent(storyboard)
                        ? pronounced.withVoice(wanted.voice(), storyboard.language())
                        : pronounced);
    }

    private static boolean silent(Storyboard storyboard) {
        return Delivery.NO_VOICE.equals(storyboard.voice());
    }

    private static Result withRecording(Item item, Production production) {
        List<Edit.Recorded> unused = new ArrayList<>(Recordings.inForce(item));
        if (unused.isEmpty()) {
            return new Result(production, List.of());
        }
        Map<Integer, Voiceover> recorded = new TreeMap<>();
        List<String> notes = new ArrayList<>();
        List<Scene> scenes = production.storyboard().scenes();
        for (int index = 0; index < scenes.size(); index++) {
            String say = scenes.get(index).say();
            Optional<Edit.Recorded> take =
                    unused.stream().filter(line -> line.say().equals(say)).findFirst();
            if (take.isPresent()) {
                recorded.put(index, take.get().voiceover());
                unused.remove(take.get());
            } else if (Words.count(say) > 0) {
                notes.add("\"%s\" is not in your recording, so another voice speaks it. Record the script again."
                        .formatted(say));
            }
        }
        return new Result(voiced(production, recorded, Provenance.OWNERS_VOICE), notes);
    }

    /** In turn, so that the first failure stops the spending. */
    private Uni<Result> spokenBy(Speaker speaker, Item item, Result before) {
        Storyboard storyboard = before.production().storyboard();
        SpokenScript script = new SpokenScript(tools, storyboard);
        List<List<Word>> lines = script.lines();
        List<Integer> unspoken = IntStream.range(0, lines.size())
                .filter(index -> !lines.get(index).isEmpty()
                        && storyboard.scenes().get(index).voiceover() == null)
                .boxed()
                .toList();
        PaidLines paid = new PaidLines(jobs, media, speaker, item, script.language());
        return Joins.inTurn(unspoken, index -> paid.speak(lines.get(index), script.pace()))
                .map(spoken -> {
                    Map<Integer, Voiceover> voiceovers = new TreeMap<>();
                    unspoken.forEach(index ->
                            voiceovers.put(index, spoken.get(voiceovers.size()).voiceover()));
                    return noting(
                            voiced(before.production(), voiceovers, speaker.name()),
                            before,
                            spoken.stream().flatMap(line -> line.notes().stream()));
                });
    }

    private static Result noting(Production production, Result before, Stream<String> notes) {
        return new Result(
                production,
                Stream.concat(before.notes().stream(), notes).distinct().toList());
    }

    /** @param voiceovers by the index of their scenes */
    private static Production voiced(Production production, Map<Integer, Voiceover> voiceovers, String voice) {
        if (voiceovers.isEmpty()) {
            return production;
        }
        List<Scene> scenes = new ArrayList<>(production.storyboard().scenes());
        Provenance provenance = production.provenance().with(new Provenance.Generator(Provenance.Job.VOICE, voice));
        for (Map.Entry<Integer, Voiceover> line : voiceovers.entrySet()) {
            scenes.set(line.getKey(), scenes.get(line.getKey()).withVoiceover(line.getValue()));
            provenance = provenance.with(new Provenance.Media(line.getValue().file(), CREDIT));
        }
        return production.with(production.storyboard().withScenes(scenes)).with(provenance);
    }
}
