package dev.bowerbird.web.calibration;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.judging.calibration.GoldItem;
import dev.bowerbird.judging.calibration.Rating;
import dev.bowerbird.judging.calibration.Revision;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A script to rate. It holds no scorecard, so the page cannot give one away.
 *
 * @param given null until it is in the gold set
 */
public record RatingForm(
        String item,
        int revision,
        Category category,
        Draft draft,
        @Nullable Rating given) {
    private static final String OVERALL = "overall";
    private static final List<String> WORDS = List.of("Bad", "Weak", "Fair", "Good", "Excellent");

    /** One row of grades to choose from. Its name is that of its field. */
    public record Scale(String name, String question, List<Option> options) {
        public boolean blank() {
            return options.stream().noneMatch(Option::chosen);
        }
    }

    public record Option(int grade, String word, boolean chosen) {}

    static RatingForm of(GoldItem gold) {
        return new RatingForm(gold.item(), gold.revision(), gold.category(), gold.draft(), gold.rating());
    }

    static RatingForm blank(Item item) {
        Revision revision = Revision.lastReviewed(item)
                .orElseThrow(() -> new RefusedException(
                        "Only a video that came to the queue with the judges' scores, and was decided on, can be rated. Decide on %s first."
                                .formatted(item.id())));
        return new RatingForm(item.id(), revision.number(), revision.category(), revision.draft(), null);
    }

    /** Throws {@link BadInputException}. */
    static Rating read(MultivaluedMap<String, String> fields) {
        int overall = grade(fields, OVERALL)
                .orElseThrow(() -> new BadInputException("Choose a grade for the script as a whole."));
        return new Rating(
                overall,
                Stream.of(Dimension.values())
                        .flatMap(dimension ->
                                grade(fields, dimension.label())
                                        .map(grade -> new Rating.Grade(dimension, grade))
                                        .stream())
                        .toList());
    }

    public Scale overall() {
        return scale(
                OVERALL,
                "How good is this script, as a whole?",
                Optional.ofNullable(given).map(Rating::overall));
    }

    public List<Scale> dimensions() {
        return Stream.of(Dimension.values())
                .map(dimension -> scale(
                        dimension.label(),
                        question(dimension),
                        Optional.ofNullable(given).flatMap(rating -> rating.of(dimension))))
                .toList();
    }

    public boolean detailed() {
        return given != null && !given.dimensions().isEmpty();
    }

    /** The sources' words, against which the grounding can be graded. */
    public List<String> quotes() {
        return draft.citations().stream()
                .map(Citation::quote)
                .filter(quote -> !quote.isBlank())
                .distinct()
                .toList();
    }

    private static Scale scale(String name, String question, Optional<Integer> chosen) {
        return new Scale(
                name,
                question,
                IntStream.rangeClosed(Rating.WORST, Rating.BEST)
                        .mapToObj(grade ->
                                new Option(grade, WORDS.get(grade - Rating.WORST), chosen.equals(Optional.of(grade))))
                        .toList());
    }

    private static String question(Dimension dimension) {
        return switch (dimension) {
            case HOOK -> "Hook: does the first line make you stay?";
            case CLARITY -> "Clarity: is it easy to follow by ear?";
            case STRUCTURE -> "Structure: does it pay off its opening?";
            case NOVELTY -> "Novelty: does it say something fresh?";
            case CRAFT -> "Craft: is it well worded?";
            case GROUNDING -> "Grounding: is it true to its sources?";
            case AUDIENCE_FIT -> "Audience fit: is it right for your viewers?";
        };
    }

    private static Optional<Integer> grade(MultivaluedMap<String, String> fields, String name) {
        String typed = Objects.requireNonNullElse(fields.getFirst(name), "").strip();
        if (!typed.matches("\\d{0,9}")) {
            throw new BadInputException("The grade for %s must be a whole number from %d to %d."
                    .formatted(name, Rating.WORST, Rating.BEST));
        }
        return typed.isEmpty() ? Optional.empty() : Optional.of(Integer.parseInt(typed));
    }
}
