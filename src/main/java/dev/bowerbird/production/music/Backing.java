package dev.bowerbird.production.music;

import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.providers.web.Addresses;
import java.util.Optional;

/** Reads and changes a production's music together with its credit. */
public final class Backing {
    private Backing() {}

    /** A new revision with the music of the one before. A library track stays only while the library still has it. */
    public static Production kept(Production before, Production after) {
        return of(before)
                .filter(track -> origin(track) != MusicSettings.Origin.LIBRARY)
                .map(track -> with(after, track))
                .or(() -> Optional.of(after)
                        .filter(_ -> of(before).isPresent() && of(before).equals(of(after))))
                .map(same -> same.after(MediaStage.MUSIC))
                .orElse(after);
    }

    static Optional<Provenance.Media> of(Production production) {
        return production.provenance().media().stream()
                .filter(media -> media.stored().equals(production.storyboard().music()))
                .findFirst();
    }

    static MusicSettings.Origin origin(Provenance.Media track) {
        String file = track.credit().file();
        if (file.startsWith(ElevenMusic.CREDITED)) {
            return MusicSettings.Origin.ELEVENLABS;
        }
        return Addresses.isAddress(file) ? MusicSettings.Origin.OPENVERSE : MusicSettings.Origin.LIBRARY;
    }

    static Production with(Production production, Provenance.Media track) {
        Production silent = without(production);
        return silent.with(silent.storyboard().withMusic(track.stored(), null))
                .with(silent.provenance().with(track));
    }

    static Production without(Production production) {
        Provenance provenance = production.provenance();
        return production
                .with(production.storyboard().withMusic(null, null))
                .with(of(production).map(provenance::without).orElse(provenance));
    }
}
