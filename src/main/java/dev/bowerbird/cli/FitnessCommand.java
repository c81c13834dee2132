package dev.bowerbird.cli;

import picocli.CommandLine.Command;

@Command(
        name = "fitness",
        description = "How real audiences took the published videos.",
        subcommands = {FitnessImportCommand.class})
class FitnessCommand {}
