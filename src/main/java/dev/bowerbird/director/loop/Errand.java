package dev.bowerbird.director.loop;

import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import java.util.List;

/**
 * One bounded piece of an agent's work.
 *
 * @param account what the ledger charges. Run again with the same account, steps that were answered cost nothing
 * @param instructions written by the studio alone; text from anywhere else goes in the transcript
 * @param mostRounds how often the model may be asked
 */
public record Errand(
        Caller caller, String account, String instructions, List<Tool> tools, int mostRounds, Transcript transcript) {}
