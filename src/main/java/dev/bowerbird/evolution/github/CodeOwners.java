package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;

/** The file that makes a person review every change outside {@code variants/}. */
public final class CodeOwners {
    /** GitHub looks here first. */
    static final String FILE = ".github/CODEOWNERS";

    public static final String NEXT_STEP = "Run: bowerbird codeowners HANDLE";

    private static final int LARGEST = 3 << 20;
    private static final Pattern HANDLE = Pattern.compile("@[A-Za-z\\d][\\w-]{0,38}(/[\\w.-]+)?");
    private static final Pattern OWNED = Pattern.compile("\\S+(\\s+\\S*@\\S+)+");
    private static final String OPEN = "/variants/";

    private CodeOwners() {}

    /** Replaces the file in a checkout of the project. Takes handles with or without their @. */
    public static Path write(Path checkout, List<String> handles) throws IOException {
        Path file = fileIn(checkout);
        WholeFiles.write(file, text(handles));
        return file;
    }

    /** Whether a checkout's file locks everything outside the variants. It cannot tell if GitHub knows the owners. */
    public static boolean lockedIn(Path checkout) throws IOException {
        Path file = fileIn(checkout);
        return Files.isRegularFile(file) && locks(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    }

    private static Path fileIn(Path checkout) {
        if (!Files.isDirectory(checkout.resolve(".github"))) {
            throw new BadInputException("%s has no .github folder. Name a checkout of the project with --dir."
                    .formatted(checkout.toAbsolutePath().normalize()));
        }
        return checkout.resolve(FILE);
    }

    static String text(List<String> handles) {
        return """
                # The last line that matches a file counts. Everything needs an owner's review, this file too.
                * %s

                # A line without an owner: the merge gate guards this folder.
                %s
                """.formatted(handles.stream().map(CodeOwners::handle).collect(Collectors.joining(" ")), OPEN);
    }

    static boolean lockedAt(Repository repository, ObjectId commit) throws IOException {
        ObjectId file = repository.resolve(commit.name() + ":" + FILE);
        return file != null && locks(new String(repository.open(file).getBytes(LARGEST), StandardCharsets.UTF_8));
    }

    /** Whether a rule owns everything, and no later one takes the owner from anything but the variants. */
    static boolean locks(String text) {
        boolean locked = false;
        for (String line : text.lines().toList()) {
            String rule = line.replaceFirst("#.*", "").strip();
            if (OWNED.matcher(rule).matches()) {
                locked |= rule.matches("\\*\\s.*");
            } else if (!rule.isEmpty() && !rule.equals(OPEN)) {
                locked = false;
            }
        }
        return locked;
    }

    private static String handle(String typed) {
        String handle = "@" + typed.strip().replaceFirst("^(@|https://github\\.com/)", "");
        if (!HANDLE.matcher(handle).matches()) {
            throw new BadInputException(
                    "\"%s\" is not a GitHub handle. Give a user's name, or a team as organisation/team."
                            .formatted(typed));
        }
        return handle;
    }
}
