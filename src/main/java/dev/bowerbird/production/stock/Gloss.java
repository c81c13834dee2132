package dev.bowerbird.production.stock;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** A script in English, which is the language of the collections' captions and of the ranking. */
@RegisterForReflection
record Gloss(String title, List<String> lines) {
    private static final String INSTRUCTIONS = """
            Translate the title and each line of this video's script into plain English, so that pictures can be found \
            for it. Give one line for each line, in order. Use the usual English name of each place, person and species.""";
    private static final int LONGEST_LINE = 2000;
    private static final int TOKENS_A_LINE = 120;

    Uni<Answer<Gloss>> inEnglish(Models models) {
        Schema text = Schema.text(0, LONGEST_LINE);
        Schema reply = Schema.object(
                Schema.field("title", text), Schema.field("lines", Schema.list(text, lines.size(), lines.size())));
        return models.ask(new Question<>(
                Role.WRITER,
                "footage/english-" + Hashes.of(toString()).substring(0, 12),
                new Prompt(INSTRUCTIONS, this),
                new Question.Form<>("script_in_english", reply, Gloss.class),
                0,
                TOKENS_A_LINE * (lines.size() + 1)));
    }
}
