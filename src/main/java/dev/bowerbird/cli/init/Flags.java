package dev.bowerbird.cli.init;

import dev.bowerbird.setup.channel.ChannelAnswers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The answers that were given on the command line. Their questions are not asked. */
public final class Flags {
    @Option(names = "--niche", paramLabel = "TEXT", description = "What the channel is about.")
    @Nullable
    String niche;

    @Option(names = "--language", paramLabel = "NAME", description = "Such as German or pt-BR.")
    @Nullable
    String language;

    @Option(names = "--place", paramLabel = "PLACE", description = "A large city, or \"Leeds, 53.80, -1.55\", or none.")
    @Nullable
    String place;

    @Option(names = "--zone", paramLabel = "ZONE", description = "Such as Europe/London. Default: the city's.")
    @Nullable
    String zone;

    @Option(names = "--pace", paramLabel = "PACE", description = "Such as \"2 a day\" or \"3 a week\".")
    @Nullable
    String pace;

    @Option(
            names = "--sky",
            arity = "0..1",
            fallbackValue = "yes",
            paramLabel = "yes|no",
            description = "Make sky briefs.")
    @Nullable
    String sky;

    @Option(
            names = "--wikipedia",
            arity = "0..1",
            fallbackValue = "yes",
            paramLabel = "yes|no",
            description = "Take topics from Wikipedia's anniversaries and page views.")
    @Nullable
    String wikipedia;

    @Option(
            names = "--contact",
            paramLabel = "ADDRESS",
            description = "Your e-mail address or web page, for Wikimedia.")
    @Nullable
    String contact;

    @Option(
            names = {"--format", "--preset"},
            paramLabel = "NAMES",
            description = "What it makes: any of sky-brief, explainer, quiz, countdown, meme and story. Repeatable.")
    List<String> formats = new ArrayList<>();

    public ChannelAnswers answers() {
        return new ChannelAnswers(
                niche,
                language,
                place,
                zone,
                pace,
                sky,
                wikipedia,
                contact,
                formats.isEmpty() ? null : String.join(",", formats));
    }

    @Option(names = "--no-sky", description = "The same as --sky no.")
    void withoutSky(boolean given) {
        sky = given ? "no" : sky;
    }

    @Option(names = "--no-wikipedia", description = "The same as --wikipedia no.")
    void withoutWikipedia(boolean given) {
        wikipedia = given ? "no" : wikipedia;
    }
}
