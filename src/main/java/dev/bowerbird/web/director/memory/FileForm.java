package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.Failures;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.MemoryBrowser;

/**
 * A file of a memory in the editor.
 *
 * @param revision of what was opened; empty for a new file
 * @param fault why it was not saved, or empty
 */
public record FileForm(String path, String content, String revision, String fault) {

    static FileForm of(MemoryBrowser.MemoryFile file) {
        return new FileForm(file.path(), file.content(), file.revision(), "");
    }

    static FileForm blank(String folder) {
        return new FileForm(folder, "---\ndescription: \n---\n", "", "");
    }

    public boolean fresh() {
        return revision.isEmpty();
    }

    public boolean editable() {
        return fresh()
                || Domain.of(path).filter(domain -> domain != Domain.JOURNAL).isPresent();
    }

    public String folder() {
        return Domain.of(path).orElse(Domain.SYSTEM).label();
    }

    /** People leave the ending out, and type spaces. */
    String placed() {
        return fresh() ? path.strip().replaceAll("\\s+", "-").replaceFirst("(\\.md)?$", ".md") : path;
    }

    FileForm refused(Throwable failure) {
        return new FileForm(path, content, revision, Failures.describe(failure));
    }
}
