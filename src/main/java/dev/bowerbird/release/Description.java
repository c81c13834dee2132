package dev.bowerbird.release;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text to post with a video: its title, and the credits that its licences ask for. */
public final class Description {
    private Description() {}

    public static String of(Item item) {
        return of(item, true) + footer(item);
    }

    /** Without the titles of the works that it credits, and without the footer. */
    public static String brief(Item item) {
        return of(item, false);
    }

    /** What the channel's brand puts after the credits, or empty. */
    public static String footer(Item item) {
        Translation translation = item.work().translation();
        String footer = footerLines(item)
                .map(line -> translation == null ? line : translation.of(line))
                .collect(Collectors.joining("\n"));
        return footer.isEmpty() ? "" : "\n" + footer + "\n";
    }

    private static Stream<String> footerLines(Item item) {
        return Stream.ofNullable(item.storyboard().brand())
                .flatMap(brand -> Stream.ofNullable(brand.footer()))
                .flatMap(String::lines);
    }

    /** What a dub has translated: each sentence, of a credit only the words that lead into it, and the footer's lines. */
    public static List<String> wordings(Item item) {
        return Stream.concat(lines(item, true).stream().skip(1).map(Description::wording), footerLines(item))
                .filter(text -> !text.isBlank())
                .distinct()
                .toList();
    }

    private static String wording(String line) {
        return line.split(": ", 2)[0];
    }

    private static String of(Item item, boolean titled) {
        Translation translation = item.work().translation();
        List<String> lines = lines(item, titled);
        if (translation != null) {
            lines.subList(1, lines.size())
                    .replaceAll(line -> translation.of(wording(line))
                            + line.substring(wording(line).length()));
        }
        return String.join("\n", lines) + "\n";
    }

    private static List<String> lines(Item item, boolean titled) {
        List<String> lines = new ArrayList<>(List.of(item.draft().title(), ""));
        if (item.idea().category() == Category.STORY) {
            lines.add("This story is fiction, written with a language model.");
        }
        if (item.draft().citations().stream()
                .anyMatch(citation -> citation.source().equals(Citation.EPHEMERIS))) {
            lines.add("Times, sizes and distances were computed from the motions of the Sun and Moon.");
        }
        for (Credit source : item.provenance().sources()) {
            credit("Adapted from", source, titled).ifPresent(lines::add);
        }
        for (Provenance.Media media : item.provenance().media()) {
            credit(media.stored().equals(item.storyboard().music()) ? "Music" : "Picture", media.credit(), titled)
                    .ifPresent(lines::add);
        }
        item.provenance().credits().stream()
                .map(Credit::licence)
                .filter(licence -> licence.matches("(?i)[^(]*(?:\\bby[- ]sa\\b|share[- ]?alike).*"))
                .findFirst()
                .ifPresent(licence -> lines.add("This video is shared under the same terms: " + licence));
        List<String> voices = item.provenance().voices();
        if (!voices.equals(List.of(Provenance.OWNERS_VOICE))) {
            lines.add(
                    voices.contains(Provenance.OWNERS_VOICE)
                            ? "Part of the narration is a synthetic voice."
                            : "The narration is a synthetic voice.");
        }
        return lines;
    }

    private static Optional<String> credit(String role, Credit credit, boolean titled) {
        String details = Stream.of(titled ? credit.title() : "", credit.author(), credit.licence(), credit.source())
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
        return credit.rights() == Credit.Rights.OWN ? Optional.empty() : Optional.of(role + ": " + details);
    }
}
