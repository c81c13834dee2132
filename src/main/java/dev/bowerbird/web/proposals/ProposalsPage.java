package dev.bowerbird.web.proposals;

import dev.bowerbird.evolution.breeding.Brood;
import dev.bowerbird.evolution.breeding.Forecast;
import dev.bowerbird.evolution.proposals.LogEntry;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.harness.insight.Points;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** The list of proposals, with what is next and what came of the earlier ones. */
@RegisterForReflection
public record ProposalsPage(
        List<ProposalCard> all,
        Forecast forecast,
        boolean autonomous,
        boolean stopped,
        List<LogEntry> log,
        Instant now) {
    private static final int MOST_DECIDED = 20;

    public List<ProposalCard> open() {
        return all.stream().filter(card -> card.summary().stage().open()).toList();
    }

    public List<ProposalCard> decided() {
        return all.stream()
                .filter(card -> !card.summary().stage().open())
                .limit(MOST_DECIDED)
                .toList();
    }

    public int unlisted() {
        return all.size() - open().size() - decided().size();
    }

    /** Whether the page will change by itself. */
    public boolean busy() {
        return forecast.underWay()
                || (!stopped && all.stream().anyMatch(card -> card.summary().stage() == Stage.CHECKING));
    }

    public boolean dueNow() {
        return forecast.dueAt() != null && !forecast.dueAt().isAfter(now);
    }

    /** Why the latest attempt gave nothing to decide on. Empty when it did, is under way, or is old news. */
    public String miss() {
        Brood latest = forecast.latest();
        if (latest == null || latest.misses() == 0 || forecast.underWay()) {
            return "";
        }
        Instant ended = Objects.requireNonNullElse(latest.endedAt(), latest.startedAt());
        if (all.stream().anyMatch(card -> card.summary().submittedAt().isAfter(ended))) {
            return "";
        }
        return Objects.requireNonNullElse(latest.reason(), "The studio stopped while the mutator was at work.");
    }

    /** The page of the proposal that an entry of the log came from. Empty for one that was written by hand. */
    public String pathOf(LogEntry entry) {
        return all.stream()
                .filter(card -> card.summary().commit() != null
                        && card.summary().name().equals(entry.experiment().variant()))
                .map(ProposalCard::path)
                .findFirst()
                .orElse("");
    }

    public String predicted(LogEntry entry) {
        return Points.signed(entry.experiment().predictedEffect());
    }
}
