package dev.bowerbird.render.speech;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.script.Languages;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses a voice and has it speak a script. When the neural voice cannot, espeak-ng does, and a note says so. */
public final class Narrator {
    private static final Duration PATIENCE = Duration.ofSeconds(45);
    private static final String FIND_PIPER = "import importlib.util as u, sys; "
            + "sys.exit(not all(map(u.find_spec, ('piper', 'onnx', 'onnxruntime'))))";

    private final Tools tools;
    private final @Nullable Path cacheFolder;
    private final Duration patience;

    /** Speaks every sentence anew. */
    public Narrator(Tools tools) {
        this(tools, null, PATIENCE);
    }

    /** @param cacheFolder keeps spoken sentences; any file in it may be deleted at any time */
    public Narrator(Tools tools, @Nullable Path cacheFolder) {
        this(tools, cacheFolder, PATIENCE);
    }

    /** @param patience the longest that a voice may take over one sentence */
    Narrator(Tools tools, @Nullable Path cacheFolder, Duration patience) {
        this.tools = tools;
        this.cacheFolder = cacheFolder;
        this.patience = patience;
    }

    /** Why no neural voice can speak, if none can. Loads no model. */
    public Optional<String> neuralVoiceProblem() {
        Optional<Path> python = tools.python();
        if (python.isEmpty()) {
            return Optional.of("Python, which runs Piper, was not found.");
        }
        if (VoiceModel.installed(tools.voices()).isEmpty()) {
            return Optional.of("There is no Piper voice in %s.".formatted(tools.voices()));
        }
        try {
            return Program.run(patience, List.of(python.get().toString(), "-c", FIND_PIPER))
                            .succeeded()
                    ? Optional.empty()
                    : Optional.of("piper-tts[alignment] is not installed for %s.".formatted(python.get()));
        } catch (WorkFailedException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** The language of an installed voice. */
    public Optional<Locale> languageOf(@Nullable String voice) {
        return VoiceModel.installed(tools.voices()).stream()
                .filter(model -> model.name().equals(voice))
                .map(VoiceModel::language)
                .findFirst();
    }

    /** About how long the lines will last, without speaking them. */
    public static double estimateSeconds(List<Narration.Line> lines, Delivery delivery) {
        return lines.stream()
                .mapToDouble(line -> Math.max(
                        Recording.readingSeconds(line.words(), delivery),
                        Objects.requireNonNullElse(line.seconds(), 0.0)))
                .sum();
    }

    /** The voice's program has ended when this returns. */
    public Narration narrate(
            List<Narration.Line> lines, Delivery delivery, Path pcm, Consumer<String> notes, DoubleConsumer progress)
            throws IOException {
        if (Delivery.NO_VOICE.equals(delivery.voice())
                || lines.stream().allMatch(line -> line.words().isEmpty())) {
            return Recording.silent(lines, delivery);
        }
        String problem = "";
        if (!EspeakVoice.NAME.equals(delivery.voice()) && !"espeak-ng".equals(delivery.voice())) {
            try {
                VoiceModel model = choose(delivery);
                checkScript(model, lines, delivery);
                try (Voice piper = piper(model, delivery)) {
                    return Recording.spoken(model.name(), piper, lines, delivery, pcm, progress);
                }
            } catch (WorkFailedException e) {
                if (Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                problem = String.valueOf(e.getMessage()).replaceFirst("\\.?$", ". ");
            }
        }
        if (!EspeakVoice.canRead(lines, delivery.language())) {
            notes.accept(problem + "espeak-ng cannot read kanji, so the video has captions alone.");
            return Recording.silent(lines, delivery);
        }
        Optional<Path> espeak = tools.espeak();
        if (espeak.isEmpty()) {
            throw new WorkFailedException(problem + "espeak-ng, the last resort, is not installed. "
                    + "Run ./bowerbird doctor, or set \"voice\": \"none\" for captions alone.");
        }
        notes.accept(problem + "espeak-ng spoke, so the voice is robotic and the words' times are estimates.");
        try (Voice voice = new EspeakVoice(espeak.get(), delivery, patience)) {
            return Recording.spoken(EspeakVoice.NAME, voice, lines, delivery, pcm, progress);
        }
    }

    private Voice piper(VoiceModel model, Delivery delivery) throws IOException {
        Path python = tools.python().orElseThrow(() -> new WorkFailedException("Python was not found."));
        Voice piper = new PiperVoice(python, model, tools.cache().resolve("voices-prepared"), delivery, patience);
        return cacheFolder == null ? piper : new CachedVoice(piper, PiperVoice.identity(model, delivery), cacheFolder);
    }

    private VoiceModel choose(Delivery delivery) {
        List<VoiceModel> installed = VoiceModel.installed(tools.voices());
        String language = delivery.language().getDisplayLanguage(Locale.ENGLISH);
        if (delivery.voice() == null || installed.isEmpty()) {
            return installed.stream()
                    .filter(model -> model.speaks(delivery.language()))
                    .findFirst()
                    .orElseThrow(() -> new WorkFailedException(
                            "There is no Piper voice for %s in %s.".formatted(language, tools.voices())));
        }
        VoiceModel named = installed.stream()
                .filter(model -> model.name().equals(delivery.voice()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("The voice \"%s\" is not in %s. Use one of %s, espeak or none."
                        .formatted(
                                delivery.voice(),
                                tools.voices(),
                                installed.stream().map(VoiceModel::name).collect(Collectors.joining(", ")))));
        if (!named.speaks(delivery.language())) {
            throw wrongLanguage(named, "the storyboard's language is " + language);
        }
        return named;
    }

    private static void checkScript(VoiceModel model, List<Narration.Line> lines, Delivery delivery) {
        for (Narration.Line line : lines) {
            String text = Word.join(line.words());
            if (!Languages.couldBe(text, delivery.language())) {
                throw wrongLanguage(model, "\"%s\" is in another script".formatted(text));
            }
        }
    }

    private static BadInputException wrongLanguage(VoiceModel model, String conflict) {
        return new BadInputException("The voice %s speaks %s, but %s. Name a voice of that language, or espeak or none."
                .formatted(model.name(), model.language().getDisplayLanguage(Locale.ENGLISH), conflict));
    }
}
