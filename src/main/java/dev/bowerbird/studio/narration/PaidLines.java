package dev.bowerbird.studio.narration;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.JobOrder;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.render.script.GivenTimes;
import dev.bowerbird.render.script.Word;
import io.smallrye.mutiny.Uni;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;

/** Has one item's lines spoken by a service, a job for each. */
record PaidLines(Jobs jobs, MediaStore media, Speaker speaker, Item item, Locale language) {

    /** A line, and what the owner should know about it. */
    record Spoken(Voiceover voiceover, List<String> notes) {}

    /** Fails with a {@link WorkFailedException} that names the service. */
    Uni<Spoken> speak(List<Word> words, double pace) {
        Speaker.Request request = speaker.request(Word.joinSpoken(words), pace);
        return jobs.finish(order(Speaker.PURPOSE, words, request), speaker.maker(request))
                .chain(speech -> timing(speech, words).map(timed -> spoken(speech.file(), timed, words)));
    }

    /** The job that knows the times. A transcription that fails does not waste the speech. */
    private Uni<Job> timing(Job speech, List<Word> words) {
        if (!(speaker instanceof OpenAiSpeaker openAi)) {
            return Uni.createFrom().item(speech);
        }
        return openAi.transcription(speech.file(), language)
                .map(request -> Workers.blocking(() -> Files.readAllBytes(media.path(speech.file())))
                        .chain(sound -> jobs.run(
                                order("transcription", words, request),
                                openAi.maker(request, sound),
                                openAi.service().timeout())))
                .orElseGet(() -> Uni.createFrom().item(speech));
    }

    private Spoken spoken(String file, Job timed, List<Word> words) {
        if (timed.state() != Job.State.DONE) {
            return new Spoken(
                    new Voiceover(file, List.of()),
                    List.of("Word times were estimated. " + timed.progress().detail()));
        }
        String times = timed.progress().facts().get(Speaker.TIMES);
        List<Voiceover.Said> said = times == null
                ? List.of()
                : GivenTimes.ofWords(words, List.of(Json.read(times, Voiceover.Said[].class)));
        return new Spoken(
                new Voiceover(file, said),
                times != null && said.isEmpty()
                        ? List.of("%s gave no times that fit \"%s\", so they were estimated."
                                .formatted(speaker.name(), Word.join(words)))
                        : List.of());
    }

    private JobOrder order(String kind, List<Word> words, Record request) {
        return JobOrder.of(item.slot().channel(), item.id(), kind, Word.join(words), request)
                .asCheap();
    }
}
