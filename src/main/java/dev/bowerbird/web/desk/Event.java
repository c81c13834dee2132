package dev.bowerbird.web.desk;

import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.review.Submission;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A step of an item's history. The note is what was said with it, or empty. */
public record Event(String what, String who, Instant at, String note) {
    /** Newest first. */
    static List<Event> of(Item item) {
        List<Decision> unmatched = new ArrayList<>(item.decisions());
        List<Event> events = new ArrayList<>();
        for (Item.Transition step : item.history()) {
            boolean decided = !unmatched.isEmpty() && caused(unmatched.getFirst(), step);
            events.add(decided ? of(unmatched.removeFirst()) : of(step, events.isEmpty()));
        }
        return events.reversed();
    }

    private static boolean caused(Decision decision, Item.Transition step) {
        return decision.at().equals(step.at())
                && decision.by().equals(step.by())
                && decision.kind().result() == step.to();
    }

    private static Event of(Decision decision) {
        String what = switch (decision.kind()) {
            case TWEAK -> "Tweaked";
            case EDIT -> "Edited";
            case VOUCH -> "Generated pictures vouched for";
            case REMAKE -> "Remake asked for";
            case APPROVE, REJECT, VETO, RETRACT, ARCHIVE ->
                Label.of(decision.kind().result()).text();
        };
        return new Event(what, who(decision.by()), decision.at(), decision.note());
    }

    private static Event of(Item.Transition step, boolean first) {
        String what = switch (step.to()) {
            case PRODUCING -> first ? "Begun" : "Taken up again";
            case IN_REVIEW -> "Released for review";
            default -> Label.of(step.to()).text();
        };
        return new Event(what, who(step.by()), step.at(), "");
    }

    private static String who(String by) {
        return switch (by) {
            case Item.STUDIO -> "the studio";
            case Submission.OWNER -> "you";
            case Decision.DIRECTOR -> "the director";
            default -> by;
        };
    }
}
