package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.chat.Exchange;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.turns.Turn;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A chat for a script. Replies go to one stream and all else to the other, and no confirmation is ever asked or assumed. */
public final class BatchChat {
    private final Sitting sitting;
    private final Consumer<String> replies;
    private final Consumer<String> remarks;
    private final List<Exchange> exchanges = new ArrayList<>();

    public BatchChat(Sitting sitting, Consumer<String> replies, Consumer<String> remarks) {
        this.sitting = sitting;
        this.replies = replies;
        this.remarks = remarks;
    }

    /** One for each message so far. */
    public List<Exchange> exchanges() {
        return List.copyOf(exchanges);
    }

    /** Each line is a message or a command. Stops, and gives false, at a turn that could not be taken. */
    public boolean hear(Iterator<String> lines) {
        boolean heardAny = false;
        while (lines.hasNext()) {
            String line = lines.next();
            Optional<Slash.Typed> command = Slash.parse(line);
            if (command.isPresent() && command.get().command() == Slash.QUIT) {
                return true;
            } else if (command.isPresent()) {
                new SlashCommands(sitting).run(command.get()).forEach(replies);
            } else if (!line.isBlank() && !say(Slash.message(line))) {
                return false;
            }
            heardAny |= !line.isBlank();
        }
        if (!heardAny) {
            throw sitting.hasModel()
                    ? new BadInputException("There is no message. Give one: bowerbird chat \"What waits for me?\"")
                    : new WorkFailedException(Chat.NEEDS_MODEL);
        }
        return true;
    }

    /** Sends the text as it is, whatever it begins with. False when the turn could not be taken. */
    public boolean say(String text) {
        Exchange exchange = await(sitting.parts().chat().ask(sitting.begun(), text));
        exchanges.add(exchange);
        Turn turn = exchange.turn();
        for (Message message : sitting.unseen(next -> next.number() <= turn.lastMessage())) {
            if (message.content() instanceof Remark.Said(String said) && message.number() > turn.firstMessage()) {
                replies.accept(ChatLines.plain(said));
            } else if (message.number() != turn.firstMessage()) {
                remarks.accept(sitting.line(message));
            }
        }
        for (Confirmation waiting : exchange.waiting()) {
            remarks.accept("Nothing is done until you run: bowerbird confirmations --confirm " + waiting.id());
        }
        return turn.state() != Turn.State.STOPPED;
    }

    /** Waits for the work that turns have left running, and prints its results. */
    public void finish() {
        sitting.parts().settle(remarks);
        sitting.unseen(_ -> true).stream().map(sitting::line).forEach(remarks);
    }
}
