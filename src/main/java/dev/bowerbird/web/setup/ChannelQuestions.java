package dev.bowerbird.web.setup;

import static java.util.Objects.requireNonNullElse;

import dev.bowerbird.setup.channel.ChannelAnswers;
import dev.bowerbird.setup.channel.Preset;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of the channel's form, with what they hold and what is wrong with it. */
@RegisterForReflection
public record ChannelQuestions(ChannelAnswers answers, Map<String, String> mistakes, List<String> cities) {
    static final ChannelAnswers USUAL =
            new ChannelAnswers("", "English", "", "", "1 video a day", "yes", "no", "", "explainer");

    /**
     * One text field.
     *
     * @param choices suggested as the owner types
     */
    @RegisterForReflection
    public record Field(String name, String label, String hint, String value, String mistake, List<String> choices) {}

    /** One format's tick box. */
    @RegisterForReflection
    public record Tick(String value, String title, String hint, boolean ticked) {}

    /** Blocks. */
    static ChannelQuestions of(ChannelAnswers answers) {
        return new ChannelQuestions(answers, answers.mistakes(), ChannelAnswers.cities());
    }

    public Field niche() {
        return field(
                "niche",
                "What is it about?",
                "A few words, such as “the night sky for beginners”.",
                answers.niche(),
                List.of());
    }

    public Field language() {
        return field("language", "Language", "Any but English needs a model.", answers.language(), List.of());
    }

    public Field pace() {
        List<String> usual = List.of("3 videos a week", "1 video a day", "2 videos a day", "5 videos a day");
        return field("pace", "How many videos?", "Such as “2 a day” or “3 a week”.", answers.pace(), usual);
    }

    public Field place() {
        return field(
                "place",
                "Where are its viewers?",
                "A large city, or “Leeds, 53.80, -1.55”. Optional.",
                answers.place(),
                cities);
    }

    public Field zone() {
        return field(
                "zone",
                "Time zone",
                "Such as Europe/London. Empty keeps it, or follows the city.",
                answers.zone(),
                List.of());
    }

    public Field contact() {
        return field(
                "contact",
                "Contact for Wikimedia",
                "They ask for an e-mail or web address with each request.",
                answers.contact(),
                List.of());
    }

    public boolean sky() {
        return isYes(answers.sky());
    }

    /** The sky has a box of its own. */
    public List<Tick> formats() {
        List<String> ticked = List.of(requireNonNullElse(answers.formats(), "").split(", ?", -1));
        return Stream.of(Preset.values())
                .filter(preset -> preset != Preset.SKY_BRIEF)
                .map(preset -> new Tick(preset.label(), preset.title(), preset.hint(), ticked.contains(preset.label())))
                .toList();
    }

    public boolean wikipedia() {
        return isYes(answers.wikipedia());
    }

    private static boolean isYes(@Nullable String answer) {
        return answer != null && answer.matches("yes|true");
    }

    private Field field(String name, String label, String hint, @Nullable String value, List<String> choices) {
        return new Field(name, label, hint, requireNonNullElse(value, ""), mistakes.getOrDefault(name, ""), choices);
    }
}
