package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Place;
import dev.bowerbird.core.Settings;
import dev.bowerbird.signals.SignalSettings;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The questions about a channel, in order. Each answer goes into the text of the settings. */
record Questions(ChannelAnswers known, Interview interview, ChannelEditor editor) {

    void ask(Channel present, SignalSettings signals, Set<Preset> made) throws IOException {
        answer(
                        known.niche(),
                        "What is the channel about?",
                        present.niche(),
                        typed -> Answers.isNone(typed) ? "" : typed)
                .ifPresent(niche -> editor.set("niche", YamlText.quoted(niche)));
        String language = Locale.forLanguageTag(present.language()).getDisplayName(Locale.ENGLISH);
        answer(known.language(), "In which language?", language, Settings::language)
                .ifPresent(tag -> editor.set("language", YamlText.quoted(tag)));
        String place = present.place() == null ? "none" : present.place().name();
        answer(
                        known.place(),
                        "Where are its viewers? A city, or a name, latitude and longitude.",
                        place,
                        Answers::place)
                .ifPresent(spot -> spot.ifPresentOrElse(found -> setPlace(found, present), this::clearPlace));
        given(known.zone(), Settings::zone).ifPresent(this::setZone);
        answer(known.pace(), "How many videos a day or a week?", present.pace().inWords(), Answers::pace)
                .ifPresent(pace -> PaceEditor.write(pace, editor));
        Optional<Set<Preset>> named = given(known.formats(), Preset::named);
        Optional<Boolean> sky = named.isPresent()
                ? given(known.sky(), Answers::yes)
                : choice(
                        known.sky(),
                        "Make briefs about the Moon, eclipses and meteor showers?",
                        made.contains(Preset.SKY_BRIEF));
        sky.ifPresent(on -> editor.set("sky", on.toString()));
        askAboutWikipedia(signals);

        Set<Preset> wanted = withSky(named.orElse(made), sky);
        // Last, and only of one who gave no flag, so that a script's answers keep their places.
        if (known.equals(ChannelAnswers.NONE)) {
            String question = "Which formats? Any of %s.".formatted(Preset.inWords(List.of(Preset.values())));
            wanted = interview
                    .ask(question, Preset.inWords(wanted), Preset::named)
                    .orElse(wanted);
        }
        if (!wanted.equals(made)) {
            setFormats(wanted);
        }
    }

    private static Set<Preset> withSky(Set<Preset> presets, Optional<Boolean> sky) {
        Set<Preset> all = new TreeSet<>(presets);
        sky.ifPresent(on -> {
            if (on) {
                all.add(Preset.SKY_BRIEF);
            } else {
                all.remove(Preset.SKY_BRIEF);
            }
        });
        return all;
    }

    /** Explainers, with or without sky briefs, need no list. */
    private void setFormats(Set<Preset> wanted) {
        if (wanted.isEmpty()) {
            throw new BadInputException(
                    "That would leave the channel no format. Name another with it, such as explainer.");
        }
        editor.set("sky", String.valueOf(wanted.contains(Preset.SKY_BRIEF)));
        if (editor.has("formats") || !withSky(wanted, Optional.of(false)).equals(Set.of(Preset.EXPLAINER))) {
            editor.set("formats", "[%s]".formatted(Preset.inWords(wanted)));
        }
    }

    private void askAboutWikipedia(SignalSettings signals) throws IOException {
        boolean present = signals.sensesOnThisDay() || signals.sensesPageViews();
        Optional<Boolean> wanted =
                choice(known.wikipedia(), "Take topics from Wikipedia's anniversaries and most-read pages?", present);
        // One who has turned on only one of the two, and says yes again, keeps it so.
        wanted.filter(on -> on != present).ifPresent(on -> {
            editor.set("signals", "on_this_day", on.toString());
            editor.set("signals", "page_views", on.toString());
        });
        // With --wikipedia, a script has answered all that it was told of, and must not be left waiting.
        if (known.contact() != null || (known.wikipedia() == null && wanted.orElse(present))) {
            String question =
                    "Wikimedia asks for a contact. Your e-mail address or web page, to send with each request?";
            answer(known.contact(), question, Objects.requireNonNullElse(signals.contact(), "none"), Answers::contact)
                    .ifPresent(contact -> editor.set("signals", "contact", YamlText.quoted(contact)));
        }
    }

    private void setPlace(Gazetteer.Spot spot, Channel present) {
        Place place = spot.place();
        String name = YamlText.quoted(place.name());
        if (present.place() != null) {
            editor.set("place", "name", name);
            editor.set("place", "latitude", String.valueOf(place.latitude()));
            editor.set("place", "longitude", String.valueOf(place.longitude()));
        } else {
            editor.set(
                    "place",
                    "{name: %s, latitude: %s, longitude: %s}".formatted(name, place.latitude(), place.longitude()));
        }
        // A zone that only followed the old city follows the new one; one that the owner chose stays.
        if (spot.zone() != null && (!editor.has("zone") || Gazetteer.isZoneOf(present.place(), present.zone()))) {
            setZone(spot.zone());
        }
    }

    private void clearPlace() {
        if (editor.has("place")) {
            editor.set("place", "null");
        }
    }

    private void setZone(ZoneId zone) {
        editor.set("zone", YamlText.quoted(zone.getId()));
    }

    private Optional<Boolean> choice(@Nullable String text, String question, boolean present) throws IOException {
        return answer(text, question, present ? "yes" : "no", Answers::yes);
    }

    private <T> Optional<T> answer(@Nullable String text, String question, String present, Function<String, T> reader)
            throws IOException {
        return text != null ? given(text, reader) : interview.ask(question, present, reader);
    }

    private static <T> Optional<T> given(@Nullable String text, Function<String, T> reader) {
        return Optional.ofNullable(text)
                .map(Answers::line)
                .filter(typed -> !typed.isEmpty())
                .map(reader);
    }
}
