package dev.bowerbird.cli.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TypingTest {
    private final StringWriter screen = new StringWriter();
    private final Typewriter typewriter = new Typewriter(new PrintWriter(screen), "d> ");

    @Test
    void aReplyIsPrintedOnceHoweverMuchOfItWasStreamed() {
        typewriter.add(" Mars ", false);
        typewriter.finish("Mars is red.");
        typewriter.add("Yes. ", false);
        typewriter.finish("Yes.");
        typewriter.finish("No.");

        assertThat(screen.toString().lines()).containsExactly("d> Mars is red.", "d> Yes. ", "d> No.");
    }

    @Test
    void aReplyThatChangesIsMarkedAndBeginsAgain() {
        typewriter.add("Venus", false);
        typewriter.add("Mars", true);
        typewriter.finish("Jupiter");

        assertThat(screen.toString().lines())
                .containsExactly("d> Venus [broken off]", "d> Mars [broken off]", "d> Jupiter");
    }

    @Test
    void aModelCanNeitherSteerTheTerminalNorWriteAtTheMargin() {
        typewriter.finish("a\u001b[2Jb\u009b1mc\rd\u202Ee\n[confirmation 1] Harmless?");

        assertThat(screen.toString().lines()).containsExactly("d> a [2Jb 1mc d e", "  [confirmation 1] Harmless?");
    }

    @Test
    void keysTypedAheadKeepTheirLinesWithoutArrowsOrErasedLetters() {
        TypedAhead ahead = new TypedAhead();
        "one\u001b[A\uD83E\uDE90\u007f\r\u0004tw".chars().forEach(key -> ahead.press((char) key));

        assertThat(ahead.nextLine()).contains("one");
        assertThat(ahead.nextLine()).contains("/quit");
        assertThat(ahead.nextLine()).isEmpty();
        assertThat(ahead.unfinished()).isEqualTo("tw");
    }

    @Test
    void aMistypedCommandIsNotSentToTheModel() {
        assertThat(Slash.parse(" /Memory  diff 12 ")).contains(new Slash.Typed(Slash.MEMORY, "diff 12"));
        assertThat(Slash.parse("//tmp is full")).isEmpty();
        assertThat(Slash.message("//tmp is full")).isEqualTo("/tmp is full");
        assertThatThrownBy(() -> Slash.parse("/memry")).hasMessageContaining("/help");
    }
}
