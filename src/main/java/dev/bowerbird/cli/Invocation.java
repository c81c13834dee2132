package dev.bowerbird.cli;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import java.time.LocalDate;
import picocli.CommandLine;

/** A parsed command line. */
record Invocation(CommonOptions options, Action action) {

    /** Throws {@link CommandLine.ParameterException} for a command line that makes no sense. */
    static Invocation parse(String... args) {
        CommonOptions options = new CommonOptions();
        CommandLine top =
                new CommandLine(options).setExpandAtFiles(false).registerConverter(LocalDate.class, Invocation::date);
        CommandLine.ParseResult parsed = top.parseArgs(args);
        CommandLine last = parsed.asCommandLineList().getLast();
        boolean helpAsked = parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested);
        if (!helpAsked && last.getCommand() instanceof Action action) {
            return new Invocation(options, action.asAsked());
        }
        Action.Standalone usage = _ -> {
            last.usage(helpAsked ? System.out : System.err);
            return helpAsked ? ExitCodes.SUCCESS : ExitCodes.BAD_INPUT;
        };
        return new Invocation(options, usage);
    }

    static int explain(CommandLine.ParameterException problem) {
        System.err.println(problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, System.err);
        System.err.printf(
                "See: %s --help%n", problem.getCommandLine().getCommandSpec().qualifiedName());
        return ExitCodes.BAD_INPUT;
    }

    private static LocalDate date(String typed) {
        try {
            return Dates.parse(typed);
        } catch (BadInputException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }
}
