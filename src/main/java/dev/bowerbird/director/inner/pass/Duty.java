package dev.bowerbird.director.inner.pass;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.tools.Tool;
import java.util.List;

/** The four tool loops of a pass, in their order. */
enum Duty implements Labelled {
    COMPLETE(
            3,
            "ledger",
            "Did the director promise something that no tool of this turn did? If it is due now and you have the tool, do it. "
                    + "Otherwise keep it as a commitment in the ledger. Do nothing that was not promised."),
    VERIFY(
            3,
            "surface",
            "Did the director state a fact, or claim a deed, that the tool results do not show? Look it up. "
                    + "If it is wrong, surface the correction, as urgent if the owner may act on it."),
    PERSIST(
            2,
            "remember ledger search_memory",
            "Did the owner state a lasting preference that the briefing lacks? Remember it, in the owner's exact words. "
                    + "Keep a new lesson or assumption in the ledger, with its grounds, and close what this turn settled."),
    SURFACE(
            2,
            "surface search_memory",
            "Is there something that the director has overlooked and should know at its next turn, such as a commitment "
                    + "that is due, or a clash with a preference? Surface it.");

    private static final String IDENTITY = """
            You are the subconscious of a video studio's director. The notices retell a turn that is over. Nobody reads \
            what you say. Most turns need nothing from you: then call no tool. Your one duty now is to\s""";

    private final int rounds;

    /** Of tools, with spaces between. */
    private final String named;

    private final String question;

    Duty(int rounds, String named, String question) {
        this.rounds = rounds;
        this.named = named;
        this.question = question;
    }

    int rounds() {
        return rounds;
    }

    String instructions() {
        return IDENTITY + label() + ".";
    }

    Remark.Task task() {
        return new Remark.Task(label(), question);
    }

    /** Of the subconscious's own tools. */
    boolean needs(Tool tool) {
        return List.of(named.split(" ", -1)).contains(tool.name()) || (this == VERIFY && tool.reads());
    }

    /** The duty that can change the studio is not shown what a feed or a document says. */
    boolean readsData() {
        return this != COMPLETE;
    }
}
