package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.ItemLog;
import dev.bowerbird.publishing.Publication.State;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Collects a pass's report, and logs it as it goes. Steps come one after another, so it needs no lock. */
final class Journal {
    private static final ItemLog LOG = ItemLog.of(Journal.class);

    private final Channel channel;
    private final List<PublishingReport.Entry> entries = new ArrayList<>();

    Journal(Channel channel) {
        this.channel = channel;
    }

    void add(Posting posting, Outcome outcome, String detail) {
        LOG.info(posting.key().item(), posting.key().item() + ": " + detail);
        entries.add(new PublishingReport.Entry(
                posting.key().item(), posting.key().title(), outcome, detail, posting.postAt(), posting.url()));
    }

    void changed(Posting before, Posting after) {
        Instant postAt = after.postAt();
        if (after.state() == State.SCHEDULED
                && postAt != null
                && (before.state() != State.SCHEDULED || !postAt.equals(before.postAt()))) {
            add(after, Outcome.SCHEDULED, "Scheduled for %s.".formatted(Timetable.inWords(postAt, channel.zone())));
        } else if (before.state() != after.state()) {
            entered(before, after);
        }
        if (before.video() != null && after.video() != null) {
            after.video().notes().stream()
                    .skip(before.video().notes().size())
                    .forEach(note -> add(after, Outcome.MANUAL_STEP, note));
        }
    }

    PublishingReport report() {
        return new PublishingReport(channel.id(), entries);
    }

    private void entered(Posting before, Posting after) {
        switch (after.state()) {
            case UPLOADED -> add(after, Outcome.UPLOADED, "Uploaded.");
            case PUBLISHED -> add(after, Outcome.PUBLISHED, "Published at " + after.url());
            case REFUSED ->
                add(after, Outcome.REFUSED, String.valueOf(after.followUp().error()));
            case WITHDRAWN -> {
                if (before.state() == State.TO_TAKE_DOWN) {
                    add(after, Outcome.MADE_PRIVATE, "Made private, with no schedule.");
                }
            }
            case WAITING, EXPORTED, UPLOADING, SCHEDULED, HELD, TO_TAKE_DOWN -> {}
        }
    }
}
