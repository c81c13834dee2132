package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.review.ReviewSettings;
import dev.bowerbird.setup.channel.PaceEditor;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** How many videos the channel makes. No tool changes the cap on what models may cost. */
@Singleton
class BudgetTools implements ToolSource {
    /** No parameter has this name, so only the gate can set it. */
    private static final String SHOWN_PACE = "from";

    private static final int DAYS_A_WEEK = 7;

    private enum Per implements Labelled {
        DAY,
        WEEK
    }

    private final Channels channels;
    private final PaceEditor editor;
    private final Settings settings;

    BudgetTools(Channels channels, PaceEditor editor, Settings settings) {
        this.channels = channels;
        this.editor = editor;
        this.settings = settings;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.changing(
                        "budget(videos, per)",
                        "Sets how many videos are made. per: day or week.",
                        channels.acting((use, channel) -> Workers.blocking(() -> set(use, channel))))
                .confirmed(channels.asking((use, channel) -> Workers.blocking(() -> askToRaise(use, channel)))));
    }

    private Optional<Tool.Ask> askToRaise(ToolUse use, Channel channel) {
        Pace pace = asked(use);
        if (aWeek(pace) <= aWeek(channel.pace())) {
            return Optional.empty();
        }
        boolean automatic = !ReviewSettings.read(settings, channel).auto().isEmpty();
        String question = "Raise the budget of %s from %s to %s?%s"
                .formatted(
                        channel.id(),
                        channel.pace().inWords(),
                        pace.inWords(),
                        automatic ? " It approves by itself, so more may be published without you." : "");
        return Optional.of(
                new Tool.Ask(question, use.with(SHOWN_PACE, channel.pace().inWords())));
    }

    private ToolResult set(ToolUse use, Channel channel) throws IOException {
        Pace pace = asked(use);
        String present = channel.pace().inWords();
        if (aWeek(pace) > aWeek(channel.pace()) && !use.optional(SHOWN_PACE).equals(Optional.of(present))) {
            throw new RefusedException(
                    "The budget has become %s meanwhile, and stays so. Ask again.".formatted(present));
        }
        editor.set(channel, pace);
        return ToolResult.done("The budget is now %s. It was %s.".formatted(pace.inWords(), present));
    }

    private Pace asked(ToolUse use) {
        if (settings.variable("DAILY_VIDEO_BUDGET").isPresent()) {
            throw new RefusedException(
                    "The variable DAILY_VIDEO_BUDGET sets the budget. The owner must change it there.");
        }
        int videos = use.number("videos", -1, 0, DAYS_A_WEEK * Pace.MOST_A_DAY);
        if (videos < 0) {
            throw new BadInputException("budget needs \"videos\".");
        }
        return use.choice("per", Per.class) == Per.DAY ? new Pace.Daily(videos) : new Pace.Weekly(videos);
    }

    private static int aWeek(Pace pace) {
        return switch (pace) {
            case Pace.Daily(int videos) -> DAYS_A_WEEK * videos;
            case Pace.Weekly(int videos) -> videos;
        };
    }
}
