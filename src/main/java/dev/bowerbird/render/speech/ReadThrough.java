package dev.bowerbird.render.speech;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.GivenTimes;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Cuts one recording of a whole script into its lines, at the pauses between them. */
final class ReadThrough {
    /** One line varies more than a whole script, and must stand out from the others too. */
    private static final double MOST_UNLIKE_LINE = 1.1;

    private static final double MOST_UNLIKE_ITS_NEIGHBOURS = 1.15;
    private static final double MOST_STRETCH = 2;
    private static final double MOST_SURPLUS_SECONDS = 1.5;

    /** A shorter line has too few sounds to be judged. */
    private static final double LEAST_WEIGHT_TO_JUDGE = 20;

    /** How far from where two lines seem to meet a pause is looked for. */
    private static final double SEARCH_SECONDS = 0.15;

    private static final double UNGUIDED_SEARCH_SECONDS = 1;

    private final SoundFiles files;
    private final Listener listener;

    ReadThrough(SoundFiles files, Listener listener) {
        this.files = files;
        this.listener = listener;
    }

    List<Voiceover> split(Path recording, List<List<Word>> lines, Path folder, boolean checked) throws IOException {
        Utterance sound = read(recording);
        List<Listener.Heard> heard = listener.hear(sound, lines);
        if (checked) {
            check(heard, lines);
        }
        boolean guided = heard.getFirst().unlikeness().isPresent();
        double search = guided ? SEARCH_SECONDS : UNGUIDED_SEARCH_SECONDS;
        Pauses pauses = sound.pauses();
        List<Voiceover> voiceovers = new ArrayList<>();
        double from = 0;
        for (int line = 0; line < lines.size(); line++) {
            List<Cue> cues = heard.get(line).cues();
            double to = line + 1 == lines.size()
                    ? sound.seconds()
                    : pauses.deepest(
                            cues.getLast().end() - search,
                            heard.get(line + 1).cues().getFirst().start() + search);
            Utterance part = sound.withCues(cues).between(from, Math.max(from, to));
            if (part.silent()) {
                throw missing(lines.get(line));
            }
            Path file = folder.resolve("line-" + (line + 1) + ".flac");
            files.writeFlac(part, file);
            voiceovers.add(new Voiceover(file.toString(), guided ? GivenTimes.said(part.cues()) : List.of()));
            from = to;
        }
        return voiceovers;
    }

    private Utterance read(Path recording) {
        try {
            return files.read(recording);
        } catch (IOException e) {
            throw new BadInputException(
                    "The recording cannot be used: %s. Give a sound file, such as WAV, MP3 or M4A."
                            .formatted(e.getMessage()),
                    e);
        }
    }

    private static void check(List<Listener.Heard> heard, List<List<Word>> lines) {
        double stretch = mean(heard, Listener.Heard::stretch);
        if (stretch > MOST_STRETCH || stretch < 1 / MOST_STRETCH) {
            throw notTheScript("it holds far %s speech than the script needs".formatted(stretch > 1 ? "more" : "less"));
        }
        double unlikeness = mean(heard, line -> line.unlikeness().orElse(0));
        if (unlikeness > 1) {
            throw notTheScript("its words sound different, or are hard to hear");
        }
        for (int index = 0; index < lines.size(); index++) {
            Listener.Heard line = heard.get(index);
            boolean unlike =
                    line.unlikeness().orElse(0) > Math.max(MOST_UNLIKE_LINE, MOST_UNLIKE_ITS_NEIGHBOURS * unlikeness);
            if (weight(line) >= LEAST_WEIGHT_TO_JUDGE && (unlike || line.stretch() < stretch / MOST_STRETCH)) {
                throw missing(lines.get(index));
            }
            if (line.surplus() > MOST_SURPLUS_SECONDS) {
                throw notTheScript("more is said than is written, near \"%s\"".formatted(Word.join(lines.get(index))));
            }
        }
    }

    private static double mean(List<Listener.Heard> heard, ToDoubleFunction<Listener.Heard> of) {
        return heard.stream()
                        .mapToDouble(line -> weight(line) * of.applyAsDouble(line))
                        .sum()
                / heard.stream().mapToDouble(ReadThrough::weight).sum();
    }

    private static double weight(Listener.Heard line) {
        return line.cues().stream().mapToDouble(cue -> cue.word().weight()).sum();
    }

    private static BadInputException missing(List<Word> line) {
        return notTheScript("the line \"%s\" was not found in it".formatted(Word.join(line)));
    }

    private static BadInputException notTheScript(String why) {
        return new BadInputException(("The recording does not seem to be this script: %s. "
                        + "Read every line once, in order, with a short pause after each and no music. "
                        + "If you did, have it taken unchecked.")
                .formatted(why));
    }
}
