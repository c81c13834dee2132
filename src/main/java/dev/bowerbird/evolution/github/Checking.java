package dev.bowerbird.evolution.github;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.gate.Difference;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.Mirror;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.providers.Providers;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;

/** Runs the whole merge gate on a pull request, with a token that need only read. Blocking. */
@Singleton
public class Checking {
    private final MergeGate gate;
    private final Providers providers;
    private final LabChannel lab;

    Checking(MergeGate gate, Providers providers, LabChannel lab) {
        this.gate = gate;
        this.providers = providers;
        this.lab = lab;
    }

    public Outcome check(Settings environment, int number, String head) throws IOException {
        GitHubSettings settings = GitHubSettings.read(environment);
        PullRequest pull = new GitHub(settings).pullRequest(number);
        try (Scratch scratch = Scratch.create();
                Mirror mirror = Mirror.in(scratch.resolve("git"), Allowance.USUAL)) {
            Fetched fetched = Fetched.of(pull, settings, mirror);
            Optional<Outcome> overtaken = fetched.overtaken(head);
            if (overtaken.isPresent()) {
                return overtaken.get();
            }
            if (fetched.isCode()) {
                return Outcome.of(Result.CODE, pull, Settling.FOR_THE_OWNERS);
            }
            Verdict verdict = fetched.verdict(this::withItsVideo);
            return verdict.passed()
                    ? Outcome.of(Result.GREEN, pull, "It passed the merge gate.")
                    : new Outcome(Result.RED, pull.url(), "It failed the merge gate.", verdict.findings());
        }
    }

    private Verdict withItsVideo(Difference difference) {
        return lab.get()
                .chain(channel ->
                        providers.open().map(session -> session.account(channel.id(), "gate-" + UUID.randomUUID())))
                .chain(models -> gate.check(difference, models))
                .await()
                .indefinitely()
                .verdict();
    }
}
