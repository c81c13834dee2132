package dev.bowerbird.providers;

/**
 * What a model is told. Text from people, sources and other models goes only into the data, which is sent as JSON in a
 * message of its own, so that it cannot pass for an instruction.
 *
 * @param data a record
 * @param spoken what the owner has just typed in chat, which the data holds too; otherwise empty. It is sent last, as an
 *     ordinary message, since a small model repeats what it finds only in JSON
 */
public record Prompt(String instructions, Object data, String spoken) {

    public Prompt(String instructions, Object data) {
        this(instructions, data, "");
    }
}
