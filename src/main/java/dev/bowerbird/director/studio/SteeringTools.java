package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Steering;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.setup.SteeringEditor;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Changes the steering text, which every writer is told. The owner sees each word first. */
@Singleton
class SteeringTools implements ToolSource {
    /** So that the question, with both texts, is never cut on a card. */
    private static final int LONGEST_CHANGE = 450;

    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}&&[^\\n\\u200C\\u200D]]|<!--|-->");

    private final Channels channels;
    private final SteeringEditor editor;

    SteeringTools(Channels channels, SteeringEditor editor) {
        this.channels = channels;
        this.editor = editor;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.changing(
                        "steer(add?, remove?)",
                        "Adds a sentence to the steering text, removes exact words, or swaps them.",
                        channels.acting((use, channel) -> Workers.blocking(() -> steer(use, channel))))
                .confirmed(channels.asking((use, channel) -> Workers.blocking(() -> ask(use, channel)))));
    }

    Uni<ToolResult> show(Channel channel) {
        return Workers.blocking(() -> editor.read(channel))
                .map(steering -> ToolResult.done(
                        "The steering text has %d of %d characters.".formatted(steering.characters(), steering.limit()),
                        Steering.withoutComments(steering.text())));
    }

    private Optional<Tool.Ask> ask(ToolUse use, Channel channel) throws IOException {
        SteeringEditor.SteeringText present = editor.read(channel);
        String text = changed(present.text(), use);
        if (Steering.withoutComments(text).length() > present.limit()) {
            throw new RefusedException(
                    "The steering text would pass its %d characters. Remove something too.".formatted(present.limit()));
        }
        String add = use.optional("add").orElse("");
        String change = use.optional("remove")
                .map(old -> add.isEmpty()
                        ? "remove \"%s\"".formatted(old)
                        : "replace \"%s\" with \"%s\"".formatted(old, add))
                .orElse("add \"%s\"".formatted(add));
        return Optional.of(new Tool.Ask("In the steering text of %s, %s?".formatted(channel.id(), change), use));
    }

    /** On the text as it is by now, so that several changes can wait together. */
    private ToolResult steer(ToolUse use, Channel channel) throws IOException {
        SteeringEditor.SteeringText present = editor.read(channel);
        editor.save(channel, changed(present.text(), use), present.version());
        return ToolResult.done("The steering text is changed, from the next run on.");
    }

    private static String changed(String text, ToolUse use) {
        String add = use.optional("add").orElse("");
        String remove = use.optional("remove").orElse("");
        String both = add + remove;
        if (both.isEmpty()
                || both.length() > LONGEST_CHANGE
                || HIDDEN.matcher(both).find()) {
            throw new BadInputException("Give \"add\" or \"remove\" as plain words, %d characters at most in all."
                    .formatted(LONGEST_CHANGE));
        }
        if (remove.isEmpty()) {
            if (Steering.withoutComments(text).lines().map(String::strip).anyMatch(add::equals)) {
                throw new RefusedException("The steering text says that already.");
            }
            return (text.stripTrailing() + "\n\n" + add).stripLeading();
        }
        if (!text.contains(remove) || text.indexOf(remove) != text.lastIndexOf(remove)) {
            throw new RefusedException(
                    "Those words are not in the steering text exactly once. Read it with status, of: steering.");
        }
        return text.replace(remove, add);
    }
}
