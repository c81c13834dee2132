package dev.bowerbird.genome;

import java.util.Collections;
import java.util.List;

/** Genes and their values in a creator's words. A name that is not known here stands for itself. */
public final class GeneWords {
    private GeneWords() {}

    public static String title(String gene) {
        return switch (gene) {
            case "hook_style" -> "Opening line";
            case "tone" -> "Tone";
            case "target_seconds" -> "Length";
            case "tts_rate" -> "Speaking speed";
            case "seconds_per_image" -> "Time on each shot";
            case "voice" -> "Narrator";
            case "caption_style" -> "Captions";
            case "palette" -> "Colours";
            case "motion" -> "Picture movement";
            case "transition" -> "Scene changes";
            case "music_level" -> "Music level";
            case "ending" -> "Ending";
            case "flash_frame" -> "Opening flash";
            case "boldness" -> "Changes in each child";
            case Variant.PROMPTS -> "Writer's prompts";
            default -> gene;
        };
    }

    /** The prompts go by the id of a variant that has them. */
    public static String value(String gene, String label) {
        String signed = label.replace('-', '−');
        return switch (gene) {
            case "target_seconds", "seconds_per_image" -> label + " s";
            case "tts_rate" -> label.equals("0") ? "normal" : (label.startsWith("-") ? "" : "+") + signed + "%";
            case "music_level" -> signed + " dB";
            case "flash_frame" -> label.equals("true") ? "on" : "off";
            case "boldness" -> "up to " + label;
            case Variant.PROMPTS -> "as in " + label;
            default -> label;
        };
    }

    /** The values as {@link Pins#values} reads them back: a range where they make one, or else a list. */
    public static String spelled(Gene<?> gene, List<String> values) {
        boolean range = gene instanceof Gene.Amount
                && values.size() > 2
                && Collections.indexOfSubList(gene.labels(), values) >= 0;
        return range ? values.getFirst() + " to " + values.getLast() : String.join(", ", values);
    }
}
