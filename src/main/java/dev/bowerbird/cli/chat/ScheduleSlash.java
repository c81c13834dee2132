package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.director.schedules.ScheduleChange;
import dev.bowerbird.director.schedules.ScheduleView;
import dev.bowerbird.director.schedules.Schedules;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The command /schedules. */
final class ScheduleSlash {
    private static final String ADDING =
            "Give a name, a cron expression and a prompt: /schedules add weekly \"0 9 * * MON\" Review the past week.";
    private static final String USAGE = "Write /schedules list, add, pause NAME, resume NAME or remove NAME.";

    /** The expression is in quotes, a word such as @daily, or five fields. */
    private static final Pattern NEW = Pattern.compile(
            "(?<name>\\S+)\\s+(?:[\"'](?<quoted>[^\"']+)[\"']|(?<bare>@\\w+|(?:\\S+\\s+){4}\\S+))\\s+(?<prompt>.+)",
            Pattern.DOTALL);

    private final Sitting sitting;
    private final Schedules schedules;

    ScheduleSlash(Sitting sitting) {
        this.sitting = sitting;
        this.schedules = sitting.parts().schedules();
    }

    List<String> run(String typed) {
        List<String> words = Slash.firstAndRest(typed);
        return switch (words.getFirst()) {
            case "", "list" -> list();
            case "add" -> List.of(add(words.getLast()).line());
            case "pause" -> List.of(pause(name(words), true).line());
            case "resume" -> List.of(pause(name(words), false).line());
            case "remove" -> {
                await(schedules.remove(sitting.agent(), name(words)));
                yield List.of("Removed.");
            }
            default -> throw new BadInputException(USAGE);
        };
    }

    List<ScheduleView> all() {
        return await(schedules.of(sitting.agent()));
    }

    private List<String> list() {
        List<String> lines = all().stream().map(ScheduleView::line).toList();
        return lines.isEmpty() ? List.of("There is no schedule. " + ADDING) : lines;
    }

    private ScheduleView add(String typed) {
        Matcher parts = NEW.matcher(typed);
        if (!parts.matches()) {
            throw new BadInputException(ADDING);
        }
        String cron = parts.group("quoted") != null ? parts.group("quoted") : parts.group("bare");
        ScheduleChange wanted = new ScheduleChange(cron, parts.group("prompt"), null, null);
        return await(schedules.add(sitting.agent(), sitting.channel(), parts.group("name"), wanted));
    }

    private ScheduleView pause(String name, boolean paused) {
        return await(schedules.change(sitting.agent(), name, ScheduleChange.pausing(paused)));
    }

    private static String name(List<String> words) {
        if (words.getLast().isEmpty()) {
            throw new BadInputException(USAGE);
        }
        return words.getLast();
    }
}
