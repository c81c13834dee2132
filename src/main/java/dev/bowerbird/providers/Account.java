package dev.bowerbird.providers;

import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.local.LocalModels;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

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
        List<Inquiry.Link> chain = chains.getOrDefault(question.role(), List.of());
        if (chain.isEmpty()) {
            String detail = "No model is bound to the role \"%s\". See docs/models.md."
                    .formatted(question.role().label());
            return Uni.createFrom().item(new Answer.Failed<>(Answer.Reason.NO_MODEL, detail));
        }
        return Uni.createFrom().deferred(() -> {
            Chat chat = Chat.of(question);
            var inquiry = new Inquiry<>(payer, question, chat, chain, paid::add, onFailure);
            return paid.find(question.step(), chat.promptHash())
                    .chain(stored -> stored.isEmpty() ? inquiry.run() : reuse(stored.get(), question, inquiry));
        });
    }

    /** The form may have grown stricter since the reply was stored. */
    private static <T> Uni<Answer<T>> reuse(Ledger.Stored stored, Question<T> question, Inquiry<T> otherwise) {
        return Workers.blocking(() -> ReplyReader.read(stored.reply(), question.form()))
                .chain(reading -> reading instanceof Reading.Valid<T> valid
                        ? Uni.createFrom().item(new Answer.Given<>(valid.value(), stored.model()))
                        : otherwise.run());
    }
}
