package dev.bowerbird.cli;

import io.quarkus.bootstrap.logging.InitialConfigurator;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.logging.Handler;
import picocli.CommandLine;

/** The program's entry. Quarkus and the database start only for a command that needs them. */
@QuarkusMain
public final class Main {
    Main() {}

    public static void main(String... typed) {
        // Quarkus's tests of the packaged program can give it properties, but no arguments.
        String command = System.getProperty("bowerbird.command");
        String[] args = typed.length == 0 && command != null ? command.split(" ", -1) : typed;
        System.setProperty("java.awt.headless", "true");
        // Numbers go into scripts and ffmpeg's arguments, where a decimal comma would be wrong.
        Locale.setDefault(Locale.US);
        Invocation invocation;
        try {
            invocation = Invocation.parse(args);
        } catch (CommandLine.ParameterException e) {
            throw exit(Invocation.explain(e));
        }
        if (invocation.action() instanceof Action.InStudio inStudio) {
            try {
                OptionalInt answer = inStudio.answerEarly(invocation.options());
                if (answer.isPresent()) {
                    throw exit(answer.getAsInt());
                }
                StudioBoot.prepare(invocation.options(), inStudio);
            } catch (IOException | RuntimeException e) {
                throw exit(ExitCodes.report(e));
            }
            Quarkus.run(StudioApplication.class, args);
        } else if (invocation.action() instanceof Action.Standalone standalone) {
            dropLogRecords();
            throw exit(BackupAfterCommand.standalone(standalone, invocation.options()));
        }
    }

    /** Log records wait for Quarkus to start. If it never does, they overflow or are dumped at exit, down to TRACE. */
    private static void dropLogRecords() {
        InitialConfigurator.DELAYED_HANDLER.setHandlers(new Handler[0]);
    }

    /** Never returns. */
    private static IllegalStateException exit(int code) {
        dropLogRecords();
        System.exit(code);
        return new IllegalStateException("The JVM did not exit");
    }
}
