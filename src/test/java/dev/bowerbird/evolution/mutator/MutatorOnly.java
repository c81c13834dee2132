package dev.bowerbird.evolution.mutator;

import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.ModelSettings;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.standin.StandIn;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.UUID;

/** A stand-in as the mutator's model, through the real client, beside the built-in writer and the rule-based judges. */
record MutatorOnly(Models everyRole, boolean thrifty) implements Models {
    static MutatorOnly of(Providers providers, StandIn server, boolean thrifty) {
        ModelSettings settings = ModelSettings.loopback(server.url(), Duration.ofSeconds(60), Duration.ofMillis(1));
        return new MutatorOnly(
                providers
                        .open(settings)
                        .await()
                        .indefinitely()
                        .account("main", UUID.randomUUID().toString()),
                thrifty);
    }

    @Override
    public boolean bound(Role role) {
        return role == Role.MUTATOR;
    }

    @Override
    public <T> Uni<Answer<T>> ask(Question<T> question) {
        return everyRole.ask(question);
    }
}
