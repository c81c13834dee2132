package dev.bowerbird.web.setup;

import dev.bowerbird.setup.channel.ChannelAnswers;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** The questions of {@code init}, as the page sends them. */
public class ChannelForm {
    @RestForm
    public @Nullable String niche;

    @RestForm
    public @Nullable String language;

    @RestForm
    public @Nullable String place;

    @RestForm
    public @Nullable String zone;

    @RestForm
    public @Nullable String pace;

    @RestForm
    public boolean sky;

    @RestForm
    public boolean wikipedia;

    @RestForm
    public @Nullable String contact;

    /** Those besides the sky. The page always sends "none" too, which tells "none ticked" from "not asked". */
    @RestForm
    public @Nullable List<String> formats;

    ChannelAnswers asTyped() {
        return new ChannelAnswers(
                niche, language, place, zone, pace, String.valueOf(sky), String.valueOf(wikipedia), contact, ticked());
    }

    /** The form shows the present answers, so a field that was emptied means "none". */
    ChannelAnswers toSave(ChannelAnswers present) {
        return new ChannelAnswers(
                emptied(niche, present.niche()),
                language,
                emptied(place, present.place()),
                zone,
                pace,
                String.valueOf(sky),
                String.valueOf(wikipedia),
                emptied(contact, present.contact()),
                ticked());
    }

    private @Nullable String ticked() {
        return formats == null || formats.isEmpty() ? null : String.join(",", formats) + (sky ? ",sky-brief" : "");
    }

    private static @Nullable String emptied(@Nullable String typed, @Nullable String present) {
        boolean wasFilled = present != null && !present.isEmpty();
        return wasFilled && (typed == null || typed.isBlank()) ? "none" : typed;
    }
}
