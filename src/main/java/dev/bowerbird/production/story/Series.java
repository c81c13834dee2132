package dev.bowerbird.production.story;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Where a series stands, worked out from its items alone, so that no restart or decision can put it out of step. */
public final class Series {
    private static final Set<Disposition> SETTLED = Set.of(
            Disposition.APPROVED,
            Disposition.PUBLISH_FAILED,
            Disposition.SCHEDULED,
            Disposition.PUBLISHED,
            Disposition.ARCHIVED);

    /** What happens next. */
    public sealed interface Next {
        String sentence();

        record Write(Instalment place) implements Next {
            @Override
            public String sentence() {
                return "Next is %s%s.".formatted(place.inWords(), place.take() > 1 ? ", written anew" : "");
            }
        }

        record Wait(String sentence) implements Next {}

        record Stopped(int afterVolume, String sentence) implements Next {}
    }

    private record Take(Instalment place, Item item) {}

    private final Canon canon;
    private final StorySettings settings;
    private final List<Volume> stored;
    private final List<Take> takes;

    /** Takes the channel's story items, of whatever series. */
    public Series(Canon canon, StorySettings settings, List<Volume> stored, List<Item> items) {
        this.canon = canon;
        this.settings = settings;
        this.stored = List.copyOf(stored);
        String key = canon.key();
        this.takes = items.stream()
                .flatMap(item -> Instalment.of(item).map(place -> new Take(place, item)).stream())
                .filter(take -> take.place().series().equals(key))
                .sorted(Comparator.comparing(Take::place, Instalment::against)
                        .thenComparingInt(take -> take.place().take())
                        .thenComparing(take -> take.item().idea().isRemake()))
                .toList();
    }

    public Canon canon() {
        return canon;
    }

    /** As it is stored or, before it has begun, as it would be. */
    public Volume volume(int number) {
        return stored.stream()
                .filter(volume -> volume.number() == number)
                .findFirst()
                .orElseGet(() -> new Volume(
                        number, Arc.of(Hashes.seed(canon.key(), settings.seed()), number, settings.episodes()), false));
    }

    public int volumesBegun() {
        return takes.isEmpty() ? 0 : takes.getLast().place().volume();
    }

    /** The item that stands for an episode: its latest take. */
    public Optional<Item> item(int volume, int episode) {
        return latest(volume, episode).map(Take::item);
    }

    public Quality quality(int volume) {
        return Quality.of(takes.stream()
                .filter(take -> take.place().volume() == volume)
                .map(Take::item)
                .toList());
    }

    /** The first episode that is not approved decides. So none is skipped, and none is built on one that may yet fall. */
    public Next next() {
        for (int volume = 1; ; volume++) {
            for (int episode = 1; episode <= volume(volume).arc().steps().size(); episode++) {
                Optional<Take> latest = latest(volume, episode);
                if (latest.isEmpty()) {
                    Next first = new Next.Write(new Instalment(canon.key(), volume, episode, 1));
                    return episode == 1 ? stopAfter(volume - 1).orElse(first) : first;
                }
                if (!settled(latest.get().item())) {
                    return about(latest.get());
                }
            }
        }
    }

    Episode episode(String file, Instalment place) {
        List<String> notes = takes.stream()
                .filter(take -> take.place().against(place) == 0 && take.place().take() < place.take())
                .flatMap(take -> take.item().decisions().stream())
                .filter(decision ->
                        !decision.by().equals(Item.STUDIO) && !decision.note().isEmpty())
                .map(Decision::note)
                .toList();
        return new Episode(
                file,
                canon,
                place,
                volume(place.volume()).arc(),
                told(other -> other.against(place) < 0),
                told(other -> other.against(place) > 0).stream().limit(2).toList(),
                notes);
    }

    private List<Episode.Told> told(Predicate<Instalment> wanted) {
        return takes.stream()
                .filter(take -> wanted.test(take.place()) && settled(take.item()))
                .map(take -> new Episode.Told(
                        take.place().inWords(),
                        take.item().draft().lines().stream().map(Line::text).toList()))
                .toList();
    }

    private Optional<Take> latest(int volume, int episode) {
        return takes.reversed().stream()
                .filter(take -> take.place().volume() == volume && take.place().episode() == episode)
                .findFirst();
    }

    private static boolean settled(Item item) {
        return SETTLED.contains(item.disposition())
                && item.decision(Decision.Kind.RETRACT).isEmpty();
    }

    private static Next about(Take take) {
        Item item = take.item();
        Instalment place = take.place();
        String waits = "The series waits for %s (%s), ".formatted(place.inWords(), item.id());
        return switch (item.disposition()) {
            case REJECTED, VETOED, EXPIRED, ARCHIVED ->
                new Next.Write(new Instalment(place.series(), place.volume(), place.episode(), place.take() + 1));
            case PARKED, BLOCKED ->
                new Next.Wait(waits
                        + "which is %s. Tweak it, or reject it to have it written anew."
                                .formatted(item.disposition().label()));
            case RETRACTED ->
                new Next.Wait(waits + "which is retracted. Ask for a remake, or archive it to have it written anew.");
            case PRODUCING, PRODUCTION_FAILED -> new Next.Wait(waits + "which is not finished.");
            case IN_REVIEW, APPROVED, PUBLISH_FAILED, SCHEDULED, PUBLISHED ->
                new Next.Wait(waits + "which is in review. Approve it to go on, or reject it to have it written anew.");
        };
    }

    private Optional<Next> stopAfter(int volume) {
        List<String> falls = volume < 2 || volume(volume).excused()
                ? List.of()
                : quality(volume).fallsFrom(quality(volume - 1));
        return falls.isEmpty()
                ? Optional.empty()
                : Optional.of(new Next.Stopped(
                        volume,
                        "The series has stopped, as volume %d fell below volume %d: %s. Refresh the canon or the model, then go on with: bowerbird story --resume"
                                .formatted(volume, volume - 1, String.join(", and ", falls))));
    }
}
