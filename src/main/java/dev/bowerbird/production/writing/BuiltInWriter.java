package dev.bowerbird.production.writing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.production.skybrief.SkyBriefWriter;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gets competing drafts from the rule-based writers, each with an opening of its own. */
public final class BuiltInWriter implements Writer {
    public static final String NAME = "built-in";

    private static final int CANDIDATES_FOR_A_TWEAK = 8;

    private final ExplainerWriter explainers;
    private final Readers readers;

    public BuiltInWriter(ExplainerWriter explainers, Readers readers) {
        this.explainers = explainers;
        this.readers = readers;
    }

    @Override
    public Uni<Drafts> write(Order order, WritingSettings settings) {
        Tweak tweak = order.tweak();
        return Workers.blocking(() -> tweak == null
                ? drafts(order, order.brief(), settings.drafts())
                : tweaked(order, tweak, settings.drafts()));
    }

    /** What the owner should know when this writer can make nothing of a tweak's words. */
    public static Optional<String> caveat(Tweak tweak) {
        return tweak.wishes().stream()
                .filter(note -> Wish.in(note).isEmpty())
                .findFirst()
                .map(
                        _ ->
                                "Without a model, a tweak can change only the length, opening, ending and tone. This one asked for none of those, so the studio tried another opening. Edit a line to change its words.");
    }

    private Drafts tweaked(Order order, Tweak tweak, int wanted) {
        List<Wish> understood =
                tweak.wishes().stream().flatMap(note -> Wish.in(note).stream()).toList();
        List<Wish> wishes = understood.isEmpty() ? List.of(Wish.NEW_OPENING) : understood;
        WritingBrief brief = order.brief();
        for (Wish wish : wishes) {
            brief = wish.shape(brief, tweak.script());
        }
        List<Manuscript> obliging = drafts(order, brief, CANDIDATES_FOR_A_TWEAK).manuscripts().stream()
                .filter(script -> !script.draft().text().equals(tweak.script().text()))
                .filter(script -> wishes.stream().allMatch(wish -> wish.isMet(script.draft(), tweak.script())))
                .limit(wanted)
                .toList();
        return new Drafts(
                obliging,
                obliging.isEmpty()
                        ? List.of("The built-in writer finds no such script in these passages. Edit its lines instead.")
                        : List.of(),
                true);
    }

    private Drafts drafts(Order order, WritingBrief first, int wanted) {
        List<Manuscript> manuscripts = new ArrayList<>();
        WritingBrief brief = first;
        while (manuscripts.size() < wanted) {
            switch (one(order.assignment(), brief)) {
                case Writing.Written(Draft draft) -> {
                    manuscripts.add(new Manuscript(draft, NAME, List.of()));
                    brief = brief.after(draft);
                }
                case Writing.Declined(String reason) -> {
                    return new Drafts(manuscripts, manuscripts.isEmpty() ? List.of(reason) : List.of(), true);
                }
            }
        }
        return new Drafts(manuscripts, List.of(), true);
    }

    private Writing one(Assignment assignment, WritingBrief brief) {
        Idea idea = assignment.idea();
        Channel channel = assignment.channel();
        return switch (assignment.dossier()) {
            case Dossier.Sky sky ->
                SkyBriefWriter.write(sky.event(), sky.date(), channel.zone(), channel.place(), brief, readers);
            case Dossier.Original _ -> new Writing.Declined("The built-in writer needs a document to write from.");
            case Dossier.Text text ->
                explainers.write(
                        text.article(),
                        new Prospect(
                                idea.topic(),
                                idea.angle(),
                                idea.passages(),
                                idea.covers(),
                                idea.standing().strength()),
                        brief,
                        readers);
        };
    }
}
