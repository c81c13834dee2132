package dev.bowerbird.render.speech;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Languages;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
        try (Listener listener = listener(lines, delivery.language())) {
            Voiceovers voiceovers = new Voiceovers(new SoundFiles(tools), listener, notes);
            Recording recording = new Recording(lines, delivery, voiceovers, pcm, progress);
            List<Narration.Line> unspoken =
                    lines.stream().filter(Narration.Line::needsAVoice).toList();
            return Delivery.NO_VOICE.equals(delivery.voice()) || unspoken.isEmpty()
                    ? recording.withoutAVoice()
                    : speak(recording, unspoken, delivery, notes);
        }
    }

    /**
     * Cuts a recording of all the lines into a file for each. Throws {@link BadInputException} when it cannot be played,
     * or when it is checked and plainly is not of these lines.
     */
    public List<Voiceover> split(Path recording, List<List<Word>> lines, Locale language, Path folder, boolean checked)
            throws IOException {
        try (Listener listener = listener(
                lines.stream().map(words -> new Narration.Line(words, null)).toList(), language)) {
            return new ReadThrough(new SoundFiles(tools), listener).split(recording, lines, folder, checked);
        }
    }

    /** No guide is started until it is needed. */
    private Listener listener(List<Narration.Line> lines, Locale language) throws IOException {
        Delivery plain = new Delivery(null, language, 0, 0);
        List<Listener.Guide> guides = new ArrayList<>();
        Optional<VoiceModel> model = VoiceModel.installed(tools.voices()).stream()
                .filter(installed -> installed.speaks(language))
                .findFirst();
        if (model.isPresent() && tools.python().isPresent()) {
            guides.add(Listener.Guide.neural(piper(model.get(), plain)));
        }
        if (EspeakVoice.canRead(lines, language)) {
            tools.espeak()
                    .map(espeak -> Listener.Guide.robotic(new EspeakVoice(espeak, plain, patience).wordByWord()))
                    .ifPresent(guides::add);
        }
        return new Listener(guides);
    }

    private Narration speak(Recording recording, List<Narration.Line> lines, Delivery delivery, Consumer<String> notes)
            throws IOException {
        String problem = "";
        if (!EspeakVoice.NAME.equals(delivery.voice()) && !"espeak-ng".equals(delivery.voice())) {
            try {
                VoiceModel model = choose(delivery);
                checkScript(model, lines, delivery);
                try (Voice piper = piper(model, delivery)) {
                    return recording.by(model.name(), piper);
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
            return recording.withoutAVoice();
        }
        Optional<Path> espeak = tools.espeak();
        if (espeak.isEmpty()) {
            throw new WorkFailedException(problem + "espeak-ng, the last resort, is not installed. "
                    + "Run ./bowerbird doctor, or set \"voice\": \"none\" for captions alone.");
        }
        notes.accept(problem + "espeak-ng spoke, so the voice is robotic and the words' times are estimates.");
        try (Voice voice = new EspeakVoice(espeak.get(), delivery, patience)) {
            return recording.by(EspeakVoice.NAME, voice);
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
