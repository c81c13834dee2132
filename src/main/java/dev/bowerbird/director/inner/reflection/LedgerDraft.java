package dev.bowerbird.director.inner.reflection;

import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.memory.MemoryNote;
import java.util.List;

/**
 * A change to a ledger that waits for its review.
 *
 * @param claim what the grounds must show
 */
record LedgerDraft(MemoryNote entry, String claim, List<JournalLine> grounds) {}
