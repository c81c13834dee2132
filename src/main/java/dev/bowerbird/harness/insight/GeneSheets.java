package dev.bowerbird.harness.insight;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.harness.lab.Lab;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** Lays a channel's pins beside what the lab has learned. */
@Singleton
public class GeneSheets {
    private final Settings settings;
    private final Lab lab;

    GeneSheets(Settings settings, Lab lab) {
        this.settings = settings;
        this.lab = lab;
    }

    public Uni<List<GeneSheet>> of(Channel channel) {
        return Workers.blocking(() -> Pins.read(settings, channel))
                .chain(pins -> lab.survey().map(survey -> GeneSheet.all(pins, survey)));
    }
}
