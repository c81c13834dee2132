package dev.bowerbird.director.remembering;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.MemorySearch;
import dev.bowerbird.director.memory.Preferences;
import dev.bowerbird.director.memory.Quotation;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** The only tools that reach system/. They write what the owner typed, or else what the owner has read and confirmed. */
@Singleton
class PreferenceTools implements ToolSource {

    /** So that a question shows all of it. */
    private static final int LONGEST_PROPOSAL = 400;

    private static final String SEEN = "seen";

    private final Agents agents;
    private final Scopes scopes;

    PreferenceTools(Agents agents, Scopes scopes) {
        this.agents = agents;
        this.scopes = scopes;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.changing(
                                "remember(quote, for?)",
                                "Keeps a lasting preference. quote: the owner's exact words. for: a channel's id, if not for all.",
                                use -> Workers.blocking(() -> remember(use)))
                        .usedBy(AgentKind.DIRECTOR, AgentKind.SUBCONSCIOUS)
                        .confirmed(use -> Workers.blocking(() -> askUnlessSaid(use))),
                Tool.changing(
                                "forget(quote, instead?)",
                                "Removes the preference with these words, or rewords it.",
                                use -> Workers.blocking(() -> forget(use)))
                        .confirmed(use -> Workers.blocking(() -> Optional.of(askToForget(use)))));
    }

    private Optional<Tool.Ask> askUnlessSaid(ToolUse use) {
        if (said(use).isPresent()) {
            return Optional.empty();
        }
        String words = proposal(use.text("quote"));
        String channel = scopes.of(use);
        if (known(use, words, channel)) {
            throw new RefusedException("That is remembered already.");
        }
        String question = "Remember this as your own preference, %s? You did not type it: \"%s\""
                .formatted(Scopes.inWords(channel), words);
        return Optional.of(new Tool.Ask(question, use.with("quote", words).with("for", channel)));
    }

    private ToolResult remember(ToolUse use) {
        String words = said(use).orElseGet(() -> use.text("quote"));
        String channel = scopes.of(use);
        boolean kept = !known(use, words, channel)
                && new Preferences(memoryOf(use)).keep(words, channel).isPresent();
        return ToolResult.done(
                kept
                        ? "Remembered %s: \"%s\"".formatted(Scopes.inWords(channel), words)
                        : "Remembered already: \"%s\"".formatted(words));
    }

    /** A second pass over the same words must not widen what was kept for one channel. */
    private boolean known(ToolUse use, String words, String channel) {
        String where = use.optional("for").isPresent() ? channel : use.caller().channel();
        return new Preferences(memoryOf(use)).saying(words, where).isPresent();
    }

    private Tool.Ask askToForget(ToolUse use) {
        MemoryNote note =
                MemorySearch.named(use.text("quote"), memoryOf(use).trusted(Domain.SYSTEM.folder()), "preference");
        ToolUse pinned = use.with("quote", note.path()).with(SEEN, Hashes.of(note.markdown()));
        return use.optional("instead")
                .map(PreferenceTools::proposal)
                .map(words -> new Tool.Ask(
                        "Remember \"%s\" in place of \"%s\"?".formatted(words, note.text()),
                        pinned.with("instead", words)))
                .orElseGet(() -> new Tool.Ask("Forget \"%s\"?".formatted(note.text()), pinned));
    }

    private ToolResult forget(ToolUse use) {
        Memory memory = memoryOf(use);
        Optional<String> instead = use.optional("instead");
        String path = use.text("quote");
        memory.change(Author.DICTATION, instead.map("Reword: "::concat).orElse("Forget " + path), () -> {
            MemoryNote note = memory.read(path)
                    .filter(now -> Hashes.of(now.markdown()).equals(use.text(SEEN)))
                    .orElseThrow(() -> new RefusedException(path + " has changed since, so it was left as it is."));
            return List.of(instead.map(words -> MemoryEdit.write(new MemoryNote(path, note.fields(), words)))
                    .orElseGet(() -> MemoryEdit.remove(path)));
        });
        return ToolResult.done(
                instead.map(words -> "Reworded: \"" + words + "\"").orElse("Forgotten."));
    }

    private static Optional<String> said(ToolUse use) {
        return Quotation.sentences(use.text("quote"), use.caller().ownerSaid());
    }

    /** Without the characters that the owner could not see in the question. */
    private static String proposal(String typed) {
        String words =
                typed.replaceAll("[\\s\\p{Cc}]+", " ").replaceAll("\\p{Cf}", "").strip();
        if (words.length() > LONGEST_PROPOSAL || Similarity.words(words).isEmpty()) {
            throw new BadInputException("Quote the owner exactly, or propose a sentence of at most %d characters."
                    .formatted(LONGEST_PROPOSAL));
        }
        return words;
    }

    private Memory memoryOf(ToolUse use) {
        return agents.memory(use.caller().agent());
    }
}
