package dev.bowerbird.director.skills;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.director.memory.MemoryNote;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one {@code SKILL.md}. */
final class SkillFile {
    static final String NAME = "SKILL.md";
    static final int LONGEST_TEXT = 8000;
    private static final int LONGEST_DESCRIPTION = 1024;
    private static final int MOST_BYTES = 64 * 1024;
    private static final Pattern SKILL_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}-]{0,63}");

    /** People leave a colon in a description unquoted, which YAML refuses. */
    private static final Pattern BARE_FIELD = Pattern.compile("(?im)^(description):[ \\t]+([^\"'>|\\s].*:\\s.*)$");

    private SkillFile() {}

    /** Blocks. Throws {@link BadInputException} with the cause. */
    static MemoryNote read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw tooLong();
        }
        byte[] bytes = Files.readAllBytes(file);
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
        try {
            Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            return MemoryNote.parse(
                    file.toString(),
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            throw new BadInputException("It is not UTF-8 text. Save it again as UTF-8.", e);
        }
    }

    /** Throws {@link BadInputException} with the cause. */
    static Skill parse(MemoryNote file, SkillTier tier) {
        MemoryNote note = file.fields().isEmpty() ? mended(file) : file;
        String name = nameOf(note.field("name"));
        String description = note.field("description").replaceAll("\\s+", " ").strip();
        if (name.isEmpty() || description.isEmpty()) {
            throw new BadInputException(
                    "It must begin with \"name:\" and \"description:\" as YAML between two lines of ---.");
        }
        if (!SKILL_NAME.matcher(name).matches() || description.length() > LONGEST_DESCRIPTION) {
            throw new BadInputException(
                    "Give it a name of up to 64 letters, digits and hyphens, and a description of up to %d characters."
                            .formatted(LONGEST_DESCRIPTION));
        }
        if (note.text().isEmpty()) {
            throw new BadInputException("It has no steps. Write them below the front matter.");
        }
        if (note.text().length() > LONGEST_TEXT) {
            throw tooLong();
        }
        return new Skill(name, description, tier, note.path(), List.of(), note.text());
    }

    /** "Weekly Review" is weekly-review. */
    static String nameOf(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", "-");
    }

    private static MemoryNote mended(MemoryNote file) {
        MemoryNote plain = MemoryNote.parse(file.path(), file.text());
        return plain.fields().isEmpty()
                ? MemoryNote.parse(
                        file.path(),
                        BARE_FIELD
                                .matcher(file.text())
                                .replaceFirst(field ->
                                        Matcher.quoteReplacement("description: " + Json.write(field.group(2)))))
                : plain;
    }

    private static BadInputException tooLong() {
        return new BadInputException("It has over %d characters. Shorten it, or split it.".formatted(LONGEST_TEXT));
    }
}
