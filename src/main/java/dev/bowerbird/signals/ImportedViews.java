package dev.bowerbird.signals;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.signals.audience.DailyViews;
import dev.bowerbird.signals.audience.EngagementDecay;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;

/** The views by day from a channel's newest imported chart. Every method blocks. */
@RegisterForReflection(targets = {ImportedViews.Stored.class, DailyViews.class})
public final class ImportedViews {
    private static final int FORMAT = 1;

    record Stored(int format, List<DailyViews> subjects) {}

    private final Path file;

    public ImportedViews(StudioFolder studio, Channel channel) {
        this.file = studio.data().resolve("daily-views").resolve(channel.id() + ".json");
    }

    /** Keeps them, unless those that are there reach a later day. Says whether it did. */
    public boolean keep(List<DailyViews> subjects) throws IOException {
        if (subjects.isEmpty() || (exist() && lastDay(read()).isAfter(lastDay(subjects)))) {
            return false;
        }
        Files.createDirectories(file.getParent());
        WholeFiles.write(file, Json.write(new Stored(FORMAT, subjects)));
        return true;
    }

    boolean exist() {
        return Files.exists(file);
    }

    /** Old figures fall silent without a complaint, since the owner never set this source. */
    Sensed fading(LocalDate today) throws IOException {
        return Sensed.of(
                EngagementDecay.among(read(), today, "the imported chart").leads());
    }

    private List<DailyViews> read() throws IOException {
        Stored stored = Json.read(Files.readString(file), Stored.class);
        if (stored.format() > FORMAT) {
            throw new WorkFailedException("%s was written by a newer Bowerbird. Upgrade this one.".formatted(file));
        }
        return stored.subjects();
    }

    private static LocalDate lastDay(List<DailyViews> subjects) {
        return subjects.stream()
                .flatMap(subject -> subject.views().keySet().stream())
                .max(Comparator.naturalOrder())
                .orElse(LocalDate.MIN);
    }
}
