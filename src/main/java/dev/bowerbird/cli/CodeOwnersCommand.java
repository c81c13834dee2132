package dev.bowerbird.cli;

import dev.bowerbird.evolution.github.CodeOwners;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "codeowners", description = "Write .github/CODEOWNERS, which locks everything outside variants/.")
class CodeOwnersCommand implements Action.Standalone {
    @Parameters(paramLabel = "HANDLE", arity = "1..*", description = "A GitHub user, or a team as organisation/team.")
    List<String> handles = new ArrayList<>();

    @Option(names = "--dir", paramLabel = "DIR", description = "The checkout. Default: this folder.")
    Path checkout = Path.of(".");

    @Override
    public int run(CommonOptions options) throws IOException {
        Path file = CodeOwners.write(checkout, handles).toAbsolutePath().normalize();
        options.print(
                Map.of("file", file.toString()),
                List.of("Wrote %s. Commit it, and require a code owner's review: see docs/github.md.".formatted(file)));
        return ExitCodes.SUCCESS;
    }
}
