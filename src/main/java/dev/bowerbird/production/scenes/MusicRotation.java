package dev.bowerbird.production.scenes;

import dev.bowerbird.item.Item;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.music.Mood;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the track that the channel has gone longest without, among those that suit the mood if any does. */
public final class MusicRotation {
    private MusicRotation() {}

    /** The earlier items come oldest first. */
    public static Optional<MediaFile> next(List<MediaFile> library, List<Item> earlier, Mood mood) {
        List<String> played = earlier.stream()
                .flatMap(item -> item.provenance().media().stream())
                .map(media -> media.credit().file())
                .toList();
        return library.stream()
                .filter(media -> media.kind() == MediaFile.Kind.MUSIC)
                .min(Comparator.<MediaFile, Boolean>comparing(track -> !mood.suits(track.file()))
                        .thenComparingInt(track -> played.lastIndexOf(track.file())));
    }
}
