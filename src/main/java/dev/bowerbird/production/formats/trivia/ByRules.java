package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.writing.BuiltInWriter;
import dev.bowerbird.production.writing.Wish;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.production.writing.WritingSettings;
import io.smallrye.mutiny.Uni;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Makes a writer of a rule that lists every script that an item's facts allow, the best first. */
public final class ByRules implements Writer {
    private static final String NO_TWEAK =
            "Without a model, a tweak can only make this video shorter or give it another opening, where its facts allow that.";

    private final Function<Order, List<Draft>> scripts;

    public ByRules(Function<Order, List<Draft>> scripts) {
        this.scripts = scripts;
    }

    @Override
    public Uni<Drafts> write(Order order, WritingSettings settings) {
        return Workers.blocking(() -> {
            Tweak tweak = order.tweak();
            List<Draft> all = scripts.apply(order);
            List<Manuscript> fit = all.stream()
                    .filter(draft -> tweak == null
                            ? !order.brief().takenOpenings().contains(draft.opening())
                            : obliges(draft, tweak))
                    .sorted(Comparator.comparing(draft ->
                            tweak == null && order.brief().recentOpenings().contains(draft.opening())))
                    .limit(settings.drafts())
                    .map(draft -> new Manuscript(draft, BuiltInWriter.NAME, List.of()))
                    .toList();
            String why = all.isEmpty()
                    ? "%s no longer has enough facts for it."
                            .formatted(order.assignment().idea().source())
                    : tweak == null ? "Every opening that its facts allow is taken." : NO_TWEAK;
            return new Drafts(fit, fit.isEmpty() ? List.of(why) : List.of(), true);
        });
    }

    private static boolean obliges(Draft draft, Tweak tweak) {
        List<Wish> wishes =
                tweak.wishes().stream().flatMap(note -> Wish.in(note).stream()).toList();
        return !wishes.isEmpty()
                && wishes.stream()
                        .allMatch(wish -> Set.of(Wish.SHORTER, Wish.NEW_OPENING).contains(wish)
                                && wish.isMet(draft, tweak.script()));
    }
}
