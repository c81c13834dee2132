package dev.bowerbird.ideas;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.signals.Signal;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Keeps what was rejected, vetoed or parked from coming straight back. */
public final class Suppression {
    public static final int DAYS = 7;

    /** Rewordings of one topic score above this; two questions on one subject score below. */
    private static final double SAME_TOPIC = 0.65;

    private static final double SAME_MEANING = 0.75;

    /** The sections of one document are alike from the start. */
    private static final double SAME_MEANING_IN_ONE_DOCUMENT = 0.85;

    /** A topic that no video takes up before the day {@code until}. */
    @RegisterForReflection
    public record Suppressed(String topic, String item, Disposition because, LocalDate until) {
        public String sentence() {
            return "It is suppressed until %s, since %s was %s.".formatted(until, item, because.label());
        }
    }

    private record Ban(Suppressed listed, Idea idea, Similarity topic) {}

    private final List<Ban> bans;
    private final Likeness likeness;

    /** The days count from the item's date, or from the decision if that came later. */
    public Suppression(List<Item> turnedDown, LocalDate date, ZoneId zone, Likeness likeness) {
        this.likeness = likeness;
        this.bans = turnedDown.stream()
                // An episode that was turned down is written anew, and bans neither itself nor the next.
                .filter(item -> item.idea().category() != Category.STORY)
                .map(item -> ban(item, zone))
                .filter(ban -> date.isBefore(ban.listed().until()))
                .toList();
    }

    public List<Suppressed> listed() {
        return bans.stream().map(Ban::listed).toList();
    }

    /** Blocks. */
    public Optional<Suppressed> of(Pitch pitch) {
        String document = pitch.signal() instanceof Signal.Uncovered passages ? passages.file() : "";
        return byWords(pitch).or(() -> byMeaning(pitch.topic(), pitch.category(), document));
    }

    /** Blocks. */
    public Optional<Suppressed> of(Idea idea) {
        return byWords(idea.topic(), idea.category(), idea.covers())
                .or(() -> byMeaning(idea.topic(), idea.category(), idea.source()));
    }

    /** Quick enough for every signal of a library. */
    public Optional<Suppressed> byWords(Pitch pitch) {
        return byWords(pitch.topic(), pitch.category(), pitch.covers());
    }

    private Optional<Suppressed> byMeaning(String topic, Category category, String document) {
        return bans.stream()
                .filter(ban -> category != Category.SKY_BRIEF && ban.idea().category() != Category.SKY_BRIEF)
                .filter(ban -> likeness.asRewording(topic, ban.idea().topic())
                        >= (ban.idea().source().equals(document) ? SAME_MEANING_IN_ONE_DOCUMENT : SAME_MEANING))
                .map(Ban::listed)
                .findFirst();
    }

    /** The ban on this topic, or on the same material under other words. */
    private Optional<Suppressed> byWords(String topic, Category category, List<String> covers) {
        Similarity words = Similarity.of(topic);
        return bans.stream()
                .filter(ban -> !Collections.disjoint(ban.idea().covers(), covers)
                        // Sky events a week apart have all but the same name.
                        || (category != Category.SKY_BRIEF && ban.topic().to(words) >= SAME_TOPIC))
                .map(Ban::listed)
                .findFirst();
    }

    private static Ban ban(Item item, ZoneId zone) {
        LocalDate from = item.decisions().stream()
                .map(decision -> LocalDate.ofInstant(decision.at(), zone))
                .reduce(item.slot().date(), (first, second) -> first.isAfter(second) ? first : second);
        String topic = item.idea().topic();
        Suppressed listed = new Suppressed(topic, item.id(), item.disposition(), from.plusDays(DAYS + 1));
        return new Ban(listed, item.idea(), Similarity.of(topic));
    }
}
