package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the mutator a variants folder of its own. Both ways block. */
public final class FolderCopy {
    private static final String ROOT = "variants/";
    private static final Pattern PLAIN_PATH = Pattern.compile("variants(/[^./\\\\\\p{Cc}][^/\\\\\\p{Cc}]{0,200}){1,3}");

    private FolderCopy() {}

    /** From a brief's files. Throws {@link BadInputException} for a path that could lead anywhere else. */
    public static Path unpack(List<Proposal.File> files, Path target) throws IOException {
        Files.createDirectories(target);
        for (Proposal.File file : files) {
            if (!PLAIN_PATH.matcher(file.path()).matches()) {
                throw new BadInputException("The brief holds \"%s\", which is no plain path under variants/."
                        .formatted(Excerpts.head(file.path(), 80)));
            }
            Path copy = target.resolve(file.path().substring(ROOT.length()));
            Files.createDirectories(Objects.requireNonNull(copy.getParent()));
            Files.writeString(copy, file.text());
        }
        return target;
    }

    /** Without links, and without hidden files: git's settings may hold a remote's password. */
    static void copy(Path source, Path target) throws IOException {
        Files.createDirectories(target);
        try (Stream<Path> entries = Files.list(source)) {
            for (Path entry : entries.toList()) {
                String name = entry.getFileName().toString();
                if (name.startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    copy(entry, target.resolve(name));
                } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    Files.copy(entry, target.resolve(name));
                }
            }
        }
    }
}
