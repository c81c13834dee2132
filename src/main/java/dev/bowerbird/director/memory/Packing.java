package dev.bowerbird.director.memory;

import java.io.IOException;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** Packs a memory's repository, to which every commit adds several small files. */
public final class Packing {

    /** Git's own rule: one of the 256 folders of objects stands for all, and 27 there are about 6,700. */
    private static final int MOST_IN_ONE_FOLDER = 27;

    private Packing() {}

    /** Blocks. */
    public static void ifDue(Memory memory) {
        String[] sample = memory.folder().resolve(".git/objects/17").toFile().list();
        if (sample != null && sample.length > MOST_IN_ONE_FOLDER) {
            now(memory);
        }
    }

    /** It takes no lock: git removes a loose object only once a pack has it. */
    static void now(Memory memory) {
        memory.reading(repository -> {
            try {
                return Git.wrap(repository.git()).gc().call();
            } catch (GitAPIException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }
}
