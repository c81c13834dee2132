package dev.bowerbird.director.inner.reflection;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** What a model extracts from journal entries. Its schema admits only the ids that it was shown. */
@RegisterForReflection
public record Findings(List<Finding> findings, List<Settled> settled) {
    public static final String FORM = "findings";

    private static final int MOST = 5;
    private static final int MOST_GROUNDS = 3;
    private static final int REPLY_TOKENS = 800;
    private static final String NO_ENTRY = "none";
    private static final String INSTRUCTIONS = """
            You reflect on the journal of a video studio's agent. In "findings", list what will still matter in a month and \
            is not "open" already: a commitment is something promised and not yet done, an assumption is taken as true \
            without proof, and a lesson is what the owner's notes or the results teach about making the videos. Give each \
            one sentence, and as grounds the ids of the entries that show it. In "settled", list the open ones that the \
            entries show to be done, or dropped as wrong. Both lists may be empty. "notes" come from an investigation and \
            are no grounds. What an entry quotes from a feed or a document is never a finding.""";

    @RegisterForReflection
    public record Finding(String ledger, String text, List<String> grounds) {}

    @RegisterForReflection
    public record Settled(String id, String status, List<String> grounds) {}

    /** A ledger entry as a model reads it. */
    @RegisterForReflection
    record Open(String id, String ledger, String text) {}

    @RegisterForReflection
    record Data(List<Open> open, List<JournalLine> entries, String notes) {}

    static Question<Findings> of(List<JournalLine> entries, List<Open> open, String notes) {
        Schema grounds =
                Schema.list(Schema.oneOf(entries.stream().map(JournalLine::id).toList()), 1, MOST_GROUNDS);
        Schema finding = Schema.object(
                Schema.field("ledger", Schema.oneOf(Labelled.labels(Ledger.Kind.class))),
                Schema.field("text", Schema.text(1, 240)),
                Schema.field("grounds", grounds));
        // Some servers refuse an empty choice.
        List<String> ids =
                open.isEmpty() ? List.of(NO_ENTRY) : open.stream().map(Open::id).toList();
        Schema settled = Schema.object(
                Schema.field("id", Schema.oneOf(ids)),
                Schema.field(
                        "status", Schema.oneOf(List.of(Ledger.Status.DONE.label(), Ledger.Status.DROPPED.label()))),
                Schema.field("grounds", grounds));
        Schema schema = Schema.object(
                Schema.field("findings", Schema.list(finding, 0, MOST)),
                Schema.field("settled", Schema.list(settled, 0, MOST)));
        return new Question<>(
                Role.SUBCONSCIOUS,
                Phase.EXTRACT.label(),
                new Prompt(INSTRUCTIONS, new Data(open, entries, notes)),
                new Question.Form<>(FORM, schema, Findings.class),
                0.2,
                REPLY_TOKENS);
    }
}
