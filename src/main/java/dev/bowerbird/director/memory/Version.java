package dev.bowerbird.director.memory;

import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;

/** One file as a commit has it. */
record Version(ObjectId id, int mode) {

    static Version ofFile(ObjectId id) {
        return new Version(id, FileMode.REGULAR_FILE.getBits());
    }

    /** Links and submodules stay in a commit, but are neither read nor put in the folder. */
    boolean isFile() {
        return (mode & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
    }

    /** Where this version goes when another has its path. */
    String beside(String path) {
        int dot = path.lastIndexOf('.');
        int end = dot > path.lastIndexOf('/') + 1 ? dot : path.length();
        return "%s-other-%s%s".formatted(path.substring(0, end), id.name().substring(0, 6), path.substring(end));
    }
}
