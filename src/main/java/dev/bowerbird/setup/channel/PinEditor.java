package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.genome.Pins;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes a channel's pins in {@code studio.yaml}, and keeps the file's comments. Every method blocks. */
@Singleton
public final class PinEditor {
    private static final String SECTION = Settings.Section.GENES.label();

    /**
     * What a gene may be after a change.
     *
     * @param pin the limit as it can be typed; null when there is none
     */
    @RegisterForReflection
    public record Limit(
            String channel,
            String gene,
            List<String> allowed,
            @Nullable String pin) {
        public String inWords() {
            if (pin == null) {
                return gene + " is free to change.";
            }
            return "%s is %s to %s. That binds every variant from the next video on."
                    .formatted(gene, allowed.size() == 1 ? "pinned" : "restricted", pin);
        }
    }

    private final ChannelSetup setup;

    public PinEditor(ChannelSetup setup) {
        this.setup = setup;
    }

    public Limit pin(Channel channel, Gene<?> gene, String typed) throws IOException {
        List<String> values = Pins.values(gene, typed);
        if (values.size() > 1) {
            throw new BadInputException("A pin is one value. For several: bowerbird genes restrict %s %s"
                    .formatted(gene.name(), GeneWords.spelled(gene, values)));
        }
        return restrict(channel, gene, values);
    }

    /** The values are labels in the gene's order, as {@link Pins#values} gives them. */
    public Limit restrict(Channel channel, Gene<?> gene, List<String> values) throws IOException {
        if (values.equals(gene.labels())) {
            return unpin(channel, gene);
        }
        String spelled = GeneWords.spelled(gene, values);
        String yaml = spelled.contains(",") ? "[" + spelled + "]" : spelled;
        setup.edit(
                channel,
                editor -> editor.put(SECTION, gene::answersTo, gene.name(), yaml),
                draft -> check(draft, channel, gene, values));
        return new Limit(channel.id(), gene.name(), values, spelled);
    }

    public Limit unpin(Channel channel, Gene<?> gene) throws IOException {
        setup.edit(
                channel,
                editor -> editor.remove(SECTION, gene::answersTo),
                draft -> check(draft, channel, gene, gene.labels()));
        return new Limit(channel.id(), gene.name(), gene.labels(), null);
    }

    private static void check(Settings draft, Channel channel, Gene<?> gene, List<String> wanted) {
        if (!Pins.read(draft, channel).open(gene).equals(wanted)) {
            throw new RefusedException(
                    "studio.yaml is laid out in a way that cannot be edited safely. Change %s there by hand."
                            .formatted(gene.name()));
        }
    }
}
