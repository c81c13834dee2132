package dev.bowerbird.render;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Pronunciation;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.BrandColours;
import dev.bowerbird.render.script.Pronouncer;
import dev.bowerbird.render.script.Word;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a storyboard must keep to. Everything is checked before any work begins. */
final class StoryboardRules {
    static final int MAX_SECONDS = 1800;

    private static final int MAX_SCENES = 500;
    private static final int MAX_LINE_CHARACTERS = 2000;
    private static final int MAX_WORD_CHARACTERS = 120;
    private static final int MAX_OVERLAYS = 4;
    private static final int MAX_TEXT_CHARACTERS = 500;
    private static final int MAX_CALLOUT_CHARACTERS = 120;
    private static final int MAX_DECIMALS = 12;
    private static final int MIN_SIDE = 64;
    private static final int MAX_SIDE = 1920;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[x×](\\d{1,5})");

    private StoryboardRules() {}

    static void check(Storyboard storyboard) {
        checkFormat(Objects.requireNonNullElse(storyboard.format(), Storyboard.FORMAT));
        layout(storyboard);
        language(storyboard);
        List<Scene> scenes = storyboard.scenes();
        if (scenes.isEmpty()) {
            throw new BadInputException(
                    "The storyboard has no scenes. Add one, such as \"scenes\": [{\"say\": \"Look up tonight.\"}].");
        }
        within("The number of scenes", scenes.size(), 1, MAX_SCENES);
        within("\"musicStart\"", Objects.requireNonNullElse(storyboard.musicStart(), 0.0), 0, 36_000);

        Brand brand = Objects.requireNonNullElse(storyboard.brand(), Brand.NONE);
        Stream.ofNullable(brand.accent()).forEach(colour -> BrandColours.parse("accent", colour));
        Stream.ofNullable(brand.background()).forEach(colour -> BrandColours.parse("background", colour));
        if (storyboard.style() != null) {
            check(storyboard.style());
        }
        within("The number of pronunciations", storyboard.pronunciations().size(), 0, Pronouncer.MOST_ENTRIES);
        storyboard.pronunciations().forEach(StoryboardRules::check);
        for (int i = 0; i < scenes.size(); i++) {
            check(scenes.get(i), "scene " + (i + 1));
        }
    }

    static void checkFormat(int format) {
        if (format > Storyboard.FORMAT) {
            throw new BadInputException(
                    "The storyboard has format %d, but this version reads only up to %d. Update Bowerbird."
                            .formatted(format, Storyboard.FORMAT));
        }
        within("\"format\"", format, 1, Storyboard.FORMAT);
    }

    static Layout layout(Storyboard storyboard) {
        if (storyboard.size() == null) {
            return Layout.SHORT;
        }
        Matcher size = SIZE.matcher(storyboard.size());
        if (size.matches()) {
            Layout layout = new Layout(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
            if (IntStream.of(layout.width(), layout.height())
                    .allMatch(side -> side % 2 == 0 && side >= MIN_SIDE && side <= MAX_SIDE)) {
                return layout;
            }
        }
        throw new BadInputException("The size is \"%s\". Give two even numbers from %d to %d, such as \"1080x1920\"."
                .formatted(storyboard.size(), MIN_SIDE, MAX_SIDE));
    }

    static Optional<Locale> language(Storyboard storyboard) {
        String tag = storyboard.language();
        if (tag == null) {
            return Optional.empty();
        }
        Locale language = Locale.forLanguageTag(tag.replace('_', '-'));
        if (!language.getLanguage().matches("[a-z]{2,3}")) {
            throw new BadInputException(
                    "The language is \"%s\". Give a tag such as \"en\", \"ja\" or \"pt-BR\".".formatted(tag));
        }
        return Optional.of(language);
    }

    private static void check(Style style) {
        within("\"ttsRate\"", style.ttsRate(), -50, 100);
        within("\"secondsPerImage\"", style.secondsPerImage(), 1, 3600);
        within("\"musicUnderVoiceDb\"", style.musicUnderVoiceDb(), 0, 60);
    }

    private static void check(Scene scene, String name) {
        if (scene.say() == null) {
            throw new BadInputException(
                    "There is no \"say\" in %s. Give the words that are spoken in it.".formatted(name));
        }
        within("The length of \"say\" in " + name, scene.say().length(), 0, MAX_LINE_CHARACTERS);
        within("\"seconds\" in " + name, Objects.requireNonNullElse(scene.seconds(), 0.0), 0, MAX_SECONDS);
        List<Overlay.Callout> callouts = scene.overlays().stream()
                .filter(Overlay.Callout.class::isInstance)
                .map(Overlay.Callout.class::cast)
                .toList();
        within("The number of overlays in " + name, scene.overlays().size() - callouts.size(), 0, MAX_OVERLAYS);
        within("The number of callouts in " + name, callouts.size(), 0, Overlay.Callout.MOST);
        callouts.forEach(callout -> check(callout, name));
        if (scene.voiceover() != null) {
            check(scene.voiceover(), " of the voiceover in " + name);
        }
        for (Overlay overlay : scene.overlays()) {
            String text = switch (overlay) {
                case Overlay.Headline headline -> headline.text();
                case Overlay.Warning warning -> warning.text();
                case Overlay.Disclosure disclosure -> disclosure.text();
                case Overlay.Credit credit -> credit.text();
                case Overlay.Callout callout -> callout.text();
            };
            checkText(text, "\"text\" of an overlay in " + name);
        }
        if (scene.focus() != null && !scene.focus().isInThePicture()) {
            throw new BadInputException(("The \"focus\" in %s is not a part of the picture. "
                            + "Give x, y, width and height as shares from 0 to 1.")
                    .formatted(name));
        }
        if (scene.drawing() != null) {
            check(scene.drawing(), " of the drawing in " + name);
        }
    }

    private static void check(Pronunciation entry) {
        checkText(entry.written(), "\"written\" of a pronunciation");
        checkText(entry.said(), "\"said\" of a pronunciation");
        for (String side : List.of(entry.written(), entry.said())) {
            within(
                    "The length of a pronunciation",
                    side.replaceAll("[\\p{Z}\\p{Cc}]", "").length(),
                    1,
                    Pronouncer.LONGEST_ENTRY);
        }
    }

    private static void check(Voiceover voiceover, String where) {
        if (voiceover.file() == null || voiceover.file().contains("\0")) {
            throw new BadInputException("The \"file\"%s is missing. Give the path of a sound file.".formatted(where));
        }
        within("The number of words" + where, voiceover.words().size(), 0, 10 * MAX_LINE_CHARACTERS);
        for (Voiceover.Said said : voiceover.words()) {
            checkText(said.word(), "\"word\"" + where);
            within("A word's \"start\"" + where, said.start(), 0, MAX_SECONDS);
            within("A word's \"end\" less its \"start\"" + where, said.end() - said.start(), 0, MAX_SECONDS);
        }
    }

    private static void check(Drawing drawing, String where) {
        if (drawing instanceof Drawing.Counter counter) {
            checkText(counter.unit(), "\"unit\"" + where);
            within("\"decimals\"" + where, counter.decimals(), 0, MAX_DECIMALS);
        } else if (drawing instanceof Drawing.Board board) {
            BoardRules.check(board, where);
        } else if (drawing instanceof Drawing.MoonAndNeighbour pair) {
            checkText(pair.name(), "\"name\"" + where);
        } else if (drawing instanceof Drawing.StoryScene scene) {
            within("\"tension\"" + where, scene.tension(), 0, 1);
            within("\"people\"" + where, scene.people(), 0, Drawing.StoryScene.MOST_PEOPLE);
        } else if (drawing instanceof Drawing.StoryTitle title) {
            checkText(title.series(), "\"series\"" + where);
            checkText(title.number(), "\"number\"" + where);
            within("\"episodes\"" + where, title.episodes(), 1, Drawing.StoryTitle.MOST_EPISODES);
            within("\"episode\"" + where, title.episode(), 1, title.episodes());
            check(title.scene(), where);
        } else if (drawing instanceof Drawing.SkyPath path) {
            checkText(path.riseLabel(), "\"riseLabel\"" + where);
            checkText(path.setLabel(), "\"setLabel\"" + where);
        } else if (drawing instanceof Drawing.Comparison comparison) {
            check(comparison.amounts(), "amounts", 2, Drawing.Comparison.MOST, where);
        } else if (drawing instanceof Drawing.Shares shares) {
            check(shares.parts(), "parts", 1, Drawing.Shares.MOST, where);
            double total =
                    shares.parts().stream().mapToDouble(Drawing.Amount::value).sum();
            within("The sum of the percentages" + where, Math.floor(total), 0, 100);
        } else if (drawing instanceof Drawing.Chart chart) {
            check(chart, where);
        } else if (drawing instanceof Drawing.Timeline timeline) {
            within("The number of events" + where, timeline.events().size(), 2, Drawing.Timeline.MOST);
            timeline.events().forEach(event -> checkText(event.shown(), "\"shown\" in an event" + where));
            checkRising(timeline.events().stream().map(Drawing.Event::at).toList(), "event", where);
        }
        checkLabels(Json.mapper().valueToTree(drawing), where);
    }

    private static void check(Overlay.Callout callout, String scene) {
        int length = Objects.requireNonNullElse(callout.text(), "").length();
        within("The length of a callout in " + scene, length, 1, MAX_CALLOUT_CHARACTERS);
        if (callout.at() != null && !callout.at().isPlaceInThePicture()) {
            throw new BadInputException(
                    "The \"at\" of a callout in %s is outside the picture. Give shares from 0 to 1, such as {\"x\": 0.4, \"y\": 0.25}."
                            .formatted(scene));
        }
    }

    private static void checkLabels(JsonNode node, String where) {
        checkText(node.asText(), "a label" + where);
        node.forEach(inner -> checkLabels(inner, where));
    }

    private static void check(List<Drawing.Amount> amounts, String field, int least, int most, String where) {
        within("The number of " + field + where, amounts.size(), least, most);
        for (Drawing.Amount amount : amounts) {
            checkText(amount.name(), "\"name\" in an amount" + where);
            checkText(amount.shown(), "\"shown\" in an amount" + where);
        }
    }

    private static void check(Drawing.Chart chart, String where) {
        int most = chart.hasAxis() ? Drawing.Chart.MOST : Drawing.Chart.MOST_NAMED;
        within("The number of points" + where, chart.points().size(), 2, most);
        for (Drawing.Point point : chart.points()) {
            checkText(point.name(), "\"name\" in a point" + where);
            checkText(point.shown(), "\"shown\" in a point" + where);
        }
        if (chart.hasAxis()) {
            checkRising(chart.points().stream().map(Drawing.Point::at).toList(), "point", where);
        }
    }

    private static void checkRising(List<@Nullable Double> places, String entry, String where) {
        double last = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < places.size(); index++) {
            Double at = places.get(index);
            if (at == null || !(at > last)) {
                throw new BadInputException(
                        "The \"at\" of %s %d%s is missing or out of order. Give each a greater number than the one before."
                                .formatted(entry, index + 1, where));
            }
            last = at;
        }
    }

    private static void checkText(@Nullable String text, String subject) {
        if (text == null) {
            throw new BadInputException("The %s is missing. Give it as text in quotes.".formatted(subject));
        }
        within("The length of " + subject, text.length(), 0, MAX_TEXT_CHARACTERS);
    }

    /** A voice cannot pause inside a word, and a caption cannot break there. */
    static void checkWords(List<Word> words, int sceneNumber) {
        int longest =
                words.stream().mapToInt(word -> word.shown().length()).max().orElse(0);
        within("The length of a word in scene " + sceneNumber, longest, 0, MAX_WORD_CHARACTERS);
    }

    static void within(String subject, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            String shown = String.valueOf(value).replaceFirst("\\.0$", "");
            throw new BadInputException("%s is %s. Keep it from %d to %d.".formatted(subject, shown, least, most));
        }
    }
}
