package dev.bowerbird.evolution.remote;

import dev.bowerbird.core.BadInputException;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/** A git repository elsewhere. The token is kept apart from the address, so that the address is fit to show. */
public record GitRemote(String address, @Nullable String token) {

    /** Takes an https address, or the absolute path of a repository on this machine. */
    public static GitRemote of(String typed, String setting, @Nullable String token) {
        String path = typed.replaceFirst("^file://", "");
        return new GitRemote(
                path.startsWith("/") ? Path.of(path).normalize().toString() : Addresses.web(typed, setting), token);
    }

    /** Gives the name back, if git would take it for a branch. */
    public static String branch(String typed, String setting) {
        if (!Repository.isValidRefName(Constants.R_HEADS + typed)) {
            throw new BadInputException("%s is not the name of a branch. Give one such as main.".formatted(setting));
        }
        return typed;
    }

    @Override
    public String toString() {
        return address;
    }
}
