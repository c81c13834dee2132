package dev.bowerbird.director.intake;

import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Journal;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnHook;
import dev.bowerbird.harness.ResultFeed;
import dev.bowerbird.item.DecisionFeed;
import dev.bowerbird.studio.driver.Chores;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BiConsumer;
import org.jboss.logging.Logger;

/**
 * Brings decisions and results into the director's journal, with no model. An entry is written before its record is
 * marked, and writing it again changes nothing, so neither a crash nor a second replica loses or doubles one.
 */
@Singleton
public class JournalIntake implements TurnHook {

    private static final Logger LOG = Logger.getLogger(JournalIntake.class);
    private static final int PAGE = 500;
    private static final int MOST_PAGES = 4;
    private static final String TASK = "bring its journal up to date";

    private final DecisionFeed decisions;
    private final ResultFeed results;
    private final Agents agents;
    private final Chores chores = new Chores(LOG, "The director");

    JournalIntake(DecisionFeed decisions, ResultFeed results, Agents agents) {
        this.decisions = decisions;
        this.results = results;
        this.agents = agents;
    }

    @Override
    public Uni<Void> before(Turn turn, Caller caller) {
        return chores.alone(TASK, () -> take(1));
    }

    /** Never fails. A long past is read over several calls. */
    public Uni<Void> catchUp() {
        return chores.alone(TASK, () -> take(MOST_PAGES));
    }

    /** Reads at most so many pages of each kind. The director is made only if there is something to write. */
    private Uni<Void> take(int pages) {
        return takeDecisions()
                .chain(moreDecisions -> takeResults().map(moreResults -> moreDecisions || moreResults))
                .chain(more ->
                        more && pages > 1 ? take(pages - 1) : Uni.createFrom().voidItem());
    }

    private Uni<Boolean> takeDecisions() {
        return decisions
                .unread(PAGE)
                .call(items -> write(
                        items.stream()
                                .flatMap(item -> StudioEntries.of(item.content()).stream())
                                .toList(),
                        (journal, entries) -> journal.add(Author.STUDIO, entries)))
                .call(decisions::markRead)
                .map(items -> items.size() == PAGE);
    }

    /** A later export has a later time, and is no news. */
    private Uni<Boolean> takeResults() {
        return results.unread(PAGE)
                .call(videos -> write(
                        videos.stream()
                                .flatMap(video -> StudioEntries.of(video.content()).stream())
                                .toList(),
                        (journal, entries) -> journal.addUnlessEverMade(Author.STUDIO, entries)))
                .call(results::markRead)
                .map(videos -> videos.size() == PAGE);
    }

    private Uni<?> write(List<JournalEntry> entries, BiConsumer<Journal, List<JournalEntry>> how) {
        return entries.isEmpty()
                ? Uni.createFrom().voidItem()
                : Workers.blocking(() -> {
                    how.accept(
                            new Journal(agents.directorsMemory().orElseGet(() -> agents.memory(agents.get(null)))),
                            entries);
                    return entries;
                });
    }
}
