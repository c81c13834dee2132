package dev.bowerbird.providers;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers from what the account has paid for already, and otherwise asks the role's chain. */
final class Account implements Models {
    private final Inquiry.Payer payer;
    private final ModelSettings settings;
    private final Map<Role, List<Inquiry.Link>> chains;
    private final PaidReplies paid;
    private final LocalModels local;
    private final BiConsumer<Model, Answer.Failed<?>> onFailure;

    Account(
            Inquiry.Payer payer,
            ModelSettings settings,
            Map<Role, List<Inquiry.Link>> chains,
            PaidReplies paid,
            LocalModels local,
            BiConsumer<Model, Answer.Failed<?>> onFailure) {
        this.payer = payer;
        this.settings = settings;
        this.chains = chains;
        this.paid = paid;
        this.local = local;
        this.onFailure = onFailure;
    }

    @Override
    public boolean bound(Role role) {
        return settings.bound(role);
    }

    @Override
    public boolean thrifty() {
        return settings.thrifty();
    }

    @Override
    public LocalModels local() {
        return local;
    }

    @Override
    public <T> Uni<Answer<T>> ask(Question<T> question) {
        return inquire(question, () -> Chat.of(question));
    }

    @Override
    public <T> Uni<Answer<T>> converse(Question<T> question, @Nullable ReplyListener listener) {
        return inquire(question, () -> Chat.of(question).conversing(listener));
    }

    @Override
    public Uni<Integer> contextTokens(Role role) {
        return contexts(chains.getOrDefault(role, List.of()))
                .map(limits -> limits.stream()
                        .reduce(role == Role.ARCHIVIST ? Math::max : Math::min)
                        .orElse(Tokens.USUAL_CONTEXT));
    }

    private <T> Uni<Answer<T>> inquire(Question<T> question, Supplier<Chat> opening) {
        List<Inquiry.Link> chain = chains.getOrDefault(question.role(), List.of());
        if (chain.isEmpty()) {
            String detail = "No model is bound to the role \"%s\". See docs/models.md."
                    .formatted(question.role().label());
            return Uni.createFrom().item(new Answer.Failed<>(Answer.Reason.NO_MODEL, detail));
        }
        return Uni.createFrom()
                .item(opening)
                .chain(chat -> fitFor(chat, chain).chain(fit -> {
                    var inquiry = new Inquiry<>(payer, question, chat, fit, paid::add, onFailure);
                    return paid.find(question.step(), chat.promptHash())
                            .chain(stored -> stored.isEmpty() ? inquiry.run() : reuse(stored.get(), question, inquiry));
                }));
    }

    /** If none seems to have room, all are asked: the count of tokens is only an upper bound. */
    private static Uni<List<Inquiry.Link>> fitFor(Chat chat, List<Inquiry.Link> chain) {
        if (chat.question().role() != Role.ARCHIVIST) {
            return Uni.createFrom().item(chain);
        }
        return contexts(chain)
                .map(limits -> IntStream.range(0, chain.size())
                        .filter(place -> limits.get(place) >= chat.tokens())
                        .mapToObj(chain::get)
                        .toList())
                .map(fit -> fit.isEmpty() ? chain : fit);
    }

    private static Uni<List<Integer>> contexts(List<Inquiry.Link> chain) {
        return Joins.all(chain.stream()
                .map(link -> link.provider().contextTokens(link.model()))
                .toList());
    }

    /** The form may have grown stricter since the reply was stored. */
    private static <T> Uni<Answer<T>> reuse(Ledger.Stored stored, Question<T> question, Inquiry<T> otherwise) {
        return Workers.blocking(() -> ReplyReader.read(stored.reply(), question.form()))
                .chain(reading -> reading instanceof Reading.Valid<T> valid
                        ? Uni.createFrom().item(new Answer.Given<>(valid.value(), stored.model()))
                        : otherwise.run());
    }
}
