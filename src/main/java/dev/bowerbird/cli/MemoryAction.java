package dev.bowerbird.cli;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryRemote;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command on one agent's memory, which is brought up to date first. */
abstract class MemoryAction implements Action.InStudio {

    @Spec
    CommandSpec spec;

    /** @param json what is printed with --json */
    record Output(Object json, List<String> lines) {}

    abstract Output run(Memory memory, MemoryRemote remote);

    @Override
    public int run(CommonOptions options, Services services) {
        Agent chosen = services.agents().get(spec.findOption("--agent").getValue());
        Memory memory = services.agents().memory(chosen);
        services.journalIntake().catchUp().await().indefinitely();
        memory.takeHandEdits(true);
        Output output = run(memory, services.agents().remote(chosen));
        options.print(output.json(), output.lines());
        return ExitCodes.SUCCESS;
    }
}
