package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnNews;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** A chat with somebody at the keyboard. */
public final class LiveChat {
    private static final Logger LOG = Logger.getLogger(LiveChat.class);
    private static final long BULLETIN_MILLIS = 700;
    private static final String GOES_ON = "It goes on in the background.";

    private final Sitting sitting;
    private final Terminal terminal;
    private final Keyboard keyboard;
    private final SlashCommands commands;
    private final Bulletins bulletins;
    private final Typewriter typewriter;
    private final boolean coloured =
            System.getenv().getOrDefault("NO_COLOR", "").isEmpty();

    /** Held while a line is dealt with, so that no bulletin breaks into a reply. */
    private final ReentrantLock floor = new ReentrantLock();

    private LiveChat(Sitting sitting, Terminal terminal, Bulletins bulletins) {
        this.sitting = sitting;
        this.terminal = terminal;
        this.bulletins = bulletins;
        keyboard = new Keyboard(terminal, sitting);
        commands = new SlashCommands(sitting);
        String speaker = ChatLines.plain(sitting.agent().name() + "> ");
        typewriter = new Typewriter(terminal.writer(), styled(speaker, AttributedStyle.BOLD));
    }

    /** Returns when the owner leaves. The terminal stays in raw mode until it is closed. */
    public static void hold(Sitting sitting, Terminal terminal) throws IOException {
        try (Bulletins bulletins = new Bulletins(sitting);
                ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor()) {
            LiveChat chat = new LiveChat(sitting, terminal, bulletins);
            chat.greet();
            var _ = clock.scheduleWithFixedDelay(
                    chat::printBulletins, BULLETIN_MILLIS, BULLETIN_MILLIS, TimeUnit.MILLISECONDS);
            boolean staying = true;
            while (staying) {
                staying = chat.hear(chat.keyboard.nextLine());
            }
        }
    }

    private void greet() {
        aside(ChatLines.plain("Talking to %s, on the channel %s. /help lists the commands, and Ctrl-D leaves."
                .formatted(sitting.agent().name(), sitting.channel())));
        commands.recall().forEach(this::aside);
        await(sitting.parts().presence().of(sitting.agent(), sitting.channel()))
                .news()
                .forEach(line -> keyboard.print(ChatLines.hanging("[while you were away] " + line)));
        bulletins.take().forEach(keyboard::print);
        if (!sitting.hasModel()) {
            keyboard.print(Chat.NEEDS_MODEL + " The commands work without one.");
        }
    }

    /** False when the owner leaves. */
    private boolean hear(String line) throws IOException {
        floor.lock();
        try {
            Optional<Slash.Typed> command = Slash.parse(line);
            if (command.isPresent()) {
                work(() -> commands.run(command.get()));
                return command.get().command() != Slash.QUIT;
            }
            if (!line.isBlank()) {
                say(Slash.message(line));
            }
        } catch (RuntimeException failure) {
            complain(failure);
        } finally {
            floor.unlock();
        }
        return true;
    }

    private void say(String text) throws IOException {
        Queue<TurnNews> news = new ConcurrentLinkedQueue<>();
        Chat chat = sitting.parts().chat();
        CompletableFuture<TurnNews> last = await(chat.send(sitting.begun(), text))
                .invoke(news::add)
                .collect()
                .last()
                .subscribeAsCompletionStage();
        while (!last.isDone() || !news.isEmpty()) {
            TurnNews next = news.poll();
            if (next != null) {
                show(next);
            } else if (keyboard.interrupted()) {
                typewriter.drop();
                aside(GOES_ON);
                return;
            }
        }
        typewriter.drop();
        Turn turn = ((TurnNews.Ended) await(Uni.createFrom().completionStage(last))).turn();
        for (Confirmation confirmation : await(chat.exchange(turn)).waiting()) {
            ask(confirmation);
        }
    }

    private void show(TurnNews news) {
        switch (news) {
            case TurnNews.Delta(String text, boolean afresh) -> {
                if (typewriter.idle()) {
                    sitting.unseen(message -> message.content() instanceof Remark.Notice)
                            .forEach(this::show);
                }
                typewriter.add(text, afresh);
            }
            case TurnNews.Stored(Message stored) -> {
                List<Message> unseen = sitting.unseen(message -> message.number() <= stored.number());
                // The draft on the screen is ended first, though a late result may have been stored before it.
                if (stored.content() instanceof Remark.Said(String text) && !typewriter.idle()) {
                    typewriter.finish(text);
                } else if (!(stored.content() instanceof Remark.Owner)) {
                    unseen.forEach(this::show);
                    return;
                }
                unseen.stream()
                        .filter(other -> other.number() != stored.number())
                        .forEach(this::show);
            }
            case TurnNews.Ended _ -> {}
        }
    }

    private void show(Message message) {
        typewriter.drop();
        if (message.content() instanceof Remark.Said(String text)) {
            typewriter.finish(text);
        } else {
            aside(sitting.line(message));
        }
    }

    private void ask(Confirmation confirmation) throws IOException {
        bulletins.asked(confirmation);
        keyboard.print(
                styled(ChatLines.question(confirmation), AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW)));
        Optional<Boolean> yes = keyboard.decide();
        if (yes.isPresent()) {
            work(() -> commands.answer(confirmation.id(), yes.get()));
        } else {
            aside("It waits. Answer with /confirm %1$s or /decline %1$s.".formatted(confirmation.id()));
        }
    }

    /** Prints the lines of blocking work, unless Ctrl-C ends the wait. They are then printed when they come. */
    private void work(Supplier<List<String>> lines) throws IOException {
        CompletableFuture<Void> done = new CompletableFuture<>();
        sitting.parts()
                .background()
                .start(
                        "A command",
                        () -> Workers.blocking(lines::get)
                                .invoke(result -> result.forEach(keyboard::print))
                                .onFailure()
                                .invoke(this::complain)
                                .onFailure()
                                .recoverWithNull()
                                .invoke(() -> done.complete(null)));
        while (!done.isDone()) {
            if (keyboard.interrupted() && !done.isDone()) {
                aside(GOES_ON);
                return;
            }
        }
    }

    private void printBulletins() {
        if (floor.tryLock()) {
            try {
                bulletins.take().forEach(keyboard::print);
            } catch (RuntimeException failure) {
                LOG.debug("What is new could not be read. The next try asks for the same.", failure);
            } finally {
                floor.unlock();
            }
        }
    }

    private void complain(Throwable failure) {
        typewriter.drop();
        keyboard.print(styled(
                ChatLines.hanging(Failures.describe(failure)),
                AttributedStyle.DEFAULT.foreground(AttributedStyle.RED)));
    }

    private void aside(String line) {
        keyboard.print(styled(line, AttributedStyle.DEFAULT.faint()));
    }

    private String styled(String text, AttributedStyle style) {
        return coloured ? new AttributedString(text, style).toAnsi(terminal) : text;
    }
}
