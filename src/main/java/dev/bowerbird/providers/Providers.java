package dev.bowerbird.providers;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.local.LocalModels;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The way to the language models. A provider's guards and governor last for as long as its settings stay the same. */
@Singleton
public class Providers {
    private static final Logger LOG = Logger.getLogger(Providers.class);

    /** For a server that lists no models. One that serves a single model ignores the name. */
    private static final String ANY_MODEL = "default";

    private final Settings settings;
    private final Ledger ledger;
    private final LocalModels local;
    private final ReactiveMongoClient database;
    private final Vertx vertx;
    private final MeterRegistry metrics;
    private final Clock clock;
    private final Map<Endpoint, Provider> providers = new ConcurrentHashMap<>();
    private final Map<String, Provider> newestByName = new ConcurrentHashMap<>();
    private @Nullable Till till;

    public Providers(
            Settings settings,
            Ledger ledger,
            LocalModels local,
            ReactiveMongoClient database,
            Vertx vertx,
            MeterRegistry metrics,
            Clock clock) {
        this.settings = settings;
        this.ledger = ledger;
        this.local = local;
        this.database = database;
        this.vertx = vertx;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** Reads the settings anew. Only they and the database can fail it; a provider that is down cannot. */
    public Uni<Session> open() {
        return Workers.blocking(() -> ModelSettings.read(settings)).chain(chosen -> open(chosen));
    }

    public Uni<Session> open(ModelSettings chosen) {
        if (!chosen.anyBound()) {
            return Uni.createFrom().item(() -> new Session(chosen, Map.of(), ledger, local));
        }
        // On a worker, because the first provider loads the libraries.
        return Workers.blocking(() -> chains(chosen))
                .call(() -> till().beginDay())
                .chain(() -> withListedModels(chosen))
                .map(named -> new Session(named, chains(named), ledger, local));
    }

    private Uni<ModelSettings> withListedModels(ModelSettings chosen) {
        return Multi.createFrom()
                .items(() -> chosen.models().filter(Model::unnamed))
                .onItem()
                .transformToUniAndConcatenate(model -> provider(model.endpoint())
                        .firstModel()
                        .map(id -> Map.entry(model, new Model(model.endpoint(), id.orElse(ANY_MODEL)))))
                .collect()
                .asMap(Map.Entry::getKey, Map.Entry::getValue)
                .map(named -> chosen.replacing(model -> named.getOrDefault(model, model)));
    }

    private Map<Role, List<Inquiry.Link>> chains(ModelSettings chosen) {
        Map<Role, List<Inquiry.Link>> chains = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            chains.put(
                    role,
                    chosen.chain(role).stream()
                            .map(model -> new Inquiry.Link(model, provider(model.endpoint())))
                            .toList());
        }
        return chains;
    }

    synchronized Till till() {
        if (till == null) {
            till = new Till(database, clock);
        }
        return till;
    }

    private Provider provider(Endpoint endpoint) {
        return providers.computeIfAbsent(endpoint, _ -> {
            Provider provider = new Provider(endpoint, till(), vertx, metrics, clock);
            Rehearsal.run(endpoint.dialect());
            String name = endpoint.name();
            if (newestByName.put(name, provider) == null) {
                Gauge.builder(
                                "bowerbird.model.concurrency",
                                () -> newestByName.getOrDefault(name, provider).concurrency())
                        .tag("provider", name)
                        .register(metrics);
            }
            return provider;
        });
    }

    /** The models as they were bound at one moment, for one cycle. It needs no closing. */
    public static final class Session {
        private final ModelSettings settings;
        private final Map<Role, List<Inquiry.Link>> chains;
        private final Ledger ledger;
        private final LocalModels local;
        private final Map<String, Models> accounts = new ConcurrentHashMap<>();
        private final Set<String> reported = ConcurrentHashMap.newKeySet();

        private Session(
                ModelSettings settings, Map<Role, List<Inquiry.Link>> chains, Ledger ledger, LocalModels local) {
            this.settings = settings;
            this.chains = chains;
            this.ledger = ledger;
            this.local = local;
        }

        /** The id must be unique in the studio, not only in the channel. */
        public Models account(String channel, String accountId) {
            return accounts.computeIfAbsent(
                    accountId,
                    id -> new Account(
                            new Inquiry.Payer(channel, id, settings.cap()),
                            settings,
                            chains,
                            new PaidReplies(ledger, id),
                            local,
                            this::reportOnce));
        }

        /** As {@link ModelSettings#describe}, with the names that servers gave for their models. */
        public List<String> describe() {
            return settings.describe();
        }

        // A chain that falls back would otherwise hide that its first model never answers.
        private void reportOnce(Model model, Answer.Failed<?> failure) {
            if (reported.add(model.label() + " " + failure.reason())) {
                LOG.warn(failure.detail());
            }
        }
    }
}
