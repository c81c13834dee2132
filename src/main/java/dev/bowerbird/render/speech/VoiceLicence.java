package dev.bowerbird.render.speech;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The terms of a Piper voice, as its model card gives them.
 *
 * @param terms those of its recordings, and how it was trained; "unknown" without a card
 * @param clear whether they plainly allow published videos
 */
@RegisterForReflection
public record VoiceLicence(String terms, boolean clear) {
    /** The launcher fetches these two, without their cards. */
    private static final Set<String> PUBLIC_DOMAIN = Set.of("en_US-john-medium", "en_US-ljspeech-medium");

    private static final Pattern LICENCE = Pattern.compile("(?im)^\\W*licen[cs]e:\\h*(\\S.*)$");
    private static final Pattern TRAINING = Pattern.compile("(?i)#+ *training\\s+(\\S.*)");
    private static final Pattern FREE =
            Pattern.compile("(?i)public[ -]?domain|cc[ -]?0( 1\\.0)?|cc[ -]by([ -]\\d\\.\\d)?");
    private static final int LONGEST_QUOTE = 160;

    /** A voice that was tuned from another may carry that one's terms, and most were tuned from one for research only. */
    static VoiceLicence of(String voice, String card) {
        if (PUBLIC_DOMAIN.contains(voice)) {
            return new VoiceLicence("public domain", true);
        }
        Optional<String> licence = find(LICENCE, card);
        if (licence.isEmpty()) {
            return new VoiceLicence("unknown, as no model card gives it", false);
        }
        String training = find(TRAINING, card).orElse("Its training is not described.");
        return new VoiceLicence(
                licence.get() + ". " + training,
                FREE.matcher(licence.get()).matches() && training.matches("(?i)trained from scratch.*"));
    }

    private static Optional<String> find(Pattern pattern, String card) {
        return pattern.matcher(card)
                .results()
                .map(found -> found.group(1).strip())
                .map(text -> text.substring(0, Math.min(text.length(), LONGEST_QUOTE)))
                .findFirst();
    }
}
