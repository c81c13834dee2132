package dev.bowerbird.production;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Credit;
import dev.bowerbird.library.Article;
import dev.bowerbird.sky.SkyEvent;
import java.time.LocalDate;
import java.util.List;

/** The source that an item is written from. */
public sealed interface Dossier {
    /** The name of the sky event, or the title of the article. */
    String subject();

    /** All that a model may cite, in the source's order. */
    List<Extract> extracts();

    /** The facts are the lines of the built-in briefs on that event. */
    record Sky(SkyEvent event, LocalDate date, List<Extract> extracts) implements Dossier {
        @Override
        public String subject() {
            return event.name();
        }
    }

    /** What a format that has no article writes from. Claims, where they are checked, are looked up in the archives. */
    non-sealed interface Original extends Dossier {
        /** For the provenance: the owner's files that it is drawn from. */
        List<Credit> credits();

        /** What its script is written in, as a BCP 47 tag. */
        default String language(Channel channel) {
            return channel.language();
        }

        @Override
        default List<Extract> extracts() {
            return List.of();
        }
    }

    record Text(Article article, Credit credit, List<Extract> extracts) implements Dossier {
        @Override
        public String subject() {
            return credit.title().isBlank() ? article.title() : credit.title();
        }
    }
}
