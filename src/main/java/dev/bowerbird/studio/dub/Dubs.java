package dev.bowerbird.studio.dub;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.DubStore;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Begins dubs. The cycle translates, renders and releases them like any other item. */
@Singleton
public class Dubs {
    /** Turning the setting on must not pay for the whole back catalog. */
    private static final Duration LOOK_BACK = Duration.ofDays(3);

    private static final Set<Disposition> DUBBABLE = Set.of(
            Disposition.IN_REVIEW,
            Disposition.APPROVED,
            Disposition.PUBLISH_FAILED,
            Disposition.SCHEDULED,
            Disposition.PUBLISHED,
            Disposition.ARCHIVED);

    /** After these, asking again makes a new dub. */
    private static final Set<Disposition> GIVEN_UP =
            Set.of(Disposition.REJECTED, Disposition.VETOED, Disposition.EXPIRED, Disposition.RETRACTED);

    private final ItemStore items;
    private final DubStore dubs;
    private final Providers providers;
    private final Settings settings;
    private final Clock clock;

    Dubs(ItemStore items, DubStore dubs, Providers providers, Settings settings, Clock clock) {
        this.items = items;
        this.dubs = dubs;
        this.providers = providers;
        this.settings = settings;
        this.clock = clock;
    }

    /** The dub, whether it is new or was asked for before. Fails with {@link BadInputException} when there can be none. */
    public Uni<Item> ask(String id, @Nullable String typedLanguage) {
        if (typedLanguage == null || typedLanguage.isBlank()) {
            throw new BadInputException("Name the language of the dub, such as German or pt-BR.");
        }
        String language = Settings.language(typedLanguage);
        return items.get(id)
                .call(original -> Workers.blocking(
                                () -> settings.channel(original.slot().channel()))
                        .invoke(channel -> refusal(original, language, channel).ifPresent(why -> {
                            throw new RefusedException("You cannot dub %s: %s".formatted(original.id(), why));
                        }))
                        .call(this::requireAModel))
                .chain(original -> begin(original, language, Dubs::stands));
    }

    public Uni<List<Item>> of(Item original) {
        return dubs.of(List.of(original.id()));
    }

    /** Begins what the channel's setting asks for. Safe to repeat. Gives a sentence if it cannot. */
    public Uni<List<String>> beginThoseDue(Channel channel) {
        return Workers.blocking(() -> DubSettings.read(settings, channel).languages())
                .chain(languages -> languages.isEmpty()
                        ? Uni.createFrom().item(List.<String>of())
                        : requireAModel(channel)
                                .chain(() -> dubs.approvedSince(
                                        channel.id(), clock.instant().minus(LOOK_BACK)))
                                .call(approved -> Joins.inTurn(approved, item -> beginAll(item, languages, channel)))
                                .replaceWith(List.<String>of()))
                .onFailure(BadInputException.class)
                .recoverWithItem(failure -> List.of("No dub was begun. " + Failures.describe(failure)));
    }

    /** Whether its state allows a dub. */
    public static boolean possible(Item item) {
        return item.dub().isEmpty()
                && DUBBABLE.contains(item.disposition())
                && item.decision(Decision.Kind.RETRACT).isEmpty();
    }

    private Uni<List<Item>> beginAll(Item original, List<String> languages, Channel channel) {
        List<String> open = languages.stream()
                .filter(language -> refusal(original, language, channel).isEmpty())
                .toList();
        // One that the owner turned down is not made again unless they ask.
        return Joins.inTurn(open, language -> begin(original, language, _ -> true));
    }

    private static boolean stands(Item dub) {
        return !GIVEN_UP.contains(dub.disposition())
                && dub.decision(Decision.Kind.RETRACT).isEmpty();
    }

    private Optional<String> refusal(Item original, String language, Channel channel) {
        Optional<Dub> itself = original.dub();
        if (itself.isPresent()) {
            return Optional.of("it is a dub itself. Dub its original, %s."
                    .formatted(itself.get().original()));
        }
        if (!possible(original)) {
            return Optional.of(
                    "it is %s. Only a video that has passed the release gate, and still stands, can be dubbed."
                            .formatted(original.disposition().label()));
        }
        if (original.staleAt(clock.instant(), channel.zone())) {
            return Optional.of("its event, or the day that it was worded for, has passed.");
        }
        Locale spoken = Locale.forLanguageTag(original.language(channel));
        return spoken.getLanguage().equals(Locale.forLanguageTag(language).getLanguage())
                ? Optional.of("it is in %s already. Name another language."
                        .formatted(spoken.getDisplayLanguage(Locale.ENGLISH)))
                : Optional.empty();
    }

    private Uni<?> requireAModel(Channel channel) {
        return providers.open().invoke(session -> {
            if (!session.account(channel.id(), Dub.SIGNAL).bound(Role.WRITER)) {
                throw new RefusedException(
                        "A dub needs a language model to translate it, and none is set. See docs/models.md.");
            }
        });
    }

    /** Two who ask at once reach for the same slot. The loser looks again, and finds the winner's dub. */
    private Uni<Item> begin(Item original, String language, Predicate<Item> counts) {
        Dub wanted = new Dub(original.id(), language);
        Slot home = original.slot();
        return dubs.on(home.channel(), home.date()).chain(ofTheDay -> {
            Optional<Item> begun = ofTheDay.stream()
                    .filter(item -> wanted.equals(item.commission().dub()) && counts.test(item))
                    .findFirst();
            if (begun.isPresent()) {
                return Uni.createFrom().item(begun.get());
            }
            Slot slot = new Slot(home.channel(), home.date(), Dub.FIRST_INDEX + ofTheDay.size());
            Item dub = Item.begin(
                    slot, original.commission().dubbing(wanted), original.idea().dubbed(wanted), clock.instant());
            return dubs.add(dub).chain(added -> added ? Uni.createFrom().item(dub) : begin(original, language, counts));
        });
    }
}
