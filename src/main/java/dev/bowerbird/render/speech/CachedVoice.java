package dev.bowerbird.render.speech;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Keeps what another voice says, a file for each sentence. A file is touched when it is used, so that the folder can be
 * pruned by last use. One that is missing or damaged is spoken again.
 */
final class CachedVoice implements Voice {
    /** Raised whenever the layout of a file, or the way that a sentence is trimmed and timed, changes. */
    private static final int FORMAT = 1;

    private final Voice voice;
    private final String identity;
    private final Path folder;

    /** @param identity all that decides how the voice sounds */
    CachedVoice(Voice voice, String identity, Path folder) {
        this.voice = voice;
        this.identity = identity;
        this.folder = folder;
    }

    @Override
    public Utterance speak(List<Word> sentence) {
        List<String> spoken = sentence.stream().map(Word::spoken).toList();
        Path file = folder.resolve(Hashes.of(Json.write(List.of(FORMAT, identity, spoken))) + ".speech");
        return read(file, sentence).orElseGet(() -> {
            Utterance utterance = voice.speak(sentence);
            write(file, utterance);
            return utterance;
        });
    }

    @Override
    public void close() {
        voice.close();
    }

    private static Optional<Utterance> read(Path file, List<Word> sentence) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            if (bytes.getInt() != checksum(bytes.array())) {
                return Optional.empty();
            }
            int sampleRate = bytes.getInt();
            List<Cue> cues = new ArrayList<>();
            for (Word word : sentence) {
                cues.add(new Cue(word, bytes.getDouble(), bytes.getDouble()));
            }
            byte[] pcm = Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            return Optional.of(new Utterance(Utterance.samplesOf(pcm), sampleRate, cues));
        } catch (IOException | BufferUnderflowException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private void write(Path file, Utterance utterance) {
        byte[] pcm = utterance.pcm();
        ByteBuffer bytes = ByteBuffer.allocate(
                2 * Integer.BYTES + 2 * Double.BYTES * utterance.cues().size() + pcm.length);
        bytes.position(Integer.BYTES).putInt(utterance.sampleRate());
        utterance.cues().forEach(cue -> bytes.putDouble(cue.start()).putDouble(cue.end()));
        bytes.put(pcm).putInt(0, checksum(bytes.array()));
        try {
            Path part = Files.createTempFile(Files.createDirectories(folder), ".", ".part");
            Files.move(Files.write(part, bytes.array()), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            // The video does not need the cache: the sentence is only spoken again next time.
        }
    }

    /** Of all that follows the checksum itself. */
    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, Integer.BYTES, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
