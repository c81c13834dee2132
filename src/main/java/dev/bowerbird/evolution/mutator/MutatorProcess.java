package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.harness.scoreboard.ReadOnlyAccess;
import dev.bowerbird.providers.Allowance;
import dev.bowerbird.providers.Allowances;
import dev.bowerbird.providers.ModelSettings;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Statement;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jboss.logging.Logger;

/** Runs {@code bowerbird mutate} as a process of its own, which is given none of the studio's secrets but model keys. */
@ApplicationScoped
public class MutatorProcess {
    public static final Duration TIME_LIMIT = Duration.ofMinutes(30);

    private static final Logger LOG = Logger.getLogger(MutatorProcess.class);
    private static final Set<Role> ROLES = Set.of(Role.MUTATOR, Role.WRITER, Role.JUDGES);
    private static final String STATEMENT = "spent.json";
    private static final int LONGEST_ERROR = 400;

    private final StudioFolder studio;
    private final Settings settings;
    private final Tools tools;
    private final ReadOnlyAccess readOnlyAccess;
    private final Allowances allowances;
    private final Subprocess subprocess = new Subprocess();

    MutatorProcess(
            StudioFolder studio, Settings settings, Tools tools, ReadOnlyAccess readOnlyAccess, Allowances allowances) {
        this.studio = studio;
        this.settings = settings;
        this.tools = tools;
        this.readOnlyAccess = readOnlyAccess;
        this.allowances = allowances;
    }

    /** Fails with {@link WorkFailedException} when the process breaks down or passes its {@link #TIME_LIMIT}. */
    public Uni<Mutation> run(Brief brief) {
        return launch(brief, List.of());
    }

    public Uni<Mutation> run(Brief brief, FirstExperiment experiment) {
        return launch(brief, List.of("--experiment", experiment.label()));
    }

    @PreDestroy
    void stop() {
        subprocess.stopAll();
    }

    private Uni<Mutation> launch(Brief brief, List<String> options) {
        return scoreboardUrl()
                .chain(url -> Workers.blocking(() -> {
                    try (Scratch work = Scratch.create()) {
                        return runIn(work, brief, options, url);
                    }
                }));
    }

    /** The brief has the gene effects, so a database that cannot make the read-only user need not stop evolution. */
    private Uni<Optional<String>> scoreboardUrl() {
        return readOnlyAccess
                .url()
                .map(Optional::of)
                .onFailure(WorkFailedException.class)
                .recoverWithItem(failure -> {
                    LOG.warn("The mutator goes without the scoreboard. " + failure.getMessage());
                    return Optional.empty();
                });
    }

    private Mutation runIn(Scratch work, Brief brief, List<String> options, Optional<String> url) throws IOException {
        Path temporary = Files.createDirectory(work.resolve("tmp"));
        List<String> command = new ArrayList<>(OwnProgram.command(temporary));
        command.addAll(List.of("mutate", "--json", "--brief", "brief.json", "--variants", "variants"));
        command.addAll(List.of("--models", "models.yaml", "--spent", STATEMENT));
        command.addAll(options);
        Files.writeString(work.resolve("brief.json"), Json.write(brief));
        // The child removes this before it asks anything, so one that cannot start gives its whole share back.
        Files.writeString(work.resolve(STATEMENT), Json.write(Statement.NOTHING));
        FolderCopy.copy(studio.variants(), work.resolve("variants"));
        Allowance allowance =
                allowances.reserve(ModelSettings.read(settings), ROLES).await().indefinitely();
        try {
            Files.writeString(work.resolve("models.yaml"), allowance.settingsFile());
            Map<String, String> environment = ChildEnvironment.of(settings, tools, allowance, url, temporary);
            return mutation(subprocess.run(command, environment, work.folder(), TIME_LIMIT));
        } finally {
            settle(allowance, work.resolve(STATEMENT), "mutator/" + brief.date() + "/" + brief.nextVariant());
        }
    }

    private void settle(Allowance allowance, Path statement, String account) throws IOException {
        if (Files.exists(statement)) {
            Statement spent = Json.read(Files.readString(statement), Statement.class);
            allowances
                    .settle(allowance, spent, settings.lab().id(), account)
                    .await()
                    .indefinitely();
        }
    }

    private static Mutation mutation(Program.Result result) {
        try {
            return Json.mapper().readValue(result.out(), Mutation.class);
        } catch (JsonProcessingException noAnswer) {
            String why = result.err()
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                    .reduce((_, later) -> later)
                    .orElse("");
            throw new WorkFailedException("The mutator stopped with exit code %d. %s"
                    .formatted(result.exitCode(), Excerpts.head(why, LONGEST_ERROR)));
        }
    }
}
