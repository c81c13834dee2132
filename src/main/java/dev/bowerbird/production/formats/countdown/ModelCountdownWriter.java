package dev.bowerbird.production.formats.countdown;

import static dev.bowerbird.providers.Schema.field;

import dev.bowerbird.item.Draft;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.production.writing.WritingSettings;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Has a model choose, order and word a countdown. */
final class ModelCountdownWriter implements Writer {
    private static final int LONGEST_TITLE = 100;
    private static final int LONGEST_TEASER = 120;
    private static final int LONGEST_TEXT = 170;
    private static final int LONGEST_LABEL = 36;
    private static final int TOKENS_A_PLACE = 180;
    private static final int MOST_WORDS = 20;
    private static final int FEWEST_WORDS = 7;

    /** With a line of 15 words. */
    private static final double SECONDS_A_PLACE = 6;

    private static final double TEASER_SECONDS = 3;

    private static final String INSTRUCTIONS = """
            You write a countdown for a short vertical video, from the `passages` alone. Give a `title` that does not give \
            away number one or count the entries, a `teaser`, and %s `entries` in the order in which they are said.
            - `teaser`: a question of at most 12 words that only the last entry answers.
            - Where the passages measure several things in one way, count up to the greatest. Otherwise each entry is \
            more surprising than the one before. Never claim a rank that the passages do not give.
            - `text`: one sentence of at most %d words, clear on its own, and supported by the passage that `cites` names. \
            Do not say its number: the studio does.
            - `label`: one to four words copied from `text`, such as its name or its figure with any hedge. It is shown large.
            """ + ModelDrafts.GROUND_RULES;

    private static final Pattern COUNTING =
            Pattern.compile("(?i)\\b(?:[3-9]|10|three|four|five|six|seven|eight|nine|ten)\\b");
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?:at |in )?(?:number |no\\. ?|#)(?:\\d|one|two|three|four|five)\\b|\\d[.):] ");

    @RegisterForReflection
    record Place(String text, String label, String cites) {}

    @RegisterForReflection
    record Reply(String title, String teaser, List<Place> entries) {}

    private final Models models;

    ModelCountdownWriter(Models models) {
        this.models = models;
    }

    @Override
    public Uni<Drafts> write(Order order, WritingSettings settings) {
        return ModelDrafts.gather(
                settings.drafts(),
                number -> models.ask(question(order, number))
                        .map(answer -> answer.map(reply -> new ModelDrafts.Script(draft(reply, order), List.of()))));
    }

    private static Question<Reply> question(Order order, int number) {
        Schema place = Schema.object(
                field("text", Schema.text(1, LONGEST_TEXT)),
                field("label", Schema.text(1, LONGEST_LABEL)),
                field("cites", ModelDrafts.passageId(order)));
        Schema schema = Schema.object(
                field("title", Schema.text(1, LONGEST_TITLE)),
                field("teaser", Schema.text(1, LONGEST_TEASER)),
                field("entries", Schema.list(place, Entry.FEWEST, Math.max(Entry.MOST, places(order)))));
        return new Question<>(
                Role.WRITER,
                ModelDrafts.step(order, number, "write"),
                new Prompt(instructions(order), ModelDrafts.Brief.of(order)),
                new Question.Form<>("countdown", schema, Reply.class, ModelCountdownWriter::faults),
                ModelDrafts.temperature(number),
                TOKENS_A_PLACE * Math.max(Entry.MOST, places(order)));
    }

    private static int places(Order order) {
        OptionalDouble seconds = order.brief().askedSeconds();
        return seconds.isEmpty()
                ? Entry.MOST
                : Math.clamp(
                        (long) Math.ceil((seconds.getAsDouble() - TEASER_SECONDS) / SECONDS_A_PLACE),
                        Entry.FEWEST,
                        Entry.MOST_FOR_A_LENGTH);
    }

    private static String instructions(Order order) {
        int words = Math.clamp(order.brief().targetWords() / (places(order) + 1), FEWEST_WORDS, MOST_WORDS);
        return order.brief().lengthAsked()
                ? INSTRUCTIONS.formatted(places(order), words)
                : INSTRUCTIONS.formatted("three to five", MOST_WORDS);
    }

    private static List<String> faults(Reply reply) {
        List<String> faults = new ArrayList<>(ModelDrafts.eclipseFaults(reply.teaser()));
        for (Place place : reply.entries()) {
            if (NUMBERED.matcher(place.text()).lookingAt()) {
                faults.add("\"%s\" begins with its number. Leave that out.".formatted(place.text()));
            }
            faults.addAll(ModelDrafts.eclipseFaults(place.text()));
        }
        return faults;
    }

    private static Draft draft(Reply reply, Order order) {
        List<Entry> entries = reply.entries().stream()
                .map(place -> new Entry(
                        place.text().strip(),
                        place.label().strip(),
                        ModelDrafts.cite(order, place.cites(), place.text())))
                .toList();
        OptionalDouble seconds = order.brief().askedSeconds();
        String teaser = reply.teaser().strip();
        // A title that counts the places would be wrong once one is left out.
        boolean cuttable =
                seconds.isPresent() && !COUNTING.matcher(reply.title()).find();
        return Entry.countdown(
                reply.title().strip(),
                teaser,
                cuttable
                        ? Entry.filling(seconds.getAsDouble(), teaser, entries.reversed())
                                .reversed()
                        : entries);
    }
}
