package dev.bowerbird.studio.own;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.judging.VarietyGate;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict on the owner's own script. What the judges hold against it becomes notes. Only the limit on sameness stays
 * a fault here, and a contradicted claim is left to the release gate.
 */
public record Advice(Attempt attempt, List<String> notes) {
    /**
     * Blocks.
     *
     * @param others the channel's other recent items, oldest first
     */
    public static Advice on(Attempt judged, Item item, List<Item> others, Likeness likeness) {
        // The same words in another shape are for another place, and a rejected video is nowhere.
        List<Draft> rivals = others.stream()
                .filter(other -> other.disposition().holdsItsTopic())
                .filter(other -> other.commission().spec().shape()
                        == item.commission().spec().shape())
                .map(Item::draft)
                .toList();
        List<String> notes = new ArrayList<>();
        List<Attempt.Entry> entries = new ArrayList<>();
        for (Attempt.Entry entry : judged.entries()) {
            entry.faults().stream()
                    .filter(fault -> !fault.startsWith("claims: "))
                    .forEach(fault -> notes.add("The judges' advice, which stops nothing: " + fault));
            List<String> copied = VarietyGate.copied(entry.draft(), rivals, likeness).stream()
                    .map(fault -> fault + " To correct that video, edit it, or reject it and send this script again.")
                    .toList();
            entries.add(new Attempt.Entry(
                    entry.number(),
                    entry.draft(),
                    entry.writer(),
                    entry.revisedFor(),
                    entry.scorecard(),
                    copied,
                    entry.grounding()));
        }
        return new Advice(judged.with(entries), notes);
    }
}
