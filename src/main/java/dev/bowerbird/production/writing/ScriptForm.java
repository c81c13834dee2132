package dev.bowerbird.production.writing;

import static dev.bowerbird.providers.Schema.field;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Words;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.Extract;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Schema;
import dev.bowerbird.sky.SkyKind;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a model's script must look like, and how it becomes a draft. */
final class ScriptForm {
    private static final int FEWEST_LINES = 5;
    private static final int MOST_LINES = 8;
    private static final int LONGEST_LINE = 260;
    private static final int LONGEST_TITLE = 100;
    private static final int LONGEST_CLOSING = 100;
    private static final int MOST_CITES = 3;
    private static final int MOST_OTHERS = 3;
    private static final String OTHER_OPENINGS = "other_openings";
    private static final String OTHER_TITLES = "other_titles";

    // What can be spoken within a Short's 15 to 60 seconds.
    private static final int FEWEST_WORDS = 35;
    private static final int MOST_WORDS = 165;

    /** The share of a length that was asked for which the pace of speech and its pauses can make up. */
    private static final double SLACK = 0.22;

    private static final int WORDS_OF_A_LINE = 14;

    /** Those of the built-in writer, so that the variety gate can compare the two writers' scripts. */
    private static final List<String> SHAPES = List.of(
            "claim-and-evidence",
            "cause-and-effect",
            "myth-and-correction",
            "ladder-of-sizes",
            "story",
            "how-to",
            "roundup");

    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern LABEL = Pattern.compile("(?i)^(?:hook|beat|payoff|line|narrator|closing) ?\\d*: ?");
    private static final Pattern CITATION_MARK = Pattern.compile(" ?[(\\[]p\\d+(?:, ?p\\d+)*[)\\]]");
    private static final Pattern EMPHASIS = Pattern.compile("[*`]+");
    private static final Pattern NOT_SPEECH = Pattern.compile("https?://|www\\.|[{}\\[\\]]|</?\\p{Alpha}");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.,:]\\d+)*");

    @RegisterForReflection
    record Reply(
            String shape,
            String title,
            List<Said> lines,
            String closing,
            @JsonProperty(OTHER_OPENINGS) List<Said> otherOpenings,
            @JsonProperty(OTHER_TITLES) List<String> otherTitles) {
        record Said(String text, List<String> cites) {}

        Reply {
            otherOpenings = Objects.requireNonNullElse(otherOpenings, List.of());
            otherTitles = Objects.requireNonNullElse(otherTitles, List.of());
        }

        Reply openedBy(Said opening) {
            List<Said> reopened = new ArrayList<>(lines);
            reopened.set(0, opening);
            return new Reply(shape, title, reopened, closing, otherOpenings, otherTitles);
        }

        Reply titled(String other) {
            return new Reply(shape, other, lines, closing, otherOpenings, otherTitles);
        }
    }

    private final Writer.Order order;

    ScriptForm(Writer.Order order) {
        this.order = order;
    }

    Question.Form<Reply> form() {
        List<String> labels = order.passages().stream().map(Extract::label).toList();
        Schema line = Schema.object(
                field("text", Schema.text(1, LONGEST_LINE)),
                field("cites", Schema.list(Schema.oneOf(labels), 0, MOST_CITES)));
        Schema script = Schema.object(
                        field("shape", Schema.oneOf(SHAPES)),
                        field("title", Schema.text(1, LONGEST_TITLE)),
                        field("lines", Schema.list(line, fewestLines(), mostLines())),
                        field("closing", Schema.text(0, LONGEST_CLOSING)),
                        field(OTHER_OPENINGS, Schema.list(line, 0, MOST_OTHERS)),
                        field(OTHER_TITLES, Schema.list(Schema.text(1, LONGEST_TITLE), 0, MOST_OTHERS)))
                .doingWithout(OTHER_OPENINGS, OTHER_TITLES);
        return new Question.Form<>("script", script, Reply.class, this::faults);
    }

    Draft draft(Reply reply) {
        List<Line> lines = new ArrayList<>();
        for (Reply.Said said : reply.lines()) {
            Line.Role role = lines.isEmpty()
                    ? Line.Role.HOOK
                    : lines.size() == reply.lines().size() - 1 ? Line.Role.PAYOFF : Line.Role.BEAT;
            lines.add(line(role, said, lines));
        }
        if (needsEyeWarning(reply)) {
            lines.add(lines.size() - 1, EyeSafety.line());
        }
        String closing = spoken(reply.closing());
        if (order.brief().ending() != Ending.PAYOFF && !closing.isEmpty()) {
            lines.add(new Line(Line.Role.CLOSING, closing, List.of(), null));
        }
        return new Draft(spoken(reply.title()), reply.shape(), lines);
    }

    List<String> faults(Reply reply) {
        List<String> faults = new ArrayList<>();
        Draft draft = draft(reply);
        int words = Words.count(draft.text());
        if (!hasAFittingLength(words)) {
            faults.add("The script has %d words. Write about %d."
                    .formatted(words, order.brief().targetWords()));
        }
        if (Words.count(draft.title()) == 0) {
            faults.add("The title is empty.");
        }
        if (draft.citations().isEmpty()) {
            faults.add("No line cites a passage. List the id of each line's source in its cites.");
        }
        if (NOT_SPEECH.matcher(draft.text() + draft.title()).find()
                || draft.lines().stream().anyMatch(line -> Words.count(line.text()) == 0)) {
            faults.add("Each line must be plain speech, without links, brackets or markup.");
        }
        if (order.assignment().dossier() instanceof Dossier.Sky) {
            faults.addAll(uncomputedNumbers(draft));
        }
        return faults;
    }

    private boolean hasAFittingLength(int words) {
        int target = order.brief().targetWords();
        return order.brief().lengthAsked()
                ? Math.abs(words - target) <= SLACK * target
                : words >= FEWEST_WORDS && words <= MOST_WORDS;
    }

    private int fewestLines() {
        return order.brief().lengthAsked()
                ? Math.clamp(order.brief().targetWords() / WORDS_OF_A_LINE, 2, FEWEST_LINES)
                : FEWEST_LINES;
    }

    private int mostLines() {
        return order.brief().lengthAsked()
                ? Math.max(MOST_LINES, order.brief().targetWords() / WORDS_OF_A_LINE + 2)
                : MOST_LINES;
    }

    /** No judge can look these up in a passage, and a wrong time or date sends viewers out on the wrong night. */
    private List<String> uncomputedNumbers(Draft draft) {
        String facts = order.passages().stream().map(Extract::text).collect(Collectors.joining(" "));
        Set<String> computed = numbers(
                        facts + " " + order.assignment().dossier().subject() + " " + dateOfTheEvent())
                .map(ScriptForm::digits)
                .collect(Collectors.toSet());
        return numbers(draft.title() + " " + draft.text())
                .filter(number -> !computed.contains(digits(number)))
                .distinct()
                .map("The number %s is in none of the passages. Use theirs unchanged."::formatted)
                .toList();
    }

    private String dateOfTheEvent() {
        return order.assignment().dossier() instanceof Dossier.Sky sky
                ? sky.event().topic(order.assignment().channel().zone())
                : "";
    }

    private Line line(Line.Role role, Reply.Said said, List<Line> before) {
        String text = spoken(said.text());
        List<Extract> cited = order.passages().stream()
                .filter(extract -> said.cites().contains(extract.label()))
                .toList();
        Drawing drawing = cited.stream()
                .flatMap(extract -> Stream.ofNullable(extract.drawing()))
                .filter(scene -> before.stream().noneMatch(earlier -> scene.equals(earlier.drawing())))
                .findFirst()
                .orElse(null);
        return new Line(
                role,
                text,
                cited.stream().map(extract -> Quotes.behind(text, extract)).toList(),
                drawing);
    }

    private boolean needsEyeWarning(Reply reply) {
        if (order.assignment().dossier() instanceof Dossier.Sky sky) {
            return sky.event().kind().family() == SkyKind.Family.SOLAR_ECLIPSE;
        }
        String said = reply.lines().stream().map(Reply.Said::text).collect(Collectors.joining(" "));
        String sources = order.passages().stream()
                .filter(extract ->
                        reply.lines().stream().anyMatch(line -> line.cites().contains(extract.label())))
                .map(extract -> extract.heading() + " " + extract.text())
                .collect(Collectors.joining(" "));
        return EyeSafety.isNeededFor(reply.title() + " " + said, sources);
    }

    private static String spoken(String text) {
        String plain = EMPHASIS.matcher(GAPS.matcher(text).replaceAll(" "))
                .replaceAll("")
                .strip();
        return CITATION_MARK
                .matcher(LABEL.matcher(plain).replaceFirst(""))
                .replaceAll("")
                .strip();
    }

    private static Stream<String> numbers(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group);
    }

    private static String digits(String number) {
        return number.replaceAll("\\D", "");
    }
}
