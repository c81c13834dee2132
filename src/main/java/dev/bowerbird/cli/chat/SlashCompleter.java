package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.loop.Strategy;
import java.util.List;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes commands, and the ids and names that they take. */
final class SlashCompleter implements Completer {
    private static final int LONGEST_HINT = 50;

    private final Sitting sitting;

    SlashCompleter(Sitting sitting) {
        this.sitting = sitting;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (line.line().startsWith("/")) {
            after(String.join(" ", line.words().subList(0, line.wordIndex()))).forEach(candidates::add);
        }
    }

    private Stream<Candidate> after(String words) {
        return switch (words) {
            case "" -> Labelled.labels(Slash.class).stream().map(name -> new Candidate("/" + name));
            case "/memory" -> Stream.of("history", "diff", "revert").map(Candidate::new);
            case "/schedules" ->
                Stream.of("list", "add", "pause", "resume", "remove").map(Candidate::new);
            case "/compact" -> Labelled.labels(Strategy.class).stream().map(Candidate::new);
            case "/conversations" -> sitting.conversations().stream().map(one -> hinted(one.id(), one.title()));
            case "/confirm", "/decline" ->
                await(sitting.parts().confirmations().waiting()).stream().map(one -> hinted(one.id(), one.question()));
            case "/memory diff", "/memory revert" ->
                new MemorySlash(sitting).latest("").stream().map(commit -> hinted(commit.id(), commit.message()));
            case "/schedules pause", "/schedules resume", "/schedules remove" ->
                new ScheduleSlash(sitting).all().stream().map(schedule -> new Candidate(schedule.name()));
            default -> Stream.empty();
        };
    }

    private static Candidate hinted(String id, String hint) {
        String value = "%.8s".formatted(id);
        String shown = Excerpts.head(ChatLines.plain(hint).replace('\n', ' '), LONGEST_HINT);
        return new Candidate(value, value, null, shown, null, null, true);
    }
}
