package dev.bowerbird.harness.digest;

import dev.bowerbird.core.Pace;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.insight.Findings;
import dev.bowerbird.harness.insight.NamedEffects;
import dev.bowerbird.harness.insight.Wait;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.model.Effect;
import dev.bowerbird.item.Spend;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One week of a channel: the studio's own videos that went public in it, and what the lab knows today.
 *
 * @param videos those that the harness knows of, of which {@code scored} have a fitness
 * @param looped scored videos that are not ranked, since a few looping plays may have made their figure
 * @param worstVideo null unless two can be ranked, as is {@code worstVariant}
 * @param cost of the channel's requests to language models
 */
@RegisterForReflection
public record Digest(
        String channel,
        LocalDate from,
        LocalDate to,
        int videos,
        int scored,
        int looped,
        @Nullable NamedVideo bestVideo,
        @Nullable NamedVideo worstVideo,
        Survey.@Nullable Rated bestVariant,
        Survey.@Nullable Rated worstVariant,
        Spend cost,
        List<Effect> findings,
        int results,
        Wait needed) {

    @RegisterForReflection
    public record NamedVideo(
            String videoId,
            String item,
            String title,
            String variant,
            double fitness,
            @Nullable Long views,
            boolean edited) {}

    static Digest of(String channel, Week week, List<Observation> credited, Survey survey, Spend cost, Pace labPace) {
        List<Observation> ofWeek =
                credited.stream().filter(video -> week.holds(video.uploaded())).toList();
        List<Observation> scored =
                ofWeek.stream().filter(video -> video.fitness().isPresent()).toList();
        List<NamedVideo> videos = Ranking.videos(scored);
        List<Survey.Rated> variants = Ranking.variants(scored, survey);
        return new Digest(
                channel,
                week.monday(),
                week.sunday(),
                ofWeek.size(),
                scored.size(),
                scored.size() - videos.size(),
                videos.isEmpty() ? null : videos.getFirst(),
                videos.size() < 2 ? null : videos.getLast(),
                variants.isEmpty() ? null : variants.getFirst(),
                variants.size() < 2 ? null : variants.getLast(),
                cost,
                Findings.among(NamedEffects.of(survey)),
                survey.results(),
                Wait.of(survey.resultsNeeded(), labPace));
    }
}
