package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a backup holds.
 *
 * @param at when its reading began; it holds every change made before
 * @param absentMedia stands for the media that the database names and that the studio itself lacks, as after pruning
 * @param skipped the first of the owner's files that could not be read
 */
@RegisterForReflection
record Contents(Instant at, List<Table> tables, List<Tree> trees, long absentMedia, List<String> skipped) {
    /** A collection. Its records are BSON documents, and its indexes are in JSON. */
    @RegisterForReflection
    record Table(String name, long documents, List<String> indexes, Pages pages) {}

    /** Its records are {@link FileEntry file entries}, in the order of a walk. */
    @RegisterForReflection
    record Tree(Coverage.Part part, long files, long bytes, Pages pages) {}

    Optional<Tree> tree(Coverage.Part part) {
        return trees.stream().filter(tree -> tree.part() == part).findFirst();
    }

    /** Heartbeats are no change. */
    boolean sameAs(Contents other) {
        return trees.equals(other.trees) && withoutHeartbeats().equals(other.withoutHeartbeats());
    }

    /** Has the source read the pages that name other pieces, and gives the visitor the names of all the rest. */
    void eachPiece(PageReader.Source source, Visitor<String> visitor) throws IOException {
        for (Table table : tables) {
            if (table.pages().height() == 0) {
                visitor.visit(table.pages().top());
            } else {
                new PageReader(source, table.pages().names())
                        .each(name -> visitor.visit(new String(name, StandardCharsets.UTF_8)));
            }
        }
        for (Tree tree : trees) {
            new PageReader(source, tree.pages()).each(record -> {
                for (String name : FileEntry.parse(record).pieces()) {
                    visitor.visit(name);
                }
            });
        }
    }

    private List<Table> withoutHeartbeats() {
        return tables.stream()
                .filter(table -> !StudioDatabase.HEARTBEATS.contains(table.name()))
                .toList();
    }
}
