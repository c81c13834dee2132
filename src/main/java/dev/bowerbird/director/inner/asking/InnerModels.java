package dev.bowerbird.director.inner.asking;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.providers.Question;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** The models, for work that belongs to no turn. It is charged to the first channel, and obeys the kill switch. */
@Singleton
public class InnerModels {
    private final Providers providers;
    private final Settings settings;
    private final KillSwitch killSwitch;

    InnerModels(Providers providers, Settings settings, KillSwitch killSwitch) {
        this.providers = providers;
        this.settings = settings;
        this.killSwitch = killSwitch;
    }

    public Uni<String> channel() {
        return Workers.blocking(() -> settings.channel(null).id());
    }

    /** The account is named after the work, so that after a restart its answered questions cost nothing. */
    public Uni<Models> open(String account) {
        return channel().chain(channel -> providers.open().map(session -> session.account(channel, account)));
    }

    public <T> Uni<Answer<T>> ask(Models models, Question<T> question) {
        return killSwitch
                .check(Family.DIRECTOR)
                .chain(() -> models.ask(question))
                .onFailure(HaltedException.class)
                .recoverWithItem(halt -> new Answer.Failed<>(Answer.Reason.UNAVAILABLE, Failures.describe(halt)));
    }
}
