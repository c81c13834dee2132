package dev.bowerbird.providers;

import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One question on its way down a chain of models. Each model gets one repair. */
final class Inquiry<T> {
    /** A model, with the provider that serves it. */
    record Link(Model model, Provider provider) {}

    /** Whom the requests are charged to, and the cap that they count toward. */
    record Payer(String channel, String account, Usage cap) {}

    private final Payer payer;
    private final Question<T> question;
    private final Chat opening;
    private final List<Link> chain;
    private final Consumer<Ledger.Stored> onAccepted;
    private final BiConsumer<Model, Answer.Failed<?>> onFailure;

    Inquiry(
            Payer payer,
            Question<T> question,
            Chat opening,
            List<Link> chain,
            Consumer<Ledger.Stored> onAccepted,
            BiConsumer<Model, Answer.Failed<?>> onFailure) {
        this.payer = payer;
        this.question = question;
        this.opening = opening;
        this.chain = chain;
        this.onAccepted = onAccepted;
        this.onFailure = onFailure;
    }

    Uni<Answer<T>> run() {
        return from(0, List.of());
    }

    private Uni<Answer<T>> from(int place, List<Answer.Failed<T>> failures) {
        if (place == chain.size()) {
            return Uni.createFrom().item(summary(failures));
        }
        Link link = chain.get(place);
        return ask(link, opening, link.provider().dialect(link.model()), effortAt(place))
                .chain(answer -> {
                    if (!(answer instanceof Answer.Failed<T> failed)) {
                        return Uni.createFrom().item(answer);
                    }
                    onFailure.accept(link.model(), failed);
                    List<Answer.Failed<T>> all = new ArrayList<>(failures);
                    all.add(failed);
                    return from(place + 1, all);
                });
    }

    // A later model of the same provider shares its governor and breaker, so it is no way round them.
    private Guards.Effort effortAt(int place) {
        Provider provider = chain.get(place).provider();
        return chain.stream().skip(place).allMatch(link -> link.provider().equals(provider))
                ? Guards.Effort.LAST_RESORT
                : Guards.Effort.BRIEF;
    }

    private Uni<Answer<T>> ask(Link link, Chat chat, Dialect dialect, Guards.Effort effort) {
        var purpose = new Entry.Purpose(
                payer.channel(),
                payer.account(),
                question.step(),
                question.role().label(),
                chat.promptHash(),
                chat.repair() != null);
        return link.provider()
                .exchange(new Call(purpose, link.model(), chat, dialect, effort, payer.cap()))
                .chain(exchange -> {
                    if (chat.listener() != null && refusesToStream(exchange)) {
                        return ask(link, chat.conversing(null), dialect, effort);
                    }
                    Optional<Dialect> adapted = adapt(dialect, exchange);
                    if (adapted.isPresent()) {
                        link.provider().learn(link.model(), dialect, adapted.get());
                        return ask(link, chat, adapted.get(), effort);
                    }
                    if (chat.repair() == null
                            && exchange
                                    instanceof Exchange.Replied(Completion completion, Reading.Invalid<?> invalid)) {
                        return ask(link, chat.repairing(completion.text(), invalid.faults()), dialect, effort);
                    }
                    return Uni.createFrom().item(answer(link.model(), exchange));
                });
    }

    private static boolean refusesToStream(Exchange exchange) {
        return exchange instanceof Exchange.Failed(CallFailure failure)
                && failure.outcome() == Outcome.REJECTED
                && failure.detail().contains("stream");
    }

    private static Optional<Dialect> adapt(Dialect dialect, Exchange exchange) {
        return switch (exchange) {
            case Exchange.Failed(CallFailure failure) ->
                failure.outcome() == Outcome.REJECTED ? dialect.after(failure.detail()) : Optional.empty();
            case Exchange.Replied(Completion completion, Reading<?> _) ->
                completion.cutOff() && completion.reasoned() ? dialect.withRoomToReason() : Optional.empty();
        };
    }

    private Answer<T> answer(Model model, Exchange exchange) {
        return switch (exchange) {
            case Exchange.Replied(Completion completion, Reading.Valid<?> valid) -> {
                String author = completion.modelOr(model.id());
                onAccepted.accept(new Ledger.Stored(question.step(), opening.promptHash(), valid.json(), author));
                yield new Answer.Given<>(question.form().type().cast(valid.value()), author);
            }
            case Exchange.Replied(Completion _, Reading.Invalid<?> invalid) ->
                failed(Answer.Reason.INVALID_REPLY, model, "could not mend its reply: " + invalid.inWords());
            case Exchange.Failed(CallFailure failure) ->
                failed(failure.outcome().reason(), model, failure.detail());
        };
    }

    private Answer<T> failed(Answer.Reason reason, Model model, String detail) {
        return new Answer.Failed<>(reason, model.label() + " " + detail + (detail.endsWith(".") ? "" : "."));
    }

    /** The last model's reason, and every model's story. */
    private Answer<T> summary(List<Answer.Failed<T>> failures) {
        return new Answer.Failed<>(
                failures.getLast().reason(),
                failures.stream().map(Answer.Failed::detail).collect(Collectors.joining(" ")));
    }
}
