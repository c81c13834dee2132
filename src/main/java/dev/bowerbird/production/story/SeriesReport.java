package dev.bowerbird.production.story;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A series as a command shows it: the canon as it was read, the volumes up to the one in hand, and what comes next. */
@RegisterForReflection
public record SeriesReport(
        String title,
        List<String> characters,
        List<String> facts,
        List<String> motifs,
        List<VolumeRow> volumes,
        State state,
        String next) {
    @RegisterForReflection
    public enum State implements Labelled {
        READY,
        WAITING,
        STOPPED
    }

    /** The score is null while no take has one. */
    @RegisterForReflection
    public record VolumeRow(
            int number,
            Arc.Plot plot,
            List<EpisodeRow> episodes,
            @Nullable Double score,
            int decided,
            int accepted) {}

    /** The last three are null until it is begun. */
    @RegisterForReflection
    public record EpisodeRow(
            int number,
            Arc.Stage stage,
            double tension,
            @Nullable String item,
            @Nullable String title,
            @Nullable Disposition disposition) {}

    public static SeriesReport of(Series series) {
        Series.Next next = series.next();
        int last = Math.max(
                series.volumesBegun(),
                next instanceof Series.Next.Write write ? write.place().volume() : 0);
        Canon canon = series.canon();
        return new SeriesReport(
                canon.title(),
                canon.characters().stream().map(Canon.Persona::name).toList(),
                canon.facts(),
                canon.motifs(),
                IntStream.rangeClosed(1, last)
                        .mapToObj(number -> row(series, number))
                        .toList(),
                switch (next) {
                    case Series.Next.Write _ -> State.READY;
                    case Series.Next.Wait _ -> State.WAITING;
                    case Series.Next.Stopped _ -> State.STOPPED;
                },
                next.sentence());
    }

    private static VolumeRow row(Series series, int volume) {
        Arc arc = series.volume(volume).arc();
        Quality quality = series.quality(volume);
        List<EpisodeRow> episodes = IntStream.rangeClosed(1, arc.steps().size())
                .mapToObj(number -> row(number, arc.steps().get(number - 1), series.item(volume, number)))
                .toList();
        Double score = quality.score().stream().boxed().findFirst().orElse(null);
        return new VolumeRow(volume, arc.plot(), episodes, score, quality.decided(), quality.accepted());
    }

    private static EpisodeRow row(int number, Arc.Step step, Optional<Item> item) {
        return new EpisodeRow(
                number,
                step.stage(),
                step.tension(),
                item.map(Item::id).orElse(null),
                item.map(found -> found.written()
                                ? found.draft().title()
                                : found.idea().topic())
                        .orElse(null),
                item.map(Item::disposition).orElse(null));
    }
}
