package dev.bowerbird.web.desk;

import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.studio.Run;
import dev.bowerbird.web.page.Notice.Tone;

/** A state in plain words, and its colour. */
public record Label(String text, Tone tone) {
    static Label of(Item item) {
        return item.disposition() == Disposition.PRODUCING && item.revision() > 1
                ? new Label("Being changed", Tone.INFO)
                : of(item.disposition());
    }

    static Label of(Disposition disposition) {
        return switch (disposition) {
            case PRODUCING -> new Label("Being made", Tone.INFO);
            case PRODUCTION_FAILED -> new Label("Could not be made", Tone.BAD);
            case PARKED -> new Label("Parked", Tone.WARN);
            case BLOCKED -> new Label("Blocked", Tone.BAD);
            case IN_REVIEW -> new Label("Waiting for you", Tone.INFO);
            case APPROVED -> new Label("Approved", Tone.GOOD);
            case PUBLISH_FAILED -> new Label("Could not be published", Tone.BAD);
            case SCHEDULED -> new Label("Scheduled", Tone.GOOD);
            case PUBLISHED -> new Label("Published", Tone.GOOD);
            case REJECTED -> new Label("Rejected", Tone.QUIET);
            case VETOED -> new Label("Vetoed", Tone.QUIET);
            case EXPIRED -> new Label("Expired", Tone.QUIET);
            case RETRACTED -> new Label("Retracted", Tone.WARN);
            case ARCHIVED -> new Label("Archived", Tone.QUIET);
        };
    }

    static Label of(Claim claim) {
        return claim.unchecked() ? new Label("Unchecked", Tone.QUIET) : of(claim.verdict());
    }

    static Label of(Verdict verdict) {
        return switch (verdict) {
            case SUPPORTED -> new Label("Supported", Tone.GOOD);
            case CONTRADICTED -> new Label("Contradicted", Tone.BAD);
            case UNSUPPORTED -> new Label("Unsupported", Tone.WARN);
        };
    }

    static Label of(Publication.State state) {
        return switch (state) {
            case WAITING -> new Label("Waiting to upload", Tone.INFO);
            case EXPORTED -> new Label("For you to upload", Tone.WARN);
            case UPLOADING -> new Label("Uploading", Tone.INFO);
            case UPLOADED -> new Label("Uploaded", Tone.INFO);
            case SCHEDULED -> new Label("Scheduled", Tone.INFO);
            case HELD -> new Label("Private on YouTube", Tone.WARN);
            case PUBLISHED -> new Label("Published", Tone.GOOD);
            case REFUSED -> new Label("Refused by YouTube", Tone.BAD);
            case TO_TAKE_DOWN -> new Label("For you to take down", Tone.BAD);
            case WITHDRAWN -> new Label("Withdrawn", Tone.QUIET);
        };
    }

    /** A run that is not over is under way, or was cut short and waits to be taken up. */
    static Label of(Run.State state) {
        return switch (state) {
            case WAITING -> new Label("Not begun", Tone.INFO);
            case RUNNING -> new Label("Not finished", Tone.INFO);
            case FINISHED -> new Label("Finished", Tone.GOOD);
            case FAILED -> new Label("Failed", Tone.BAD);
        };
    }
}
