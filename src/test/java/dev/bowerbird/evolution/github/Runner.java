package dev.bowerbird.evolution.github;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Vault;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Screening;
import dev.bowerbird.evolution.gate.StudioSecrets;
import dev.bowerbird.evolution.remote.BareRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the workflows' steps against the stand-in, each with just the permissions that its job's file gives it. */
final class Runner implements AutoCloseable {
    final BareRepository git;
    final GitHubStandIn github;
    final Map<String, String> environment = new HashMap<>();

    private final Path folder;

    /** With the toggle on, and an owner in CODEOWNERS. */
    Runner(Path folder, String studioAddress, String mutatorToken) throws IOException {
        this.folder = folder;
        git = BareRepository.project(folder);
        CodeOwners.write(git.clone, List.of("owner"));
        git.push("main");
        github = new GitHubStandIn(git);
        environment.putAll(github.environment());
        environment.put("AUTONOMOUS_MERGE", "true");
        environment.put(Trigger.URL, studioAddress);
        environment.put("BOWERBIRD_MUTATOR_TOKEN", mutatorToken);
    }

    Outcome open(Proposal proposal) throws IOException {
        return opening().open(Files.writeString(folder.resolve("proposal.json"), Json.write(proposal)));
    }

    Opening opening() {
        return new Opening(job("mutator", "propose"), screening());
    }

    Outcome settle(int number, String head, boolean checksPassed) throws IOException {
        return new Settling(job("gate", "settle"), screening()).settle(number, head, checksPassed);
    }

    /** At its present head, as if the video and the tests had passed. */
    Outcome settle(GitHubStandIn.Pull pull) throws IOException {
        return settle(pull.number, github.head(pull), true);
    }

    Settings job(String workflow, String job) {
        github.permissions = Workflows.permissions(workflow, job);
        return new Settings(noStudio(), environment);
    }

    String main() {
        return git.inBare("rev-parse", "main");
    }

    private Screening screening() {
        return new Screening(
                new StudioSecrets(noStudio(), new Vault(noStudio(), environment), environment), Fixtures.TOOLS);
    }

    private StudioFolder noStudio() {
        return new StudioFolder(folder.resolve("no-studio"));
    }

    @Override
    public void close() {
        github.close();
    }
}
